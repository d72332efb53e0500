// What a listening game offers to the daily lesson, the band and the report.
import type { Mark } from '../core/marks.ts';
import type { Learner, Options } from '../core/records.ts';
import type { LadderPlace, LadderStep } from './ladder.ts';

/**
 * - `warm-up`: something that the child has mastered.
 * - `work`: what the ladder asks for next.
 * - `check`: a measurement for the report. Its play has no `step`.
 * - `treat`: a song, or free play.
 */
export type Purpose = 'warm-up' | 'work' | 'check' | 'treat';

export interface Activity<O extends Options = Options> {
  readonly options: O;
  /** About how long a child takes over it. */
  readonly seconds: number;
}

/** A game's `rules/course.ts` exports one as `course`. The marks are the game's own, in the order played. */
export interface Course<O extends Options = Options> {
  readonly ladder?: {
    readonly steps: readonly LadderStep[];
    place(marks: readonly Mark[], learner: Learner): LadderPlace;
  };
  /** Nothing if the game has no such activity for this child. */
  activity(purpose: Purpose, marks: readonly Mark[], learner: Learner): Activity<O> | undefined;
}
