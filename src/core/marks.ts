// A mark is the little of a play that ladders, the plan for today, the band and the report read.
import { stampOf } from './fields.ts';
import type { Options, Play } from './records.ts';

export type Result = Pick<Play, 'step' | 'grade' | 'measure' | 'answers'>;

export interface Mark
  extends
    Result,
    Pick<Play, 'game' | 'day' | 'level' | 'outcome' | 'stars' | 'lesson' | 'purpose' | 'isNoisy'> {
  /** Puts a game's marks in the order played. */
  readonly stamp: number;
  /** Only one that could be a best. */
  readonly score: Play['score'];
}

/** A play as a game's screens know it: whole if it is one of the latest, and else only its mark. */
export type PastPlay<O extends Options = Options, Detail = unknown> = Omit<Mark, 'stamp'> &
  Partial<Play<O, Detail>>;

/** By game id, in the order played. A game that was never played is left out. */
export type Marks = Readonly<Partial<Record<string, readonly Mark[]>>>;

/** Only a game that one child played alone, to its end, sets a best score. */
export const ownScoreOf = ({ players, outcome, score }: PastPlay): Play['score'] =>
  (players?.length ?? 1) === 1 && outcome !== 'abandoned' ? score : null;

export function markOf(play: Play): Mark {
  const { game, day, level, outcome, stars, purpose, lesson } = play;
  const { step, grade, measure, answers, isNoisy } = play;
  return {
    ...{ game, stamp: stampOf(play), day, level, outcome, stars, score: ownScoreOf(play) },
    ...{ purpose, lesson, step, grade, measure, answers, isNoisy },
  };
}

/** Keeps the order that they come in. */
export function marksByGame(marks: readonly Mark[]): Marks {
  const byGame: Partial<Record<string, Mark[]>> = {};
  for (const mark of marks) (byGame[mark.game] ??= []).push(mark);
  return byGame;
}
