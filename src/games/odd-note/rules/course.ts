import type { Course } from '../../../learning/course.ts';
import type { OddOptions } from './state.ts';

/** A warm-up and 24 trials of about five seconds each. */
const CHECK_SECONDS = 140;

/** Odd Note only measures, so it has no ladder and nothing to offer but a check. */
export const course: Course<OddOptions> = {
  activity: (purpose) =>
    purpose === 'check' ? { options: {}, seconds: CHECK_SECONDS } : undefined,
};
