import { STANDARD } from '../../../learning/ladder.ts';
import type { QuizStep } from '../../../listening/rules/quiz/quiz.ts';
import { SHAPES, spanOf, type Shape } from './shapes.ts';

/** What a play asks. */
export interface Task {
  /** The tunes to tell apart. Where there are more than four, a play is dealt four of them. */
  readonly shapes: readonly Shape[];
  /** The size of each move, in cents. */
  readonly value: number;
  /** How often the hill is in view while the tune plays. Otherwise it shows after the answer. */
  readonly picture?: 'always' | 'half';
  /** A glide, one note much louder, a long silence between notes, or short notes. */
  readonly manner?: 'glide' | 'loud' | 'pause' | 'quick';
}

export type GoatStep = QuizStep & Task;

/** A wider tune would stretch its one recording too far. */
export const WIDEST_CENTS = 1200;

/** The widest gap at which all of a task's tunes fit. */
export const widestGap = ({ shapes }: Task): number =>
  WIDEST_CENTS / Math.max(...shapes.map(spanOf));

const UP_DOWN: readonly Shape[] = ['u', 'd'];

/** The standard question: which way two notes go. */
export const TWO_NOTES: Task = { shapes: UP_DOWN, value: WIDEST_CENTS };

type Rest = Partial<GoatStep>;

const ofKind =
  (kind: string, shapes: readonly Shape[], rest: Rest = {}) =>
  (value: number, more: Rest = {}): GoatStep => ({
    id: `${kind}-${value}`,
    kind,
    shapes,
    value,
    ...rest,
    ...more,
  });

const ANY_FOUR = SHAPES.filter(({ length }) => length === 3);

const two = ofKind('two', UP_DOWN, { kind: STANDARD });
const glide = ofKind('glide', UP_DOWN, { manner: 'glide' });
const arches = ofKind('arches', ['ud', 'du']);
const three = ofKind('three', ['uu', 'ud', 'du', 'dd']);
const any = ofKind('any', ANY_FOUR);
const lesson = (id: string, rest: Rest): GoatStep =>
  two(WIDEST_CENTS, { id, isLesson: true, ...rest });

/** Wide shapes come before narrow gaps, so that a young ear has far to go before it must wait. */
export const STEPS: readonly GoatStep[] = [
  lesson('glide-seen', { picture: 'always', manner: 'glide' }),
  lesson('two-seen', { picture: 'always' }),
  lesson('two-half-seen', { picture: 'half' }),
  glide(1200, { kind: STANDARD }),
  two(1200),

  two(900),
  two(700),
  ofKind('loud', UP_DOWN)(700, { manner: 'loud' }),
  glide(500),
  two(500),

  ofKind('level', ['u', 's', 'd'])(500),
  ofKind('pause', UP_DOWN)(500, { manner: 'pause' }),
  ofKind('stairs', ['uu', 'dd'])(300),
  two(400),
  arches(700),
  arches(400),

  two(300),
  three(500),
  ofKind('three-level', ['us', 'su', 'sd', 'ds'])(500),
  three(300),
  two(200),

  ofKind('four', ['uuu', 'udu', 'dud', 'ddd'])(400),
  ofKind('turns', ['uud', 'udd', 'duu', 'ddu'])(400),
  two(150),
  three(200),
  any(300),
  two(100),

  ofKind('quick', ANY_FOUR)(300, { manner: 'quick' }),
  two(70),
  any(200),
  two(50),
  any(100),
];

/** From seven a child needs no lessons in which the picture always shows. */
export const startAt = (age: number): number =>
  age < 7 ? 0 : STEPS.findIndex(({ picture }) => picture === 'half');
