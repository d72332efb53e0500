// A mark is the little of a play that ladders, the plan for today, the band and the report read.
import { stampOf } from './fields.ts';
import type { Play } from './records.ts';

export type Result = Pick<Play, 'step' | 'grade' | 'measure' | 'answers'>;

export interface Mark
  extends
    Result,
    Pick<Play, 'game' | 'day' | 'level' | 'outcome' | 'stars' | 'lesson' | 'purpose' | 'isNoisy'> {
  /** Puts a game's marks in the order played. */
  readonly stamp: number;
}

/** By game id, in the order played. A game that was never played is left out. */
export type Marks = Readonly<Partial<Record<string, readonly Mark[]>>>;

export function markOf(play: Play): Mark {
  const { game, day, level, outcome, stars, lesson, purpose, isNoisy } = play;
  const { step, grade, measure, answers } = play;
  return {
    ...{ game, stamp: stampOf(play), day, level, outcome, stars },
    ...(step !== undefined && { step }),
    ...(grade && { grade }),
    ...(measure && { measure }),
    ...(answers && { answers }),
    ...(lesson && { lesson }),
    ...(purpose && { purpose }),
    ...(isNoisy && { isNoisy }),
  };
}

/** Keeps the order that they come in. */
export function marksByGame(marks: readonly Mark[]): Marks {
  const byGame: Partial<Record<string, Mark[]>> = {};
  for (const mark of marks) (byGame[mark.game] ??= []).push(mark);
  return byGame;
}
