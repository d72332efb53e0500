// What a listening game offers to the daily lesson, the band and the report.
import type { Mark } from '../core/marks.ts';
import type { Learner, Options, Purpose } from '../core/records.ts';
import type { Ladder } from './ladder.ts';
import type { Scale } from './scale.ts';

export interface Activity<O extends Options = Options> {
  readonly options: O;
  /** About how long a child takes over it. */
  readonly seconds: number;
}

/** A step, song or clue that a teacher can set, as this child should meet it. */
export type Exercise<O extends Options = Options> = (
  marks: readonly Mark[],
  learner: Learner,
) => Activity<O>;

/** A game's `rules/course.ts` exports one as `course`. The marks are the game's own, in the order played. */
export interface Course<O extends Options = Options> {
  /** Of the skill that the game measures. Its `check` is a short round of the standard question. */
  readonly scale?: Scale;
  readonly ladder?: Ladder;
  /** By an id that links hold, so it never changes. */
  readonly exercises?: ReadonlyMap<string, Exercise<O>>;
  /** Nothing if the game has no such activity for this child. */
  activity(purpose: Purpose, marks: readonly Mark[], learner: Learner): Activity<O> | undefined;
}
