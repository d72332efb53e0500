import * as v from 'valibot';
import { readOption, type RouteOptions } from '../../../core/game-rules.ts';
import { AmountSchema } from '../../../core/records.ts';
import { DIRECTION_CHECK } from '../../../learning/checks.ts';
import { spanOf } from './shapes.ts';
import { FIRST_STEP, indexOfStep, stepAt, STEPS, UP_DOWN, type Task } from './steps.ts';

const MODES = ['practice', 'check'] as const;

/** A wider tune would stretch its one recording too far. */
const WIDEST_TUNE_CENTS = 1200;
const HELP_WIDENS = 1.5;
const MOST_CHOICES = 4;

export const UpDownOptionsSchema = v.object({
  mode: v.picklist(MODES),
  /** The check ignores the rest. */
  step: v.picklist(STEPS.map(({ id }) => id)),
  isHelped: v.boolean(),
  /** Takes the place of the last step's gap once that step is passed. */
  gapCents: v.nullable(v.pipe(AmountSchema, v.gtValue(0), v.maxValue(WIDEST_TUNE_CENTS))),
});
export type UpDownOptions = v.InferOutput<typeof UpDownOptionsSchema>;

export const practise = (step: string): UpDownOptions => ({
  mode: 'practice',
  step,
  isHelped: false,
  gapCents: null,
});

/** A step is named by its id, or by its number on the map. */
export function readOptions(route: RouteOptions): UpDownOptions {
  const step = STEPS.find(({ id }, index) => [id, String(index + 1)].includes(route.step ?? ''));
  return { ...practise((step ?? FIRST_STEP).id), mode: readOption(route.mode, MODES, 'practice') };
}

const CHECK: Task = {
  shapes: UP_DOWN,
  gapCents: DIRECTION_CHECK.firstGapCents,
  demonstrates: true,
};

/** The widest gap at which all of a task's tunes fit. */
export const widestGap = ({ shapes }: Task): number =>
  WIDEST_TUNE_CENTS / Math.max(...shapes.map(spanOf));

export function taskOf({ mode, step, isHelped, gapCents }: UpDownOptions): Task {
  if (mode === 'check') return CHECK;
  const task = stepAt(indexOfStep(step));
  if (!isHelped) return { ...task, gapCents: gapCents ?? task.gapCents };
  const widened = Math.min(task.gapCents * HELP_WIDENS, widestGap(task));
  return { ...task, gapCents: widened, picture: 'half', demonstrates: true };
}

export const choiceCount = ({ shapes }: Task): number => Math.min(shapes.length, MOST_CHOICES);

/** A play's length, and the misses that a win allows. By ear, luck wins 1.1% of plays at most. */
export function passMark(task: Task): { questions: number; misses: number } {
  if (task.picture) return { questions: 8, misses: 2 };
  const choices = choiceCount(task);
  return choices === 2 ? { questions: 13, misses: 2 } : { questions: 10, misses: choices - 1 };
}
