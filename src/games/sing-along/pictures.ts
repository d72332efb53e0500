import notes from 'icon:fluent-emoji-flat/musical-notes';
import { html, svg, type TemplateResult } from 'lit';
import { bird } from './bird.ts';
import type { NoteTask, Task } from './rules/steps.ts';

export const birdPicture = html`<svg viewBox="0 0 100 100" aria-hidden="true">${bird}</svg>`;

const LINES = {
  sound: 'M20 42v16m15-28v40m15-50v60m15-50v40m15-28v16',
  hold: 'M14 50h70M70 35l15 15-15 15',
  up: 'M16 80q44-4 62-56M58 30l21-8 8 21',
  down: 'M16 20q44 4 62 56M58 70l21 8 8-21',
  both: 'M12 76q10-54 26-54t22 40q6 26 16 14t12-40',
};

type MadeUpTune = Exclude<NoteTask['tune'], 'song'>;

/** The heights of a tune's notes, from the top. */
const SHAPES: Record<MadeUpTune, readonly number[]> = {
  one: [50],
  long: [50],
  cuckoo: [34, 66],
  leap: [70, 30],
  step: [58, 42],
  three: [30, 50, 70],
  four: [62, 34, 62, 46],
};

/** Each note in a ring that closes as the window does, and changes colour with it. */
function notesPicture({ tune, cents, isByEar }: NoteTask): TemplateResult {
  if (tune === 'song') return svg`<svg x="12" y="12" width="76" height="76">${notes}</svg>`;
  const heights = SHAPES[tune];
  const size = 40 / Math.sqrt(heights.length + 1);
  const ring = ['c', 'd', 'f-sharp', 'g-sharp', 'a-sharp', 'g'][Math.round(cents / 10) % 6] ?? '';
  const strokes = heights.map((y, index) => {
    const x = (100 * (index + 0.75)) / (heights.length + 0.5);
    return tune === 'long' ? `M34 ${y}h32` : `M${x} ${y}h.1`;
  });
  const d = strokes.join('');
  return svg`
    <path d=${d} stroke=${isByEar ? `var(--note-${ring})` : 'var(--gold)'} stroke-opacity=".45"
      stroke-width=${size * (1.1 + cents / 100)} />
    <path d=${d} stroke="var(--violet)" stroke-width=${size} />`;
}

export function stepPicture(task: Task): TemplateResult {
  const line = (d: string): TemplateResult =>
    svg`<path d=${d} stroke="var(--violet)" stroke-width="10" />`;
  return html`<svg
    viewBox="0 0 100 100"
    fill="none"
    stroke-linecap="round"
    stroke-linejoin="round"
    aria-hidden="true"
  >
    ${task.kind === 'notes' ? notesPicture(task) : line(LINES[task.kind === 'swoop' ? task.way : task.kind])}
  </svg>`;
}
