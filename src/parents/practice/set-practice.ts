import { msg } from '@lit/localize';
import setIcon from 'icon:material-symbols/edit-note-rounded';
import { css, html, LitElement, nothing, type TemplateResult } from 'lit';
import { customElement, property, query, state } from 'lit/decorators.js';
import { live } from 'lit/directives/live.js';
import { COURSES } from '../../games/courses.ts';
import { FORTNIGHT, MOST_PARTS, splitPart } from '../../learning/practice.ts';
import { alert } from '../../ui/alert.ts';
import { calm, calmDialog } from '../../ui/calm.ts';
import { dialog, dialogStyles } from '../../ui/dialog.ts';
import { scrollerStyles } from '../area-styles.ts';
import type { ParentServices } from '../services.ts';
import '../share/link-box.ts';
import { Speaker } from '../speaker.ts';
import { hearButton } from './hear-button.ts';
import { practiceRoute, USUAL_DAYS } from './link.ts';
import { daysInWords, exerciseName, gameName } from './words.ts';

const practiceName = (): string => msg('Set practice', { desc: 'A teacher gives homework.' });

/** Songs and clues are few, and come before the long list of steps. */
function partsOf(game: string): string[] {
  const { exercises, ladder } = COURSES.get(game) ?? {};
  const isStep = (id: string): number => Number(!!ladder?.steps.some((step) => step.id === id));
  const parts = [...(exercises?.keys() ?? [])]
    .sort((a, b) => isStep(a) - isStep(b))
    .map((id) => `${game}:${id}`);
  // Two of one name could not be told apart in a menu.
  const names = parts.map(exerciseName);
  return parts.filter((_, index) => names.indexOf(names[index] ?? '') === index);
}

function menu(
  label: string,
  entries: readonly (readonly [value: string, name: string])[],
  chosen: string,
  choose: (value: string) => void,
): TemplateResult {
  const option = ([value, name]: (typeof entries)[number]): TemplateResult =>
    html`<option value=${value} .selected=${live(value === chosen)}>${name}</option>`;
  return html`<label>
    ${label}
    <select @change=${({ target }: Event) => choose((target as HTMLSelectElement).value)}>
      ${entries.map(option)}
    </select>
  </label>`;
}

/** A teacher picks the week's parts, hears them, and gets their link. */
@customElement('set-practice')
export class SetPractice extends LitElement {
  static override styles = [
    calm,
    dialogStyles,
    calmDialog,
    scrollerStyles,
    css`
      :host {
        display: contents;
      }
      .panel {
        --dialog-width: 52em;
      }
      .part {
        display: flex;
        flex-wrap: wrap;
        align-items: end;
        gap: 6px 8px;
        padding: 8px;
        border-radius: 14px;
        background: var(--paper);
      }
      .part > label {
        flex: 1 1 7em;
      }
      .part > label + label {
        flex-basis: 100%;
        order: 1;
      }
      @media (min-width: 50em) {
        .to-link {
          display: none;
        }
      }
      select {
        text-overflow: ellipsis;
      }
    `,
  ];

  @property({ attribute: false }) services!: ParentServices;

  @state() private isOpen = false;
  /** They outlast the dialog, since the next pupil's are often much the same. */
  @state() private parts: readonly string[] = [];
  @state() private days = USUAL_DAYS;

  @query('link-box') private box?: HTMLElement;
  @query('.opener') private opener!: HTMLElement;

  private readonly speaker = new Speaker(this, () => this.services.loadPlayer());

  private open(): void {
    this.isOpen = true;
    void this.speaker.prepare();
  }

  private readonly close = (): void => {
    this.isOpen = false;
    this.speaker.stop();
    void this.updateComplete.then(() => this.opener.focus());
  };

  private renderPart(place: number): TemplateResult {
    const { parts } = this;
    const part = parts[place] ?? '';
    const { game } = splitPart(part);
    const free = (id: string): string[] =>
      partsOf(id).filter((each) => each === part || !parts.includes(each));
    const games = [...COURSES.keys()].filter((id) => free(id).length > 0);
    const put = (next?: string): void => {
      this.parts = [...parts.slice(0, place), ...(next ? [next] : []), ...parts.slice(place + 1)];
    };
    return html`<div class="part">
      ${menu(msg('Game'), [['', '–'], ...games.map((id) => [id, gameName(id)] as const)], game, (id) => put(free(id)[0]))}
      ${
        part &&
        menu(
          msg('Step, song or clue'),
          free(game).map((each) => [each, exerciseName(each)]),
          part,
          put,
        )
      }
      ${part && hearButton(part, this.speaker, this.services.games)}
    </div>`;
  }

  private renderDialog(): TemplateResult {
    const { parts, days } = this;
    const { problem } = this.speaker;
    const places = Array.from({ length: Math.min(parts.length + 1, MOST_PARTS) }, (_, at) => at);
    const counts = Array.from(
      { length: FORTNIGHT },
      (_, at) => [String(at + 1), daysInWords(at + 1)] as const,
    );
    const link = location.origin + location.pathname + practiceRoute({ parts: [...parts], days });
    return dialog({
      heading: practiceName(),
      onDismiss: this.close,
      content: html`
        <div class="scroller columns">
          <div class="stack">
            <p class="note">
              ${msg('Pick up to three things, and send the link. They lead the pupil’s Today until they are done, for two weeks at most.')}
            </p>
            ${places.map((place) => this.renderPart(place))} ${problem && alert(problem)}
            ${menu(msg('Days of practice'), counts, String(days), (count) => (this.days = Number(count)))}
          </div>
          ${parts.length > 0 ? html`<link-box .link=${link}></link-box>` : nothing}
        </div>
        <div class="row">
          <button class="button" @click=${this.close}>${msg('Close')}</button>
          <button
            class="button main to-link"
            ?disabled=${parts.length === 0}
            @click=${() => this.box?.scrollIntoView()}
          >
            ${msg('Show the link')}
          </button>
        </div>
      `,
    });
  }

  protected override render(): TemplateResult {
    return html`
      <button class="button opener" @click=${this.open}>${setIcon} ${practiceName()}</button>
      ${this.isOpen ? this.renderDialog() : nothing}
    `;
  }
}
