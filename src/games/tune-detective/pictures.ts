// The small pictures: an answer's on its button, and a step's on the map.
import drum from 'icon:fluent-emoji-flat/drum';
import frog from 'icon:fluent-emoji-flat/frog';
import house from 'icon:fluent-emoji-flat/house';
import lion from 'icon:fluent-emoji-flat/lion';
import mouse from 'icon:fluent-emoji-flat/mouse-face';
import pear from 'icon:fluent-emoji-flat/pear';
import rabbit from 'icon:fluent-emoji-flat/rabbit';
import apple from 'icon:fluent-emoji-flat/red-apple';
import snail from 'icon:fluent-emoji-flat/snail';
import star from 'icon:fluent-emoji-flat/star';
import turtle from 'icon:fluent-emoji-flat/turtle';
import { html, svg, type TemplateResult } from 'lit';
import { owl } from './owl.ts';
import { puzzleOf, type Answer } from './rules/puzzles.ts';
import { STEPS, type OwlStep } from './rules/steps.ts';

const [WARM, COOL, PLAIN] = ['note-c-sharp', 'note-g-sharp', 'violet-light'];

/** An icon, by its centre. */
export const icon = (picture: unknown, x: number, y: number, size: number): TemplateResult =>
  svg`<svg x=${x - size / 2} y=${y - size / 2} width=${size} height=${size}>${picture}</svg>`;

/** The animals face left, and time runs to the right. */
const running = (animal: unknown, x: number, y: number, size: number): TemplateResult =>
  svg`<g transform="scale(-1 1)">${icon(animal, -x, y, size)}</g>`;

const line = (path: string, colour: string, width = 6): TemplateResult =>
  svg`<path d=${path} fill="none" stroke="var(--${colour})" stroke-width=${width} />`;

const dot = (x: number, y: number, radius: number, colour = PLAIN): TemplateResult =>
  line(`M${x} ${y}h0`, colour, 2 * radius);

const hairpin = (small: number, big: number, colour: string): TemplateResult[] => [
  line(`M${big} 12 ${small} 58M${small} 58 ${big} 76`, colour, 4),
  icon(mouse, small + (big - small) * 0.08, 30, 24),
  icon(lion, small + (big - small) * 0.8, 46, 40),
];

const race = (from: unknown, to: unknown, ticks: string, colour: string): TemplateResult[] => [
  running(from, 18, 34, 32),
  running(to, 76, 28, 48),
  line('M40 28l7 7-7 7', colour, 4),
  line(ticks, colour, 7),
];

const peak = (x: number): TemplateResult[] => [
  svg`<path d="M4 74 ${x} 28 96 74z" fill="var(--grass)" stroke="var(--grass)" stroke-width="6" />`,
  icon(star, x, 18, 32),
];

const slope = (y: number, colour: string): TemplateResult[] => [
  line('M14 40h76', 'white-edge', 3),
  line(`M14 40C40 ${80 - y} 50 ${y} 84 ${y}`, colour),
  dot(14, 40, 9),
  dot(84, y, 11, colour),
];

const oddOne = (place: number): TemplateResult[] =>
  [0, 1, 2, 3].map((each) =>
    each === place ? icon(pear, 15 + each * 23.5, 30, 38) : icon(apple, 14 + each * 24, 54, 24),
  );

const bar = (beats: number, colour: string): TemplateResult[] => [
  svg`<text x="50" y="40" text-anchor="middle" font-size="50" font-weight="600" fill="var(--${colour})">${beats}</text>`,
  ...Array.from({ length: beats }, (_, beat) =>
    dot(50 + (beat - beats / 2 + 0.6) * 28, 63, beat ? 8 : 14, beat ? PLAIN : colour),
  ),
];

