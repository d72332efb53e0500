// How often simulated children beat the robot. They are guesses at children, not measurements.
import { Random } from '../../src/core/random.ts';
import { STRENGTHS } from '../../src/games/dance-off/rules/options.ts';
import { rules } from '../../src/games/dance-off/rules/rules.ts';
import { benchOf, rightMove, untilOpen, wrongMove } from '../unit/dance-off/dancing.ts';
import type { Row } from './table.ts';

const GAMES = 100;

/** One child for each strength, who should find it a fair match. */
const CHILDREN = {
  easy: { name: 'beginner', msPerMove: 1500, slipRate: 0.03 },
  medium: { name: 'steady player', msPerMove: 900, slipRate: 0.02 },
  hard: { name: 'quick player', msPerMove: 500, slipRate: 0.015 },
};

function wins({ msPerMove, slipRate }, strength, seed) {
  const bench = benchOf({ mode: 'robot', strength }, seed);
  const random = new Random(seed + GAMES);
  while (!rules.outcome(bench.state)) {
    untilOpen(bench).wait(msPerMove * random.between(0.6, 1.4));
    if (bench.state.phase !== 'open') continue;
    bench.act((random.next() < slipRate ? wrongMove : rightMove)(bench.state, 0));
  }
  return rules.outcome(bench.state).result === 'won';
}

export function danceOffRows(): Row[] {
  return STRENGTHS.map((strength) => {
    const child = CHILDREN[strength];
    const seeds = Array.from({ length: GAMES }, (_, seed) => seed);
    const share = seeds.filter((seed) => wins(child, strength, seed)).length / GAMES;
    return {
      measure: `Dance-Off: a simulated ${child.name} beats the ${strength} robot`,
      target: '50% to 90% of games',
      result: `${Math.round(100 * share)}%`,
      met: share >= 0.5 && share <= 0.9,
    };
  });
}
