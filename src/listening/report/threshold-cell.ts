import { type Check, fitRun, trialsOf } from '../../learning/checks.ts';
import type { Course } from '../../learning/course.ts';
import { estimateOf } from '../../learning/estimate.ts';
import type { CsvColumn } from './game-report.ts';

/** What one play says by itself, if it is a long check or a short round with a clear result. */
export const thresholdCell =
  ({ scale }: Pick<Course, 'scale'>, check: Check): CsvColumn['cell'] =>
  (play) => {
    if (!scale || play.level !== 'round') return fitRun(check, trialsOf(play.answers))?.cents;
    const estimate = estimateOf(scale, [play]);
    return estimate?.status === 'heard' ? estimate.value : undefined;
  };
