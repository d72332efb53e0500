// The start screen's pictures.
import { html, svg, type TemplateResult } from 'lit';
import type { Role } from './figures/cast.ts';
import { figure, portrait } from './figures/figure.ts';
import type { PoseName } from './figures/poses.ts';
import type { DanceOptions, Strength } from './rules/options.ts';
import { MOVES } from './rules/patterns.ts';
import { drape } from './scenery.ts';

const NOTES = ['c', 'e', 'g', 'a-sharp', 'd', 'f'];

const picture = (width: number, height: number, parts: unknown): TemplateResult =>
  html`<svg viewBox="0 0 ${width} ${height}" aria-hidden="true">${parts}</svg>`;

const at = (x: number, y: number, scale: number, part: unknown): TemplateResult =>
  svg`<g transform="translate(${x} ${y}) scale(${scale})">${part}</g>`;

const standing = (x: number, role: Role, pose: PoseName): TemplateResult =>
  at(x, 142, 1, figure(role, pose));

const block = (x: number, y: number, size: number, colour: string): TemplateResult =>
  svg`<rect x=${x} y=${y} width=${size} height=${size} rx=${size / 4} fill="var(--${colour})" />`;

/** A little strip of moves. */
const blocks = (count: number, y: number, x = 1): TemplateResult[] =>
  Array.from({ length: count }, (_, n) => block(x + n * 12, y, 10, `note-${NOTES[n % 4]}`));

const stroke = (path: string, colour: string, width = 3): TemplateResult => svg`
  <path d=${path} fill="none" stroke="var(--${colour})" stroke-width=${width}
    stroke-linecap="round" stroke-linejoin="round" />`;

export const modePicture = (mode: DanceOptions['mode']): TemplateResult =>
  mode === 'solo'
    ? picture(140, 146, standing(70, 'blue', 'cheer'))
    : picture(200, 146, [
        standing(66, 'blue', 1),
        standing(144, mode === 'duel' ? 'orange' : 'robot', 'cheer'),
      ]);

export function strengthPicture(strength: Strength): TemplateResult {
  const charge = { easy: 1, medium: 2, hard: 3 }[strength];
  const colour = { easy: 'note-f-sharp', medium: 'note-d', hard: 'note-c' }[strength];
  const bars = [0, 1, 2].map((n) =>
    stroke(`M${76 + n * 14} 52v${-10 - n * 14}`, n < charge ? colour : 'white-edge', 10),
  );
  return picture(114, 62, [at(33, 36, 1, portrait('robot')), bars]);
}

/** One dot for each round, laid out as on a die. */
export function roundsPicture(rounds: DanceOptions['rounds']): TemplateResult {
  const dots = [4, 2, 6, 0, 8, 3, 5, 1, 7].slice(0, rounds);
  const path = dots.map((dot) => `M${9 + (dot % 3) * 9} ${9 + Math.floor(dot / 3) * 9}h0`).join('');
  return picture(36, 36, [block(0, 0, 36, 'pink'), stroke(path, 'ink', 6.5)]);
}

export const growthPicture = (patterns: DanceOptions['patterns']): TemplateResult =>
  patterns === 'double'
    ? picture(48, 36, [blocks(1, 1, 19), blocks(2, 13, 13), blocks(4, 25)])
    : picture(48, 36, [
        blocks(2, 1),
        blocks(3, 13),
        blocks(4, 25),
        stroke('M36 6h10m-5-5v10', 'ink', 2),
      ]);

export function movesPicture(moves: DanceOptions['moves']): TemplateResult {
  const columns = moves / 2;
  const pads = MOVES.slice(0, moves).map((move, n) =>
    at((n % columns) * 20, Math.floor(n / columns) * 20, 1, [
      block(1, 1, 18, `note-${NOTES[n]}`),
      svg`<g color="var(--${[2, 5, 6].includes(move) ? 'ink' : 'white'})">
        ${at(10, 17, 0.105, figure('shadow', move))}
      </g>`,
    ]),
  );
  return picture(columns * 20, 40, pads);
}

export const checkpointsPicture = picture(48, 36, [
  blocks(4, 25),
  svg`<path d="m24 2 17 7-17 7z" fill="var(--note-f-sharp)" />`,
  stroke('M24 2v32', 'ink', 2.5),
]);

export const noNumbersPicture = picture(
  48,
  36,
  [1, 25].map((x) =>
    at(x, 7, 1, [
      block(0, 0, 22, 'ink-soft'),
      stroke('M7.5 8c0-5 7.5-5 7.5-.5 0 3-4 2.5-4 5.500m0 4.500h0', 'white', 2.5),
    ]),
  ),
);

/** Two lanes, with the younger player further along theirs. */
export function headStartPicture(player: DanceOptions['headstart'], rival: Role): TemplateResult {
  const lane = (role: Role, y: number, isAhead: boolean, colour: string): TemplateResult[] => [
    stroke(`M8 ${y}h108`, 'white-edge', 8),
    stroke(`M8 ${y}h${isAhead ? 70 : 10}`, colour, 8),
    at(isAhead ? 84 : 28, y + 2, 0.7, portrait(role)),
  ];
  return picture(124, 88, [
    lane('blue', 22, player === 1, 'sky-edge'),
    lane(rival, 66, player === 2, 'note-d'),
  ]);
}

export const curtainPicture = (curtain: DanceOptions['curtain']): TemplateResult =>
  curtain === 'off'
    ? picture(160, 146, standing(86, 'instructor', 1))
    : picture(160, 146, [
        at(24, 3, 1.4, [drape, at(40, 0, 1, drape)]),
        svg`<circle cx="80" cy="76" r="34" fill="var(--white)" />`,
        stroke('M72 88V60l22-4v28', 'ink', 5),
        stroke('M67 89h0M89 85h0', 'ink', 15),
      ]);
