// Whether Pitch Pairs' path can be climbed without listening, and whether it can be with.
import { Random } from '../../src/core/random.ts';
import { isWin } from '../../src/learning/ladder.ts';
import { placeOn } from '../../src/learning/place.ts';
import { path } from '../../src/games/pitch-pairs/rules/path.ts';
import { PATH_STEPS } from '../../src/games/pitch-pairs/rules/steps.ts';
import { plainStep } from '../../src/listening/rules/ladder-game.ts';
import { followPath, NO_EAR, PERFECT, playGame } from '../support/simulated-players.ts';
import type { Row } from './table.ts';

export const STEPS_BY_EAR = [...PATH_STEPS.keys()].filter((index) => !PATH_STEPS[index]!.isLesson);
/** Two games a day. */
export const HALF_A_YEAR = 364;

/** The share of runs of six tries in which a step is passed with no ear. */
export function shareOfRunsPassed(index: number, runs: number, random: Random): number {
  const options = plainStep(path, index);
  const passes = () =>
    Array.from({ length: 6 }, () => playGame(NO_EAR, options, random).grade).filter(isWin).length >=
    2;
  return Array.from({ length: runs }, passes).filter(Boolean).length / runs;
}

export const placeAfterGames = (...games: Parameters<typeof followPath>) =>
  placeOn(path, followPath(...games));

const percent = (measure: string, share: number, most: number): Row => ({
  measure,
  target: `under ${most}%`,
  result: `${(100 * share).toFixed(1)}%`,
  met: 100 * share < most,
});

export function pitchPairsRows(): Row[] {
  const random = new Random(1);
  const shares = STEPS_BY_EAR.map((index) => shareOfRunsPassed(index, 200, random));
  const drifted = Array.from({ length: 200 }, () =>
    placeAfterGames(NO_EAR, HALF_A_YEAR, random),
  ).filter(({ passedByEar }) => passedByEar >= 0);
  const { finished } = placeAfterGames(PERFECT, 100, random);
  return [
    percent(
      'No ear: passes in six tries, all steps',
      shares.reduce((a, b) => a + b) / shares.length,
      5,
    ),
    percent('No ear: passes in six tries, the worst step (n = 200 each)', Math.max(...shares), 5),
    percent(
      `No ear: has any step by ear after ${HALF_A_YEAR} games (n = 200)`,
      drifted.length / 200,
      1,
    ),
    {
      measure: 'A perfect player after 100 games',
      target: 'finishes the path',
      result: finished ? 'finished' : 'not finished',
      met: finished,
    },
  ];
}
