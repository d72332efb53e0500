import { msg, str } from '@lit/localize';
import drum from 'icon:fluent-emoji-flat/drum';
import { html } from 'lit';
import { mean } from '../../core/maths.ts';
import type { GameReport } from '../../listening/report/game-report.ts';
import type { Unit } from '../../listening/report/units.ts';
import { stepAt } from '../../listening/rules/ladder-game.ts';
import { formatNumber } from '../../platform/language/format.ts';
import { STEPS } from './rules/steps.ts';
import { stepName } from './words.ts';

const LEVELS = [55, 40, 28, 18] as const;

function inSeconds(ms: number): string {
  if (ms < 14) return msg('a hundredth of a second');
  if (ms < 26) return msg('a fiftieth of a second');
  if (ms < 41) return msg('a thirtieth of a second');
  return ms < 58 ? msg('a twentieth of a second') : msg('a fifteenth of a second');
}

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
  csvColumns: () => [
    {
      heading: msg('Taps off the beat, in milliseconds'),
      cell: ({ answers }) => answers && mean(answers.values),
    },
  ],
  details: ({ verdict: { now } }) => (now ? html`<p>${steadiness(now)}</p>` : ''),
};
