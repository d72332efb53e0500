import { optionsFor } from '../../src/games/garden-guard/rules/campaign.ts';
import { LEVEL_IDS } from '../../src/games/garden-guard/rules/levels.ts';
import { playLevel } from '../unit/garden-guard/bots.ts';
import type { Row } from './table.ts';

const SEEDS = 50;
const CAMPAIGN = LEVEL_IDS.filter((level) => level !== 'endless');

const wins = (bot, level, difficulty = 'normal') =>
  Array.from({ length: SEEDS }, (_, seed) =>
    playLevel(bot, optionsFor(level, difficulty), seed + 1),
  ).filter(({ ending }) => ending.result === 'won');

function rateRow(measure, winsByLevel, target, isMet): Row {
  const rates = winsByLevel.map(({ length }) => Math.round((100 * length) / SEEDS));
  return {
    measure: `Garden Guard: ${measure}`,
    target,
    result: `${rates.join(', ')}%`,
    met: rates.every(isMet),
  };
}

const clock = (ms) => new Date(ms).toISOString().slice(15, 19);

/** Plays every level of Garden Guard with each bot, on the same 50 seeds. */
export function benchGardenBalance(): Row[] {
  const of = (bot, levels, difficulty?) => levels.map((level) => wins(bot, level, difficulty));
  const sensible = of('sensible', CAMPAIGN);
  const times = sensible.flat().map(({ timeMs }) => timeMs);
  const [shortest, longest] = [Math.min(...times), Math.max(...times)];
  const isNever = (rate) => rate === 0;
  return [
    rateRow('sensible bot wins, levels 1 to 12', sensible, '90% or more', (rate) => rate >= 90),
    rateRow(
      'careless bot wins, levels 1 to 3',
      of('careless', CAMPAIGN.slice(0, 3)),
      '100%',
      (rate) => rate === 100,
    ),
    rateRow(
      'careless bot wins, levels 10 to 12',
      of('careless', CAMPAIGN.slice(-3)),
      'under 30%',
      (rate) => rate < 30,
    ),
    rateRow('idle bot wins, levels 1 to 12', of('idle', CAMPAIGN), '0%', isNever),
    rateRow('idle bot wins on gentle', of('idle', CAMPAIGN, 'gentle'), '0%', isNever),
    {
      measure: "Garden Guard: length of the sensible bot's wins",
      target: '2:00 to 5:00',
      result: `${clock(shortest)} to ${clock(longest)}`,
      met: shortest >= 120_000 && longest <= 300_000,
    },
  ];
}
