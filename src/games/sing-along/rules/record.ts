// What a play comes to: its grade, its stars and what is kept of it.
import type { Outcome, PlayRecord } from '../../../core/game-rules.ts';
import { CENTS_PER_SEMITONE } from '../../../music/pitch.ts';
import type { Grade } from '../../../core/records.ts';
import { isWin } from '../../../learning/ladder.ts';
import { recordRound } from '../../../learning/round.ts';
import { scale, taskOf, type SingOptions } from './options.ts';
import { rangeAfterNotes, rangeAfterSwoops, widened, type Range, type SungNote } from './range.ts';
import {
  isComplete,
  isFinished,
  notesMatched,
  triesAt,
  type SingLog,
  type SingState,
} from './state.ts';
import { isByEar } from './steps.ts';
import { perchesFor } from './tunes.ts';
import { centsOff, median } from './voice.ts';

/** Five notes of eight. */
const GOOD_SHARE = 0.62;
const STRUGGLE_SHARE = 0.3;
const STARS: Record<Grade, number> = { flawless: 3, good: 3, fair: 2, struggle: 1 };
const FEWEST_NOTES_MEASURED = 3;

/** Nothing for a play that ended in silence. By ear, a note that was steered to does not count. */
function gradeOf(state: SingState): Grade | undefined {
  if (!isComplete(state)) return undefined;
  const task = taskOf(state.options);
  const perches = state.tunes.flatMap((tune) => perchesFor(task, tune)).length;
  const share = (counted: 'notes' | 'atOnce'): number =>
    state.tunes.reduce((sum, _, tune) => sum + (triesAt(state, tune)[0]?.[counted] ?? 0), 0) /
    perches;
  if (share('atOnce') === 1) return 'flawless';
  const right = share(isByEar(task) ? 'atOnce' : 'notes');
  return right >= GOOD_SHARE ? 'good' : right < STRUGGLE_SHARE ? 'struggle' : 'fair';
}

/** The first note that the child held for each tune. */
function firstNotes(state: SingState): SungNote[] {
  if (taskOf(state.options).kind !== 'notes') return [];
  return state.tunes.flatMap(({ notes: [note] }, tune) => {
    const cents = triesAt(state, tune)[0]?.centsOff[0];
    if (!note || cents === undefined) return [];
    return [{ asked: note.pitch, sung: note.pitch + cents / CENTS_PER_SEMITONE }];
  });
}

/** How far the voice usually was from the note, and the same with its sign: below 0 it tends flat. */
const measureOf = ({ centsOff }: SingLog): Record<string, number> => ({
  centsOff: median(centsOff.map(Math.abs)),
  centsSharp: median(centsOff),
});

function rangeFound(state: SingState, grade: Grade | undefined): Range | undefined {
  const { options, range, tries } = state;
  const task = taskOf(options);
  if (!grade || !options.findsRange) return undefined;
  if (grade === 'flawless' && isByEar(task)) return widened(range);
  if (task.kind === 'notes') return rangeAfterNotes(range, firstNotes(state));
  const swoops = tries.flatMap(({ centsOff: [low, high] }): Range[] =>
    low === undefined || high === undefined
      ? []
      : [[range[0] + low / CENTS_PER_SEMITONE, range[1] + high / CENTS_PER_SEMITONE]],
  );
  return swoops.length > 1 ? rangeAfterSwoops(range, swoops) : undefined;
}

export function outcome(state: SingState): Outcome | undefined {
  if (!isFinished(state)) return undefined;
  const grade = gradeOf(state);
  // A round only measures, so finishing it earns all that there is.
  if (grade && state.options.mode === 'round') return { result: 'done', score: null, stars: 3 };
  const stars = grade ? STARS[grade] : Number(notesMatched(state) > 0);
  return { result: isWin(grade) ? 'won' : 'done', score: null, stars };
}

export function record(state: SingState): PlayRecord<SingOptions, SingLog> | undefined {
  const { options, tries } = state;
  if (tries.length === 0 && !isFinished(state)) return undefined;
  const notes = firstNotes(state);
  const detail = {
    asked: notes.map(({ asked }) => asked),
    centsOff: notes.map(({ asked, sung }) => centsOff(sung, asked)),
  };
  const task = taskOf(options);
  const isStandard = task.kind === 'notes' && task.tune === 'one' && task.isByEar;
  const values = isStandard ? detail.centsOff.map(Math.abs) : [];
  const round = recordRound(scale, options.start, { values });
  const isMeasured = isByEar(task) && notes.length >= FEWEST_NOTES_MEASURED;
  const grade = gradeOf(state);
  const voiceRange = rangeFound(state, grade);
  return {
    options,
    level: options.mode === 'practice' ? options.step : options.mode,
    detail,
    ...(options.mode === 'practice' && grade && { step: options.step, grade }),
    ...round,
    ...(isMeasured && { measure: { ...measureOf(detail), ...round.measure } }),
    ...(voiceRange && { learnt: { voiceRange } }),
  };
}
