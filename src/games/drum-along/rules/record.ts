// What a play comes to: its grade, its stars and what is kept of it.
import type { Outcome, PlayRecord } from '../../../core/game-rules.ts';
import { mean } from '../../../core/maths.ts';
import type { Grade } from '../../../core/records.ts';
import { isWin } from '../../../learning/ladder.ts';
import { recordRound, wasHeard } from '../../../learning/round.ts';
import { inColumns } from '../../../listening/rules/log.ts';
import { isHalfPlay, scale, taskOf, type DrumOptions } from './options.ts';
import { isOver, type DrumLog, type DrumState } from './state.ts';
import { THE_BEAT } from './steps.ts';

/** Both songs of two, two of three, three rhythms of four, or four of five. */
const GOOD_SHARE = 0.65;
const STARS: Record<Grade, number> = { flawless: 3, good: 3, fair: 2, struggle: 1 };

/** Nothing for a play in which the drum was never touched. */
function gradeOf(state: DrumState): Grade | undefined {
  const { results } = state;
  if (!isOver(state) || results.every(({ taps }) => taps === 0)) return undefined;
  const share = mean(results.map(({ kept }) => Number(kept)));
  if (share === 1) return 'flawless';
  return share >= GOOD_SHARE ? 'good' : share > 0 ? 'fair' : 'struggle';
}

export function outcome(state: DrumState): Outcome | undefined {
  if (!isOver(state)) return undefined;
  const grade = gradeOf(state);
  if (!grade) return { result: 'done', score: null, stars: 0 };
  // A round only measures, and free banging asks for nothing, so neither is won or lost.
  if (state.options.mode === 'round' || taskOf(state.options).kind === 'bang')
    return { result: 'done', score: null, stars: 3 };
  return { result: isWin(grade) ? 'won' : 'done', score: null, stars: STARS[grade] };
}

export function record(state: DrumState): PlayRecord<DrumOptions, DrumLog> | undefined {
  const { options, results, taps } = state;
  if (results.length === 0 && taps.length === 0) return undefined;
  const task = taskOf(options);
  const isStandard =
    task.kind === 'beat' && task.tempos === THE_BEAT.tempos && task.partner === undefined;
  const values = isStandard ? results.flatMap(({ errorsMs }) => errorsMs) : [];
  const grade = gradeOf(state);
  const measured = recordRound(scale, options.start, { values });
  // Keeping every song leaves no doubt of a child whose beat is already known to be steady.
  const isSure = grade === 'flawless' && task.kind === 'beat' && wasHeard(scale, options.start);
  const worth = isSure ? 2 : isHalfPlay(options) && 0.5;
  return {
    options,
    level: options.mode === 'practice' ? options.step : options.mode,
    detail: inColumns(results, ['kept', 'taps']),
    ...(options.mode === 'practice' && grade && { step: options.step, grade }),
    ...measured,
    ...(worth && { measure: { ...measured.measure, worth } }),
  };
}
