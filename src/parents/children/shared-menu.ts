import { msg } from '@lit/localize';
import { html, nothing, type TemplateResult } from 'lit';
import { live } from 'lit/directives/live.js';
import type { Child } from '../../core/records.ts';
import { minutesInWords } from './child-words.ts';

const LESSON_MINUTES = [3, 5, 7, 10];

interface Menu {
  readonly label: string;
  /** What each child has now. */
  readonly values: readonly (number | null)[];
  readonly offered: readonly number[];
  readonly inWords: (value: number | null) => string;
  readonly onPick: (value: number | null) => void;
}

/** One setting, for one child or for several who may differ in it. */
export function sharedMenu({ label, values, offered, inWords, onPick }: Menu): TemplateResult {
  const [shared = null] = values;
  const isMixed = values.some((value) => value !== shared);
  const option = (value: number | null): TemplateResult =>
    html`<option value=${value ?? 0} .selected=${live(!isMixed && value === shared)}>
      ${inWords(value)}
    </option>`;
  return html`<label>
    ${label}
    <select
      @change=${({ target }: Event) => onPick(Number((target as HTMLSelectElement).value) || null)}
    >
      ${[...new Set([null, ...offered, shared])].map(option)}
      ${isMixed ? html`<option disabled .selected=${live(true)}>${msg('Differs by child')}</option>` : nothing}
    </select>
  </label>`;
}

export const lessonLengthMenu = (
  children: readonly Child[],
  onPick: Menu['onPick'],
): TemplateResult =>
  sharedMenu({
    label: msg('Lesson length'),
    values: children.map(({ lessonMinutes }) => lessonMinutes),
    offered: LESSON_MINUTES,
    inWords: (minutes) => (minutes ? minutesInWords(minutes) : msg('Automatic')),
    onPick,
  });
