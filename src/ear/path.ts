// A child's place on the listening path, worked out from the log of plays alone.
import {
  boardNotes,
  LEVELS,
  type Board,
  type PitchOptions,
  type PitchPlay,
} from '../core/pitch-board.ts';
import { findMixUps } from './mix-ups.ts';
import { parTurns } from './par.ts';
import { PATH_STEPS } from './path-steps.ts';

export interface PathPlace {
  /** The index of the step to play now. */
  readonly step: number;
  /** The highest index ever reached. */
  readonly furthest: number;
  /** Whether the last step was ever passed. */
  readonly finished: boolean;
}

const SUCCESSES_TO_PASS = 2;
const STRUGGLES_TO_EASE = 2;
const FLAWLESS_TO_SKIP = 4;

/** Turns, as multiples of par. */
const MOST_FOR_SUCCESS = 1.6;
const MOST_WITHOUT_STRUGGLE = 2.2;

const LAST_STEP = PATH_STEPS.length - 1;
const STEPS_BY_ID = new Map(PATH_STEPS.map(({ id, board }, index) => [id, { index, board }]));

type Grade = 'flawless' | 'success' | 'middling' | 'struggle';

function gradeOf({ outcome, options, detail }: PitchPlay, board: Board): Grade {
  const tookHelp = LEVELS.indexOf(options.level) < LEVELS.indexOf(board.level);
  if (outcome === 'abandoned' || tookHelp) return 'struggle';
  const turns = detail.flips.length / 2;
  const par = parTurns(board.pairs);
  if (turns <= Math.ceil(par)) return 'flawless';
  if (turns <= par * MOST_FOR_SUCCESS) return 'success';
  return turns <= par * MOST_WITHOUT_STRUGGLE ? 'middling' : 'struggle';
}

/** The step that a play was an attempt at, unless its id is unknown or its board was changed. */
function stepOf({ options }: PitchPlay): { index: number; board: Board } | undefined {
  const step = options.step === null ? undefined : STEPS_BY_ID.get(options.step);
  const isSameBoard = step?.board.pairs === options.pairs && step.board.spacing === options.spacing;
  return isSameBoard ? step : undefined;
}

/** Whether two steps differ in nothing but their instrument. */
function areAsHard(first: number, second: number): boolean {
  const [a, b] = [PATH_STEPS[first]?.board, PATH_STEPS[second]?.board];
  return a?.level === b?.level && a?.pairs === b?.pairs && a?.spacing === b?.spacing;
}

/** Another instrument is no relief, so easing goes back to a board that is really easier. */
function easierStep(step: number): number {
  let easier = step;
  while (easier > 0 && areAsHard(easier, step)) easier--;
  return easier;
}

/** Passes over instruments already done, or over one new step that is no harder than this one. */
function stepAfter(passed: number, furthest: number, isTooEasy: boolean): number {
  let next = passed + 1;
  while (next < furthest && areAsHard(next, next + 1)) next++;
  if (isTooEasy && areAsHard(passed, next)) next++;
  return Math.min(next, LAST_STEP);
}

/** Plays come oldest first. */
export function placeOnPath(plays: readonly PitchPlay[]): PathPlace {
  let [step, furthest, finished] = [0, 0, false];
  let [struggles, flawlessInARow] = [0, 0];
  // Kept by step, because a child who was eased back may go on trying the harder one.
  const successes = new Map<number, number>();

  const moveTo = (index: number): void => {
    step = index;
    furthest = Math.max(furthest, index);
    struggles = 0;
    successes.clear();
  };

  for (const play of plays) {
    const played = stepOf(play);
    if (!played || played.index < step) continue;
    const { index, board } = played;
    // Two devices' logs, once merged, can replay to less than was reached on either.
    furthest = Math.max(furthest, index);

    const grade = gradeOf(play, board);
    flawlessInARow = grade === 'flawless' ? flawlessInARow + 1 : 0;
    if (grade === 'struggle') {
      successes.delete(index);
      if (index === step && ++struggles >= STRUGGLES_TO_EASE) moveTo(easierStep(step));
    } else if (grade !== 'middling') {
      struggles = 0;
      const count = (successes.get(index) ?? 0) + 1;
      successes.set(index, count);
      if (count < SUCCESSES_TO_PASS) continue;
      finished ||= index === LAST_STEP;
      moveTo(stepAfter(index, furthest, flawlessInARow >= FLAWLESS_TO_SKIP));
    }
  }
  return { step, furthest, finished };
}

/** The options of the step at an index, bringing back the surest mix-up that its board can hold. */
export function optionsForStep(index: number, plays: readonly PitchPlay[]): PitchOptions {
  const step = PATH_STEPS[index];
  if (!step) throw new RangeError(`The listening path has no step ${index}`);
  const mixUp = findMixUps(plays).find(({ notes }) =>
    notes.every((note) => boardNotes(step.board, notes).includes(note)),
  );
  return { ...step.board, step: step.id, revisit: [...(mixUp?.notes ?? [])] };
}
