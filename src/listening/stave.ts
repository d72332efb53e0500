// Draws a passage. The five lines are at y = 0 to 40, so a space is 10 high.
import { css, html, svg, type TemplateResult } from 'lit';
import { clamp } from '../core/maths.ts';
import { engrave, type Head, type Passage, type Sign } from '../music/engraving.ts';
import { formatParts } from '../platform/language/format.ts';
import { noteLetter } from '../platform/language/note-names.ts';
import { noteLook } from './note-looks.ts';

type Placed = Sign & { readonly x: number; readonly y: number };

const STEM = 35;
/** From the middle of a head to its stem. */
const STEM_X = 5.4;

const line = (path: string, width: number): TemplateResult =>
  svg`<path d=${path} fill="none" stroke="currentColor" stroke-width=${width} />`;
const shape = (path: string): TemplateResult => svg`<path d=${path} />`;
const dot = (x: number, y: number, r: number): TemplateResult =>
  svg`<circle cx=${x} cy=${y} r=${r} />`;
const text = (x: number, y: number, size: number, words: unknown): TemplateResult =>
  svg`<text x=${x} y=${y} font-size=${size}>${words}</text>`;

/** It curls round the G line. */
const clef = [
  line(
    'M17 35c-7-3-5-12 3-12 11 0 12 17-1 17C7 40 2 28 11 19c6-6 13-11 13-22q0-7-3-10c-5 3-6 10-5 16l7 44c1 10-10 11-12 5',
    1.6,
  ),
  shape('M9 35C2 27 8 19 14 14c5-4 9-8 10-15 1 11-5 16-10 20S6 28 9 35'),
  shape('M13 29c1-10 17-9 16 3-2-8-13-10-16-3M17-7q1-5 4-7 3 3 3 8-2-7-7-1'),
  dot(13.5, 50.5, 3.5),
  text(21, -16, 11, 8),
];

function accidental(shift: number, x: number, y: number): TemplateResult[] {
  const from = `M${x} ${y}`;
  if (shift < 0)
    return [line(`${from}m-3-17v22`, 1.2), shape(`${from}m-3 6c13-8 7-16 0-9v2c4-6 8-1 0 5`)];
  return shift > 0
    ? [line(`${from}m-2-12v26m4-28v26`, 1.1), line(`${from}m-4.5-3.5l9-2.5m-9 12l9-2.5`, 2.6)]
    : [line(`${from}m-3-13v19m6-12v19`, 1.1), line(`${from}m-3-3.5l6-1.5m-6 10l6-1.5`, 2.6)];
}

function rest({ x, length }: Placed): TemplateResult[] {
  if (length === 8) return [shape(`M${x - 6} 15h12v5h-12`)];
  if (length === 4)
    return [shape(`M${x - 2} 5l7 8q-7 6 0 14c-7-3-8 2-4 8-10-7-7-13 0-11l-6-7q7-5 3-12`)];
  const hooks = length === 2 ? [0] : [0, 1];
  return [
    line(`M${x + 5} 13l${-5 - 3 * (hooks.length - 1)} ${7 + 10 * hooks.length}`, 1.3),
    ...hooks.flatMap((n) => [
      dot(x - 3 - 3 * n, 15 + 10 * n, 2.7),
      line(`M${x - 4 - 3 * n} ${17 + 10 * n}q6 1 9-4`, 1.3),
    ]),
  ];
}

function note({ x, y, length }: Placed, head: Head, isNamed: boolean): unknown[] {
  const { pitch, step, shift, hasAccidental, isTied } = head;
  const oval = (rx: number, ry: number, turn: number, fill: string): TemplateResult =>
    svg`<ellipse rx=${rx} ry=${ry} fill=${fill} transform="translate(${x} ${y}) rotate(${turn})" />`;
  const ledgers = Array.from({ length: Math.max(0, (Math.abs(step) >> 1) - 2) }, (_, n) =>
    line(`M${x - 11} ${20 - Math.sign(step) * (30 + 10 * n)}h22`, 1.3),
  );
  const isWhole = length === 16;
  const { colour, picture } = noteLook(pitch);
  const label = isNamed
    ? text(x, 73, 13, shift < 0 ? `${noteLetter(pitch + 1)}♭` : noteLetter(pitch))
    : svg`<svg x=${x - 8} y="60" width="16" height="16" color=${colour}>${picture}</svg>`;
  return [
    isWhole ? oval(8, 5, 0, 'currentColor') : oval(6.3, 4.5, -22, 'currentColor'),
    length >= 8 ? oval(isWhole ? 4.3 : 5.2, isWhole ? 3 : 2.1, isWhole ? 55 : -32, '#fff') : '',
    ledgers,
    hasAccidental ? accidental(shift, x - 15, y) : '',
    // A dot stands in a space.
    length % 3 === 0 ? dot(x + 12, step % 2 === 0 ? y - 5 : y, 2) : '',
    isTied ? '' : label,
  ];
}

