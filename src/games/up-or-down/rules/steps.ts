import type { LadderStep } from '../../../learning/ladder.ts';
import { SHAPES, type Shape } from './shapes.ts';

/** What a play asks. */
export interface Task {
  /** The tunes to tell apart. Where there are more than four, a play is dealt four of them. */
  readonly shapes: readonly Shape[];
  /** The size of each move. */
  readonly gapCents: number;
  /** How often the hill is in view while the tune plays. Otherwise it shows after the answer. */
  readonly picture?: 'always' | 'half';
  /** A glide, one note much louder, a long silence between notes, or short notes. */
  readonly manner?: 'glide' | 'loud' | 'pause' | 'quick';
  /** The play opens by showing each tune with its picture. */
  readonly demonstrates?: boolean;
}

export type Step = LadderStep & Task;

export const UP_DOWN: readonly Shape[] = ['u', 'd'];
const LEVEL: readonly Shape[] = ['u', 's', 'd'];
const STAIRS: readonly Shape[] = ['uu', 'dd'];
const ARCHES: readonly Shape[] = ['ud', 'du'];
const THREE: readonly Shape[] = ['uu', 'ud', 'du', 'dd'];
const THREE_LEVEL: readonly Shape[] = ['us', 'su', 'sd', 'ds'];
const FOUR: readonly Shape[] = ['uuu', 'udu', 'dud', 'ddd'];
const FOUR_TURNS: readonly Shape[] = ['uud', 'udd', 'duu', 'ddu'];
const ANY_FOUR = SHAPES.filter(({ length }) => length === 3);

const step = (
  id: string,
  shapes: readonly Shape[],
  gapCents: number,
  rest: Partial<Step> = {},
): Step => ({ id, shapes, gapCents, hasHelp: !rest.isLesson, ...rest });

const lesson = { isLesson: true, demonstrates: true };

export const FIRST_STEP = step('glide-seen', UP_DOWN, 1200, {
  ...lesson,
  picture: 'always',
  manner: 'glide',
});

export const OLDER_START = step('two-half-seen', UP_DOWN, 1200, { ...lesson, picture: 'half' });

/** Passing this shows that the child knows the two pictures by ear, which the check relies on. */
export const OPENS_CHECK = step('two-1200', UP_DOWN, 1200);

/** Wide shapes come before narrow gaps, so that a young ear has far to go before it must wait. */
export const STEPS: readonly Step[] = [
  FIRST_STEP,
  step('two-seen', UP_DOWN, 1200, { ...lesson, picture: 'always' }),
  OLDER_START,
  step('glide-1200', UP_DOWN, 1200, { manner: 'glide' }),
  OPENS_CHECK,

  step('two-900', UP_DOWN, 900),
  step('two-700', UP_DOWN, 700),
  step('loud-700', UP_DOWN, 700, { manner: 'loud' }),
  step('glide-500', UP_DOWN, 500, { manner: 'glide' }),
  step('two-500', UP_DOWN, 500),

  step('level-500', LEVEL, 500, { demonstrates: true }),
  step('pause-500', UP_DOWN, 500, { manner: 'pause' }),
  step('stairs-300', STAIRS, 300, { demonstrates: true }),
  step('two-400', UP_DOWN, 400),
  step('arches-700', ARCHES, 700, { demonstrates: true }),
  step('arches-400', ARCHES, 400),

  step('two-300', UP_DOWN, 300),
  step('three-500', THREE, 500),
  step('three-level-500', THREE_LEVEL, 500, { demonstrates: true }),
  step('three-300', THREE, 300),
  step('two-200', UP_DOWN, 200),

  step('four-400', FOUR, 400, { demonstrates: true }),
  step('turns-400', FOUR_TURNS, 400),
  step('two-150', UP_DOWN, 150),
  step('three-200', THREE, 200),
  step('any-300', ANY_FOUR, 300),
  step('two-100', UP_DOWN, 100),

  step('quick-300', ANY_FOUR, 300, { manner: 'quick' }),
  step('two-70', UP_DOWN, 70),
  step('any-200', ANY_FOUR, 200),
  step('two-50', UP_DOWN, 50),
  step('any-100', ANY_FOUR, 100),
];

export const stepAt = (index: number): Step => STEPS[index] ?? FIRST_STEP;

export const indexOfStep = (id: string): number => STEPS.findIndex((each) => each.id === id);
