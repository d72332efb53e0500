import { msg, str } from '@lit/localize';
import drum from 'icon:fluent-emoji-flat/drum';
import { html } from 'lit';
import type { GameReport } from '../../listening/report/game-report.ts';
import type { Unit } from '../../listening/report/units.ts';
import { stepAt } from '../../listening/rules/ladder-game.ts';
import { formatNumber } from '../../platform/language/format.ts';
import { STEPS } from './rules/steps.ts';
import { stepName } from './words.ts';

const LEVELS = [55, 40, 28, 18] as const;

const inSeconds = (ms: number): string =>
  msg(str`${formatNumber(Math.max(10, ms) / 1000, 2)} seconds`);

const MILLISECONDS: Unit = {
  name: () => msg('Milliseconds'),
  inWords: inSeconds,
  base: 40,
  line: (doublings) => msg(str`${formatNumber(40 * 2 ** doublings)} ms`),
};

function steadiness(ms: number): string {
  if (ms <= LEVELS[3]) return msg('The beat is very steady, like a clock.');
  if (ms <= LEVELS[1]) return msg('The beat is steady.');
  return msg('The beat still wobbles, as most young children’s does.');
}

export const report: GameReport = {
  order: 6,
  picture: drum,
  name: () => msg('Keeping the beat'),
  about: () => msg('Tapping steadily in time with a song, and playing a rhythm back.'),
  levels: LEVELS,
  measure: {
    unit: MILLISECONDS,
    title: () => msg('How far the taps stray from a steady beat'),
    row: (time) => msg(str`Keeps the beat to within ${time}`),
    headline: (child, time) => msg(str`${child} usually keeps the beat to within ${time}.`),
  },
  stepName: (index) => stepName(stepAt(STEPS, index)),
  details: ({ verdict: { now } }) => (now ? html`<p>${steadiness(now)}</p>` : ''),
};