const PICTURES: Record<Answer, () => unknown> = {
  loud: () => [icon(lion, 34, 40, 68), line('M74 26q9 14 0 28M85 14q17 26 0 52', WARM)],
  quiet: () => [icon(mouse, 44, 48, 40), line('M71 43q4 6 0 12', COOL, 4)],
  growing: () => hairpin(8, 96, WARM),
  fading: () => hairpin(92, 4, COOL),
  faster: () => [running(rabbit, 62, 40, 68), line('M6 34h18M2 48h18M8 62h16', WARM)],
  slower: () => running(turtle, 50, 36, 70),
  'speeding-up': () => race(turtle, rabbit, 'M6 68h0m30 0h0m22 0h0m16 0h0m12 0h0m9 0h0', WARM),
  'slowing-down': () => race(rabbit, turtle, 'M6 68h0m9 0h0m12 0h0m16 0h0m22 0h0m30 0h0', COOL),
  smooth: () => [line('M5 68q22-12 45-3t45-3', COOL, 9), running(snail, 52, 34, 54)],
  detached: () => [
    line('M8 70q10-26 20 0m44 0q10-26 20 0M28 70q4-24 12-30m20 0q8 6 12 30', 'white-edge', 2.5),
    line('M8 71h0m20 0h0m44 0h0m20 0h0', WARM, 12),
    icon(frog, 50, 24, 46),
  ],
  'top-first': () => peak(16),
  'top-middle': () => peak(50),
  'top-last': () => peak(84),
  higher: () => slope(12, WARM),
  lower: () => slope(68, COOL),
  finished: () => [line('M6 68q20-22 36-6t24 4', 'wood', 8), icon(house, 70, 42, 60)],
  unfinished: () => [
    line('M6 68q16-20 30-14', 'wood', 8),
    line('M48 58h0m12 3h0', 'wood', 6),
    line('M68 24c0-18 26-18 26 0 0 10-13 10-13 22m0 15h0', WARM, 8),
  ],
  same: () => [icon(apple, 25, 40, 48), icon(apple, 75, 40, 48)],
  different: () => [icon(apple, 25, 40, 48), icon(pear, 75, 40, 52)],
  start: () => oddOne(0),
  end: () => oddOne(3),
  pitch: () => [
    line('M46 58V12l14 8', PLAIN),
    dot(37, 60, 12),
    line('M80 12v56M70 22l10-10 10 10M70 58l10 10 10-10', WARM),
  ],
  rhythm: () => icon(drum, 50, 40, 74),
  two: () => bar(2, WARM),
  three: () => bar(3, COOL),
  major: () => [
    line('M50 4v6m0 60v6M14 40h6m60 0h6M25 15l4 4m42 42 4 4M25 65l4-4m42-42 4-4', 'note-d'),
    dot(50, 40, 22, 'gold'),
  ],
  minor: () => [
    svg`<path d="M48 8a33 33 0 1 0 34 42A28 28 0 0 1 48 8" fill="var(--${COOL})" />`,
    icon(star, 74, 20, 22),
  ],
};

export const answerPicture = (answer: Answer): TemplateResult => html`
  <svg viewBox="0 0 100 80" stroke-linecap="round" stroke-linejoin="round" aria-hidden="true">
    ${PICTURES[answer]()}
  </svg>
`;

export const owlPicture = html`<svg viewBox="0 0 114 112" aria-hidden="true">${owl}</svg>`;

/** Its first answer, with a dot for each step of its kind so far. One that mixes clues has the owl. */
export function stepPicture(step: OwlStep): TemplateResult {
  if (!step.clue) return owlPicture;
  const { answers } = puzzleOf(step.tasks[0].puzzle);
  const count = STEPS.filter(({ kind }) => kind === step.kind).indexOf(step) + 1;
  const shown = answers.length > 2 || step.kind === 'same' ? answers[1] : answers[0];
  return html`
    <svg viewBox="0 -2 100 100" stroke-linecap="round" stroke-linejoin="round" aria-hidden="true">
      ${shown && PICTURES[shown]()}
      ${Array.from({ length: count }, (_, each) => dot(58 + 16 * each - 8 * count, 91, 5, 'ink-soft'))}
    </svg>
  `;
}
