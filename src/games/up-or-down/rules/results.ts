// What a play comes to: its stars, its grade on the ladder, or the check's measure.
import type { Outcome, PlayRecord } from '../../../core/game-rules.ts';
import type { Grade } from '../../../core/records.ts';
import { DIRECTION_CHECK } from '../../../learning/checks.ts';
import { helpedId, isWin } from '../../../learning/ladder.ts';
import { measureRun } from '../../../learning/measure.ts';
import { CHECK_LEVEL, type TuneLog } from './log.ts';
import { passMark, taskOf, type UpDownOptions } from './options.ts';
import {
  isCheck,
  isComplete,
  isFinished,
  isRight,
  trialsOf,
  unscoredCount,
  type Answer,
  type Progress,
} from './state.ts';

/** A play is a struggle if it gets less than this share of the way from guessing to perfect. */
const STRUGGLE_BELOW = 0.3;

const missesOf = ({ answers }: Progress): number => answers.filter((each) => !isRight(each)).length;

function gradeOf(progress: Progress): Grade {
  const misses = missesOf(progress);
  if (misses === 0) return 'flawless';
  if (misses <= passMark(taskOf(progress.options)).misses) return 'good';
  const missesByGuessing = progress.answers.length * (1 - 1 / progress.choices.length);
  return 1 - misses / missesByGuessing < STRUGGLE_BELOW ? 'struggle' : 'fair';
}

export function outcomeOf(progress: Progress): Outcome | undefined {
  if (!isFinished(progress)) return undefined;
  // The check's stars are for finishing, whatever was heard.
  if (isCheck(progress))
    return { result: 'done', score: null, stars: isComplete(progress) ? 3 : 1 };
  if (!isWin(gradeOf(progress))) return { result: 'done', score: null, stars: 1 };
  return { result: 'won', score: null, stars: missesOf(progress) <= 1 ? 3 : 2 };
}

function logOf(progress: Progress): TuneLog {
  const each = <Key extends keyof Answer>(key: Key): Answer[Key][] =>
    progress.answers.map((given) => given[key]);
  return {
    unscored: unscoredCount(progress),
    gapCents: each('gapCents'),
    centre: each('centre'),
    shape: each('shape'),
    chosen: each('chosen'),
    wasSeen: each('isSeen'),
    repeats: each('repeats'),
  };
}

export function recordOf(progress: Progress): PlayRecord<UpDownOptions, TuneLog> | undefined {
  const { options, answers } = progress;
  if (answers.length === 0) return undefined;
  const detail = logOf(progress);
  if (isCheck(progress))
    return {
      options,
      level: CHECK_LEVEL,
      detail,
      ...measureRun(DIRECTION_CHECK, trialsOf(progress)),
    };
  return {
    options,
    level: options.step,
    detail,
    step: options.isHelped ? helpedId(options.step) : options.step,
    ...(isFinished(progress) && { grade: gradeOf(progress) }),
  };
}
