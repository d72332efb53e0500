import { type Check, fitRun, trialsOf } from '../../learning/checks.ts';
import type { Course } from '../../learning/course.ts';
import { estimateOf } from '../../learning/estimate.ts';
import type { CsvColumn } from './game-report.ts';

/** What one play says by itself, if it is a long check or a short round with a clear result. */
export const thresholdCell =
  ({ scale }: Pick<Course, 'scale'>, check: Check): CsvColumn['cell'] =>
  (play) => {
    if (!scale || play.level !== 'round') return fitRun(check, trialsOf(play.answers))?.cents;
    // A round has an edge only if the child was known to hear, which one round alone seldom shows.
    return play.measure?.edge && estimateOf(scale, [play])?.value;
  };
