import ear from 'icon:fluent-emoji-flat/ear';
import notes from 'icon:fluent-emoji-flat/musical-notes';
import hands from 'icon:fluent-emoji-flat/open-hands';
import rabbit from 'icon:fluent-emoji-flat/rabbit';
import shush from 'icon:fluent-emoji-flat/shushing-face';
import turtle from 'icon:fluent-emoji-flat/turtle';
import { html, svg, type TemplateResult } from 'lit';
import { playerPicture } from '../../listening/players/pictures.ts';
import { PLAYERS } from '../../music/players.ts';
import { gorilla } from './gorilla.ts';
import { paceOf, type BeatTask, type Figure, type Task } from './rules/steps.ts';

/** The child's drum, 200 by 170, with the middle of its skin at (100, 58). */
export const bigDrum = svg`
  <g stroke-linejoin="round">
    <path d="M6 58v62c8 62 180 62 188 0V58z" fill="#e5383b" />
    <path d="m9 80 16 60 17-38 28 56 30-44 30 44 28-56 17 38 16-60" fill="none" stroke="#fff4e0" stroke-width="4" />
    <path d="M6 118c8 60 180 60 188 0" fill="none" stroke="#d99e00" stroke-width="10" stroke-linecap="round" />
    <ellipse cx="100" cy="63" rx="94" ry="52" fill="#d99e00" stroke="#d99e00" stroke-width="10" />
    <ellipse class="skin" cx="100" cy="57" rx="94" ry="52" fill="#fff4e0" stroke="#ffd23f" stroke-width="10" />
    <ellipse cx="100" cy="58" rx="52" ry="28" fill="#ffe3b3" />
  </g>`;

export const gorillaPicture = html`<svg viewBox="-60 -114 120 118" aria-hidden="true">
  ${gorilla}
</svg>`;

export const placed = (picture: unknown, x: number, y: number, size: number): TemplateResult =>
  svg`<svg x=${x - size / 2} y=${y - size / 2} width=${size} height=${size} overflow="visible">${picture}</svg>`;

/** A dot for each tap along a line of beats, each 20 wide. The first `lit` are filled. */
export function dots(places: readonly number[], beats: number, lit = Infinity): TemplateResult {
  const isCrowded = (place: number): boolean => places.some((each) => each - place === 0.5);
  const ticks = Array.from({ length: beats }, (_, beat) => `M${20 * beat} 0h0`).join('');
  return svg`
    <path d=${ticks} stroke="#b9b0d0" stroke-width="4" stroke-linecap="round" />
    ${places.map(
      (place, index) => svg`<circle
        cx=${20 * place} r=${isCrowded(place) || place % 1 ? 3 : 5} stroke="#e5383b" stroke-width="1.6"
        fill=${index < lit ? '#e5383b' : '#fff'} />`,
    )}`;
}

const SAMPLES: Record<Figure, readonly number[]> = {
  even: [0, 1, 2],
  rest: [0, 2, 3],
  halves: [0, 0.5, 1, 2],
  dotted: [0, 1.5, 2],
  offbeat: [0, 0.5, 1.5, 2],
};

const square = (...parts: unknown[]): TemplateResult =>
  html`<svg viewBox="0 0 100 100" aria-hidden="true">${parts}</svg>`;

/** A picture, with the taps that go with it underneath. */
function over(picture: unknown, places: readonly number[], beats: number): TemplateResult {
  const size = 76 / (20 * (beats - 1));
  return square(
    picture,
    svg`<g transform="translate(12 84) scale(${size})">${dots(places, beats)}</g>`,
  );
}

const above = (picture: TemplateResult): TemplateResult => placed(picture, 50, 36, 64);
const pair = (one: TemplateResult, other: TemplateResult): TemplateResult[] => [
  placed(one, 27, 38, 50),
  placed(other, 75, 38, 50),
];

function songsPicture(task: BeatTask): TemplateResult {
  const { band, pattern, partner, silence } = task;
  if (band) {
    const [first = 'fox', second = 'fox'] = PLAYERS.slice(band.players - 2);
    const trio = [
      placed(playerPicture(first), 22, 36, 62),
      placed(playerPicture(second), 78, 36, 62),
      placed(playerPicture('fox'), 50, pattern ? 42 : 58, pattern ? 64 : 82),
    ];
    return pattern ? over(trio, pattern.taps, Math.max(3, pattern.beats)) : square(trio);
  }
  if (pattern) return over(above(notes), [0, pattern.beats], 2 * pattern.beats);
  const picture = {
    walking: above(notes),
    slow: above(turtle),
    quick: above(rabbit),
    any: pair(turtle, rabbit),
  }[paceOf(task)];
  const partnered = partner === 1 ? pair(gorillaPicture, notes) : pair(gorillaPicture, shush);
  return over(partner ? partnered : silence ? above(shush) : picture, [0, 1, 2, 3], 4);
}

export function taskPicture(task: Task): TemplateResult {
  if (task.kind === 'beat') return songsPicture(task);
  if (task.kind === 'bang')
    return square(
      svg`<g transform="translate(6 22) scale(.44)">${bigDrum}</g>`,
      placed(hands, 50, 28, 52),
    );
  const [figure, ...others] = task.figures;
  const places = others.length > 0 ? [0, 0.5, 1, 3] : SAMPLES[figure ?? 'even'];
  const picture = figure ? above(task.isSeen ? gorillaPicture : ear) : pair(ear, notes);
  return over(picture, places, (places.at(-1) ?? 0) + 1);
}
