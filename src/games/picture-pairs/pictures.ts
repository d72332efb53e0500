import gem from 'icon:fluent-emoji-flat/gem-stone';
import heart from 'icon:fluent-emoji-flat/red-heart';
import snail from 'icon:fluent-emoji-flat/snail';
import timerOff from 'icon:material-symbols/timer-off-rounded';
import timer from 'icon:material-symbols/timer-rounded';
import { html, svg, type TemplateResult } from 'lit';
import { boardPicture } from '../pairs/board-picture.ts';
import { BOARDS, LEVELS, type Level, type Mode, type SetId } from './rules/options.ts';
import { PICTURE_SETS } from './sets/sets.ts';

/** Each of two players has a token, which marks their score and the pairs that they find. */
export const SEAT_LOOKS = [
  { token: heart, colour: 'pink' },
  { token: gem, colour: 'sky' },
] as const;

const placed = (
  art: TemplateResult,
  x: number,
  y: number,
  size: number,
  colour = 'var(--ink)',
): TemplateResult =>
  svg`<svg x=${x} y=${y} width=${size} height=${size} color=${colour}>${art}</svg>`;

const framed = (content: unknown): TemplateResult =>
  html`<svg viewBox="0 0 52 32" aria-hidden="true">${content}</svg>`;

const player = (x: number, { token, colour }: (typeof SEAT_LOOKS)[number]): TemplateResult => svg`
  <g transform="translate(${x})" fill="var(--${colour})">
    <circle cx="12" cy="7" r="6" />
    <path d="M1 31v-6a11 11 0 0 1 22 0v6z" />
    <circle cx="12" cy="23.5" r="6.5" fill="var(--white)" />
    ${placed(token, 7, 18.8, 10)}
  </g>`;

export const MODE_PICTURES: Record<Mode, TemplateResult> = {
  timed: framed([placed(timer, 22, 1, 30, 'var(--violet)'), placed(snail, 0, 7, 23)]),
  untimed: framed(placed(timerOff, 11, 1, 30, 'var(--ink-soft)')),
  duel: framed([player(1, SEAT_LOOKS[0]), player(27, SEAT_LOOKS[1])]),
};

/** A level's board in a set's colour. The smaller ones are shrunk, so that they look smaller. */
export function levelPicture(level: Level, set: SetId): TemplateResult {
  const size = Math.min(100, 60 + 14 * LEVELS.indexOf(level));
  const margin = (100 - size) / 2;
  const board = boardPicture(BOARDS[level].pairs, () => PICTURE_SETS[set].back);
  return html`<svg viewBox="0 0 100 100" aria-hidden="true">
    ${placed(board, margin, margin, size)}
  </svg>`;
}

/** The first four pictures of a set. */
export const setPicture = (set: SetId): TemplateResult => html`
  <svg viewBox="0 0 42 42" aria-hidden="true">
    ${PICTURE_SETS[set].pictures
      .slice(0, 4)
      .map(({ art, colour }, index) =>
        placed(art, (index % 2) * 22, (index >> 1) * 22, 20, colour),
      )}
  </svg>
`;
