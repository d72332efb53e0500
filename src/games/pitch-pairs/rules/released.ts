// The first release had twenty steps, passed by turns alone. Its plays say how far a child had come,
// but trial and error could win them, so they pass only lessons.
import type { Result } from '../../../core/marks.ts';
import { LEVELS, type BoardInstrument, type PitchOptions } from './board.ts';
import { parTurns } from './par.ts';
import { indexOfStep, PATH_STEPS, stepAt } from './steps.ts';

/** The ids of each board, in order. Its first id is a step of today's path and stands for them all. */
const BOARDS: Readonly<Record<string, readonly BoardInstrument[]>> = {
  'two-coloured': ['trumpet'],
  'three-coloured': ['trumpet', 'piano'],
  'three-half-blank': ['piano', 'flute'],
  'four-half-blank': ['flute', 'harp'],
  'four-blank': ['harp', 'trumpet', 'piano'],
  'four-steps': ['piano', 'flute', 'harp'],
  'six-steps': ['harp', 'trumpet', 'flute', 'piano'],
  'six-semitones': ['piano', 'flute', 'trumpet'],
};

interface ReleasedStep {
  readonly id: string;
  readonly instrument: BoardInstrument;
  /** Where its board is on today's path. */
  readonly index: number;
}

const RELEASED: readonly ReleasedStep[] = Object.entries(BOARDS).flatMap(([board, instruments]) =>
  instruments.map((instrument) => ({
    id: `${board}-${instrument}`,
    instrument,
    index: indexOfStep(`${board}-${instruments[0] ?? ''}`),
  })),
);

/** The most turns that were a success, as a multiple of par. */
const MOST_FOR_SUCCESS = 1.6;
const SUCCESSES_TO_PASS = 2;

export const releasedStep = (id: string | null): ReleasedStep | undefined =>
  RELEASED.find((each) => each.id === id);

/** Of a game with no questions after it. `options.level` is the easiest that was used. */
export function releasedResult(options: PitchOptions, turns: number, isWon: boolean): Result {
  const released = releasedStep(options.step);
  if (!released) return {};
  const { id, board, isLesson } = stepAt(released.index);
  if (board.pairs !== options.pairs || board.spacing !== options.spacing) return {};
  const par = parTurns(board.pairs);
  const tookHelp = LEVELS.indexOf(options.level) < LEVELS.indexOf(board.level);
  const isSuccess = isWon && !tookHelp && turns <= par * MOST_FOR_SUCCESS;
  return {
    step: id,
    ...(isSuccess && isLesson && { grade: 'good' }),
    measure: {
      releasedStep: RELEASED.indexOf(released),
      success: Number(isSuccess),
      flawless: Number(isSuccess && turns <= Math.ceil(par)),
    },
  };
}

/** The index on today's path of the furthest step that the first release could have opened. */
export function releasedPlace(results: readonly Result[]): number {
  const tallies = RELEASED.map(() => ({ successes: 0, flawless: 0 }));
  let reached = 0;
  for (const { measure } of results) {
    if (measure?.releasedStep === undefined) continue;
    const { releasedStep: number, success = 0, flawless = 0 } = measure;
    const tally = tallies[number];
    if (!tally) continue;
    tally.successes += success;
    tally.flawless += flawless;
    // Flawless play skipped a step that only changed the instrument.
    const skips =
      tally.flawless >= SUCCESSES_TO_PASS &&
      RELEASED[number]?.index === RELEASED[number + 1]?.index;
    const ahead = skips ? 2 : Number(tally.successes >= SUCCESSES_TO_PASS);
    reached = Math.max(reached, number + ahead);
  }
  return RELEASED[reached]?.index ?? PATH_STEPS.findIndex(({ tunes }) => tunes);
}
