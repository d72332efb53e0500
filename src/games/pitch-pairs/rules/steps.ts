import type { LadderStep } from '../../../ear/ladder.ts';
import type { Board } from './board.ts';

export interface PathStep extends LadderStep {
  readonly board: Board;
}

const step = (
  id: string,
  level: Board['level'],
  pairs: Board['pairs'],
  spacing: Board['spacing'],
  instrument: Board['instrument'],
): PathStep => ({
  id,
  board: { level, pairs, spacing, instrument },
  isLesson: level !== 'hard',
  hasHelp: level !== 'easy',
});

const areAsHard = (a: Board | undefined, b: Board): boolean =>
  a?.level === b.level && a.pairs === b.pairs && a.spacing === b.spacing;

/**
 * Each step changes one thing. The colours go while boards are still small, and boards stop at six
 * pairs, so that what grows harder is the listening and not the remembering.
 */
export const PATH_STEPS: readonly PathStep[] = [
  step('two-coloured-trumpet', 'easy', 2, 'wide', 'trumpet'),
  step('three-coloured-trumpet', 'easy', 3, 'wide', 'trumpet'),
  step('three-coloured-piano', 'easy', 3, 'wide', 'piano'),
  step('three-half-blank-piano', 'medium', 3, 'wide', 'piano'),
  step('three-half-blank-flute', 'medium', 3, 'wide', 'flute'),
  step('four-half-blank-flute', 'medium', 4, 'wide', 'flute'),
  step('four-half-blank-harp', 'medium', 4, 'wide', 'harp'),
  step('four-blank-harp', 'hard', 4, 'wide', 'harp'),
  step('four-blank-trumpet', 'hard', 4, 'wide', 'trumpet'),
  step('four-blank-piano', 'hard', 4, 'wide', 'piano'),
  step('four-steps-piano', 'hard', 4, 'steps', 'piano'),
  step('four-steps-flute', 'hard', 4, 'steps', 'flute'),
  step('four-steps-harp', 'hard', 4, 'steps', 'harp'),
  step('six-steps-harp', 'hard', 6, 'steps', 'harp'),
  step('six-steps-trumpet', 'hard', 6, 'steps', 'trumpet'),
  step('six-steps-flute', 'hard', 6, 'steps', 'flute'),
  step('six-steps-piano', 'hard', 6, 'steps', 'piano'),
  step('six-semitones-piano', 'hard', 6, 'semitones', 'piano'),
  step('six-semitones-flute', 'hard', 6, 'semitones', 'flute'),
  step('six-semitones-trumpet', 'hard', 6, 'semitones', 'trumpet'),
].map((each, index, all) => ({
  ...each,
  isVariation: areAsHard(all[index - 1]?.board, each.board),
}));

export const stepWithId = (id: string | null): PathStep | undefined =>
  PATH_STEPS.find((each) => each.id === id);

export function stepAt(index: number): PathStep {
  const found = PATH_STEPS[index];
  if (!found) throw new RangeError(`The listening path has no step ${index}`);
  return found;
}