/** The stems of one group, with its flags or beams. `way` is 1 for down and -1 for up. */
function stems(notes: readonly Placed[], way: number): unknown[] {
  const [first, last] = [notes[0], notes.at(-1)];
  if (!first || !last || first.length === 16) return [];
  const slope = clamp((last.y - first.y) / 2, -6, 6) / (last.x - first.x || 1);
  const reach = Math.max(...notes.map(({ x, y }) => way * (y - slope * (x - first.x))));
  const length = notes.length > 1 && notes.every((each) => each.length > 1) ? STEM - 4 : STEM;
  const tipAt = (x: number): number => way * (reach + length) + slope * (x - first.x);
  const from = (x: number, level: number): string =>
    `M${x - way * STEM_X} ${tipAt(x) - way * 7.5 * level}`;
  const beam = (x: number, to: number, level: number): TemplateResult =>
    shape(
      `${from(x, level)}l${to - x} ${slope * (to - x)}v${-way * 5}l${x - to} ${slope * (x - to)}`,
    );
  const flag = (level: number): TemplateResult =>
    shape(
      `${from(first.x, level)}c1 ${-way * 10} 15 ${-way * 12} 8 ${-way * 28}c3 ${way * 11}-3 ${way * 16}-8 ${way * 19}`,
    );
  // A sixteenth has a second beam to its like, or else a stub towards the note that it completes.
  const second = ({ x, length }: Placed, index: number): unknown => {
    const [before, next] = [notes[index - 1], notes[index + 1]];
    if (length > 1) return '';
    if (next?.length === 1) return beam(x, next.x, 1);
    return beam(x, before ? x - 9 : x + 9, 1);
  };
  const flags = first.length >= 4 ? [] : first.length > 1 ? [0] : [0, 1];
  return [
    notes.map(({ x, y }) => line(`${from(x, 0)}V${y + way}`, 1.3)),
    notes.length > 1 ? [beam(first.x, last.x, 0), notes.map(second)] : flags.map(flag),
  ];
}

const tie = (from: number, { x, y }: Placed, way: number): TemplateResult => {
  const width = x - from - 10;
  return shape(
    `M${from + 5} ${y - way * 6}q${width / 2} ${-way * 12} ${width} 0q${-width / 2} ${-way * 8} ${-width} 0`,
  );
};

/** A card that lies over the top of its parent's grid area, and lets touches through. */
export const staveStyles = css`
  .stave {
    position: absolute;
    z-index: 4;
    inset: 0 0 auto;
    height: clamp(116px, 22vh, 240px);
    max-width: 100%;
    margin: auto;
    padding: 0 var(--gap);
    border-radius: var(--radius);
    background: var(--white);
    box-shadow: 0 var(--edge) var(--gap) var(--veil);
    color: var(--ink);
    pointer-events: none;
    forced-color-adjust: none;
    animation: appear var(--flip-time) ease-out;
  }
  @keyframes appear {
    from {
      opacity: 0;
    }
  }
`;

/** The passage on a treble stave, with each note's name or shape beneath it. */
export function stave(passage: Passage, isNamed: boolean): TemplateResult {
  const { sharps, metre, notes } = passage;
  const drawn: unknown[] = [clef];
  let x = 34;
  if (sharps) drawn.push(accidental(sharps, (x += 14) - 7, sharps > 0 ? 0 : 20));
  if (metre) drawn.push(text((x += 22) - 9, 19, 26, metre[0]), text(x - 9, 39, 26, metre[1]));
  x += 18;
  let lastX = x;
  let end = x;
  for (const { signs, isStemUp, endsMeasure } of engrave(passage)) {
    const way = isStemUp ? -1 : 1;
    const placed = signs.map((sign) => {
      const { head, length } = sign;
      if (head?.hasAccidental) x += 10;
      const here = { ...sign, x, y: 20 - 5 * (head?.step ?? 0) };
      drawn.push(head ? note(here, head, isNamed) : rest(here));
      if (head?.isTied) drawn.push(tie(lastX, here, way));
      lastX = x;
      // A flag needs room of its own.
      x += 22 + 6 * Math.log2(signs.length > 1 ? length : Math.max(2, length));
      return here;
    });
    if (signs[0]?.head) drawn.push(stems(placed, way));
    end = x - 7;
    if (endsMeasure) drawn.push(line(`M${end} 0v40`, 1.3));
    if (endsMeasure) x += 10;
  }
  const names = formatParts(notes.map(({ pitch }) => noteLetter(pitch)));
  return html`<svg
    class="stave"
    viewBox="-8 -30 ${end + 16} 112"
    role="img"
    aria-label=${names}
    direction="ltr"
    fill="currentColor"
    font-weight="600"
    text-anchor="middle"
  >
    ${drawn} ${line([0, 10, 20, 30, 40].map((y) => `M0 ${y}H${end}`).join(''), 0.8)}
  </svg>`;
}
