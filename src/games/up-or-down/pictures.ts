// The small pictures: a tune's on its button, and a step's on the map.
import { html, nothing, svg, type TemplateResult } from 'lit';
import { goat } from './goat.ts';
import { colourOf, ledgesOf, skyline, slopesOf, type Point, type Slope } from './hill.ts';
import { centredHeights, movesOf, spanOf, type Move, type Shape } from './rules/shapes.ts';
import type { Task } from './rules/steps.ts';

/** Where each note stands, with the whole tune centred on y = 0 and each move `unit` high. */
const notesOf = (shape: Shape, width: number, unit: number): Point[] =>
  centredHeights(shape).map((height, index) => [(index * width) / shape.length, -height * unit]);

function arrow({ move, from, to }: Slope, barb: number): TemplateResult {
  const angle = (Math.atan2(to[1] - from[1], to[0] - from[0]) * 180) / Math.PI;
  return svg`<g stroke=${colourOf(move)}>
    <path d="M${from.join(' ')}L${to.join(' ')}" />
    <path d="M${-barb} ${-barb}L0 0l${-barb} ${barb}" transform="translate(${to.join(' ')}) rotate(${angle})" />
  </g>`;
}

const dot = ([x, y]: Point, radius: number): TemplateResult =>
  svg`<circle cx=${x} cy=${y} r=${radius} fill="var(--ink)" />`;

const hill = ([first]: readonly Point[], top: string): TemplateResult =>
  svg`<path d="M-12 36V${first?.[1]}${top}H112V36z" fill="var(--grass)" stroke="var(--grass)" stroke-width="6" />`;

/** Where the goat stands on the hill of a single move, and the big arrow in the sky beside it. */
const SINGLE_MOVES: Record<Move, { pose: string; from: Point; to: Point }> = {
  1: { pose: 'translate(58 -8) rotate(-24)', from: [0, 4], to: [0, -50] },
  0: { pose: 'translate(20 -2)', from: [64, -26], to: [106, -26] },
  [-1]: { pose: 'translate(32 -12) rotate(28)', from: [100, -50], to: [100, 4] },
};

function singleMove(shape: Shape): TemplateResult {
  const [move = 0] = movesOf(shape);
  const { pose, from, to } = SINGLE_MOVES[move];
  const notes = notesOf(shape, 100, 50);
  return svg`
    ${hill(notes, skyline(slopesOf(shape, notes, 0.08)))}
    <g transform="${pose} scale(.52) translate(-48 -100)">${goat}</g>
    <g stroke-width="10">${arrow({ move, from, to }, 13)}</g>`;
}

/** Several moves: a dot for each note over its hill, with arrows between them. */
function severalMoves(shape: Shape): TemplateResult {
  const notes = notesOf(shape, 100, Math.min(46, 62 / spanOf(shape)));
  const above = notes.map(([x, y]): Point => [x, y - 22]);
  const shorten = ({ move, from, to }: Slope): Slope => {
    const length = Math.hypot(to[0] - from[0], to[1] - from[1]);
    const back = (axis: 0 | 1): number => to[axis] - ((to[axis] - from[axis]) * 11) / length;
    return { move, from, to: [back(0), back(1)] };
  };
  return svg`
    ${hill(notes, `L${notes.join(' ')}`)}
    <g stroke-width="5.5">${slopesOf(shape, above, 0).map((slope) => arrow(shorten(slope), 6))}</g>
    ${above.map((note) => dot(note, 7))}`;
}

export const tunePicture = (shape: Shape): TemplateResult => html`
  <svg
    viewBox="-18 -64 136 104"
    fill="none"
    stroke-linecap="round"
    stroke-linejoin="round"
    aria-hidden="true"
  >
    ${shape.length === 1 ? singleMove(shape) : severalMoves(shape)}
  </svg>
`;

export const goatPicture = html`<svg viewBox="0 0 108 102" aria-hidden="true">${goat}</svg>`;

const CLOUD = 'M-8 5a5 5 0 0 1 0-10 7 7 0 0 1 13-1 5.5 5.5 0 0 1 2 11z';

/** What sets a step apart, other than its shapes and its gap. */
function badgeOf({ picture, manner }: Task): TemplateResult | typeof nothing {
  if (picture)
    return svg`<g transform="translate(-6 -27) scale(.3)">${goat}</g>
      ${picture === 'half' ? svg`<path d=${CLOUD} transform="translate(6 2)" fill="var(--sky)" />` : nothing}`;
  if (manner === 'quick')
    return svg`<path d="M38-25l-8 12h6l-2 9 9-13h-6z" fill="var(--gold-edge)" />`;
  return nothing;
}

/**
 * A step's picture. Single moves fork from one note, and a longer tune stands for its step alone,
 * chosen by the gap so that steps with the same tunes differ. A narrower gap is drawn flatter.
 */
export function stepPicture(task: Task): TemplateResult {
  const { shapes, value: gapCents, manner } = task;
  const sample = shapes[Math.round(gapCents / 100) % shapes.length] ?? 'u';
  const isFork = sample.length === 1;
  const rise = 19 * (gapCents / 1200) ** 0.6;
  const lines = (isFork ? shapes : [sample]).map((shape) => {
    const notes = isFork
      ? ledgesOf(shape, 36, rise)
      : notesOf(shape, 36, Math.min(2 * rise, 34 / spanOf(shape)));
    const slopes = slopesOf(shape, notes, 0);
    if (manner === 'glide') return svg`${slopes.map((slope) => arrow(slope, 5))}`;
    const line = ({ move, from, to }: Slope): TemplateResult =>
      svg`<path d="M${from.join(' ')}L${to.join(' ')}" stroke=${colourOf(move)} />`;
    const radius = (index: number): number => (manner !== 'loud' ? 3.6 : index === 0 ? 8 : 2.4);
    return svg`${slopes.map(line)} ${notes.map((note, index) => dot(note, radius(index)))}`;
  });
  return html`
    <svg
      viewBox="-7 -25 50 50"
      fill="none"
      stroke-linecap="round"
      stroke-linejoin="round"
      aria-hidden="true"
    >
      <g stroke-width="4.5" stroke-dasharray=${manner === 'pause' ? '0 7' : nothing}>${lines}</g>
      ${badgeOf(task)}
    </svg>
  `;
}
