import bird from 'icon:fluent-emoji-flat/bird';
import snail from 'icon:fluent-emoji-flat/snail';
import hourglass from 'icon:material-symbols/hourglass-top-rounded';
import search from 'icon:material-symbols/search-rounded';
import again from 'icon:material-symbols/repeat-rounded';
import { html, nothing, svg, type TemplateResult } from 'lit';
import { INSTRUMENT_PICTURES } from '../../listening/instruments.ts';
import { noteLook } from '../../listening/note-looks.ts';
import { plainStep } from '../../listening/rules/ladder-game.ts';
import { boardFaces, pitchesByFace } from './rules/cards.ts';
import { path } from './rules/path.ts';
import type { PathStep, Recall } from './rules/steps.ts';

/** Dark enough for white cards. As many as the longest place has steps, so none repeats within one. */
const STONE_COLOURS = [
  'violet',
  'teal-edge',
  'note-c',
  'ocean',
  'note-a-sharp',
  'green',
  'note-c-sharp',
  'wood-edge',
];

const BADGES: Partial<Record<Recall, TemplateResult>> = {
  reminded: again,
  'short-wait': hourglass,
  'long-wait': snail,
  bird,
};

function badgeOf({ recall, isLesson, hasTwoInstruments }: PathStep): TemplateResult | undefined {
  if (hasTwoInstruments) return INSTRUMENT_PICTURES.trumpet;
  return recall && (isLesson ? search : BADGES[recall]);
}

/** A step as stairs of cards, one for each pair: the closer the notes, the flatter the stairs. */
export function stepPicture(step: PathStep, index: number): TemplateResult {
  const options = plainStep(path, index);
  const { level, pairs } = step.board;
  const byFace = pitchesByFace(options);
  const faces = boardFaces(options);
  const all = faces.flatMap((face) => byFace.get(face) ?? []);
  const [low, high] = [Math.min(...all), Math.max(...all)];
  // The root keeps the smallest gaps apart to the eye.
  const rise = (step.hasOctaves ? 6 : 10) * Math.sqrt(high - low);
  const yOf = (pitch: number): number => 52 + rise * (0.5 - (pitch - low) / (high - low));
  const room = 80 / pairs;
  const width = Math.min(room - 3, 28);
  const blanks = { easy: 0, medium: step.blanks ?? Math.ceil(pairs / 2), hard: pairs }[level];

  const card = (face: number, n: number): TemplateResult => {
    const x = 10 + room * (n + 0.5);
    const [first = low, second] = byFace.get(face) ?? [];
    if (second !== undefined) {
      const [from, to] = [`${x - width / 3} ${yOf(first)}`, `${x + width / 3} ${yOf(second)}`];
      return svg`<path d="M${from} ${to}" stroke-width="3" /><path d="M${from}h0M${to}h0" stroke-width="11" />`;
    }
    const fill = n < pairs - blanks ? noteLook(face).colour : 'var(--white)';
    const height = step.hasOctaves ? 20 : 30;
    const at = (shift: number): TemplateResult =>
      svg`<rect x=${x - width / 2 + 1.5} y=${yOf(first) + shift - height / 2} width=${width - 3} height=${height} rx="4" fill=${fill} stroke-width="3" />`;
    return step.hasOctaves ? svg`${at(-18)}${at(18)}` : at(0);
  };
  const badge = badgeOf(step);
  const colour = STONE_COLOURS[index % STONE_COLOURS.length];
  return html`
    <svg viewBox="0 0 100 100" overflow="visible" aria-hidden="true">
      <rect width="100" height="100" rx="25" fill="var(--${colour})" />
      <g stroke="var(--white)" stroke-linecap="round">${faces.map(card)}</g>
      ${
        badge
          ? svg`<circle cx="99" cy="4" r="25" fill="var(--white)" />
            <svg x="81" y="-14" width="36" height="36" color="var(--ink)">${badge}</svg>`
          : nothing
      }
    </svg>
  `;
}
