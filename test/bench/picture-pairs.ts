import { BOARDS, LEVELS } from '../../src/games/picture-pairs/rules/options.ts';
import { clearBoards, MEANT_FOR, shareWonInTime } from '../unit/picture-pairs/simulated-child.ts';
import type { Row } from './table.ts';

const GAMES = 1000;

const medianAnd95th = (values: number[]) =>
  [0.5, 0.95]
    .map((share) => Math.round(values.toSorted((a, b) => a - b)[share * GAMES]))
    .join(' / ');

/** How simulated children fare against each level's clock. */
export function picturePairsRows(): Row[] {
  return LEVELS.map((level) => {
    const boards = clearBoards(MEANT_FOR[level], level, GAMES);
    const won = shareWonInTime(level, GAMES);
    const seconds = medianAnd95th(boards.map((board) => board.seconds));
    const flips = medianAnd95th(boards.map((board) => board.flips));
    return {
      measure: `Picture Pairs, ${level}: won within ${BOARDS[level].seconds} s (median / 95th percentile)`,
      target: '90% or more',
      result: `${(100 * won).toFixed(1)}% (${seconds} s, ${flips} flips)`,
      met: won >= 0.9,
    };
  });
}
