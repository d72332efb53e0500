// How a game went, and what is logged of it.
import type { Outcome, PlayRecord } from '../../../core/game-rules.ts';
import type { Grade } from '../../../core/records.ts';
import { recordRound } from '../../../learning/round.ts';
import { isCleared, turnsTaken } from '../../pairs/rules/table.ts';
import { boardId, LEVELS, perfectMemoryTurns, type FlipLog, type PitchOptions } from './board.ts';
import { stepOf } from './cards.ts';
import { findsNeeded, foundIn, isOver, missedIn, SCALE, standardAnswers } from './quiz.ts';
import type { PitchState } from './state.ts';

const STARS: Record<Grade, number> = { flawless: 3, good: 3, fair: 2, struggle: 1 };

const isQuick = ({ table, options }: PitchState): boolean =>
  turnsTaken(table) <= perfectMemoryTurns(options.pairs);

/** The questions decide. Turns and extra colours only keep a win from being flawless. */
export function gradeOf(state: PitchState): Grade | undefined {
  const { options, easiestLevel, table, quiz } = state;
  if (!isCleared(table) || (quiz && !isOver(quiz, options))) return undefined;
  const share = quiz ? foundIn(quiz) / findsNeeded(options) : 1;
  if (share < 1) return share >= 2 / 3 ? 'fair' : 'struggle';
  const { level } = stepOf(options)?.board ?? options;
  const tookHelp = LEVELS.indexOf(easiestLevel) < LEVELS.indexOf(level);
  return !tookHelp && isQuick(state) && !(quiz && missedIn(quiz) > 0) ? 'flawless' : 'good';
}

export function outcomeOf(state: PitchState): Outcome | undefined {
  const { table, options, quiz } = state;
  const grade = gradeOf(state);
  if (!grade) return undefined;
  const result = STARS[grade] === 3 ? 'won' : 'done';
  // A round is made as hard as the child can bear, so it has nothing to beat and nothing to lose.
  if (options.mode) return { result, score: null, stars: 3 };
  // Few turns are no best if the questions then show that they were luck.
  if (result === 'done') return { result, score: null, stars: STARS[grade] };
  const turns = turnsTaken(table);
  const stars = quiz || isQuick(state) ? 3 : turns <= 3 * options.pairs ? 2 : 1;
  return { result, score: { value: turns, better: 'lower' }, stars };
}

/** The instruments take turns on the path, so a step has one best score for them all. */
export const levelOf = (options: PitchOptions): string =>
  options.mode ?? (options.step === null ? boardId(options) : `${options.level}:${options.step}`);

export function recordOf(state: PitchState): PlayRecord<PitchOptions, FlipLog> | undefined {
  const { easiestLevel, table, colourShown, replays, quiz } = state;
  const { deck, flips } = table;
  if (flips.length === 0) return undefined;
  const options = { ...state.options, level: easiestLevel };
  const [{ step, from = null }, grade] = [options, gradeOf(state)];
  const record = {
    options,
    level: levelOf(options),
    ...(step !== null && { step, ...(grade && { grade }) }),
    detail: { deck, flips, colourShown, replays },
  };
  if (!quiz) return record;
  const facesAt = (card: 'sought' | 'chosen'): number[] =>
    quiz.answers.map((answer) => answer.cards[answer[card]] ?? 0);
  const measured = recordRound(SCALE, from, standardAnswers(options, quiz));
  return {
    ...record,
    ...measured,
    measure: { found: foundIn(quiz), missed: missedIn(quiz), ...measured.measure },
    detail: { ...record.detail, sought: facesAt('sought'), chosen: facesAt('chosen') },
  };
}
