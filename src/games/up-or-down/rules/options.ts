import * as v from 'valibot';
import { readOption, type RouteOptions } from '../../../core/game-rules.ts';
import { AmountSchema } from '../../../core/records.ts';
import { DIRECTION_CHECK } from '../../../ear/checks.ts';
import { placeOnLadder } from '../../../ear/ladder.ts';
import { directionProgress, type UpDownPlay } from './log.ts';
import { spanOf } from './shapes.ts';
import {
  FIRST_STEP,
  indexOfStep,
  OPENS_CHECK,
  stepAt,
  STEPS,
  UP_DOWN,
  type Task,
} from './steps.ts';

const MODES = ['practice', 'check'] as const;

/** A wider tune would stretch its one recording too far. */
const WIDEST_TUNE_CENTS = 1200;
const HELP_WIDENS = 1.5;

/** Past the last step, moves start no wider than this many times the child's threshold. */
const THRESHOLDS_AT_TOP = 4;
const STRETCH_NARROWS = 0.8;
const NARROWEST_CENTS = 5;

export const UpDownOptionsSchema = v.object({
  mode: v.picklist(MODES),
  /** The check ignores the rest. */
  step: v.picklist(STEPS.map(({ id }) => id)),
  isHelped: v.boolean(),
  /** Takes the place of the last step's gap once that step is passed. */
  gapCents: v.nullable(v.pipe(AmountSchema, v.gtValue(0), v.maxValue(WIDEST_TUNE_CENTS))),
});
export type UpDownOptions = v.InferOutput<typeof UpDownOptionsSchema>;

const practise = (step: string): UpDownOptions => ({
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

function gapPastTheTop(lastGap: number, stretch: number, plays: readonly UpDownPlay[]): number {
  const threshold = directionProgress(plays).latest?.cents ?? Infinity;
  const gap = Math.min(lastGap, THRESHOLDS_AT_TOP * threshold) * STRETCH_NARROWS ** stretch;
  return Math.max(NARROWEST_CENTS, Math.round(gap));
}

/** The ladder's next play, or else the step at `index`, in the form that is due. */
export function optionsOnLadder(plays: readonly UpDownPlay[], index?: number): UpDownOptions {
  const { next, finished, stretch } = placeOnLadder(STEPS, plays);
  const step = stepAt(index ?? next.index);
  const isPastTheTop = finished && step === STEPS.at(-1);
  return {
    ...practise(step.id),
    isHelped: next.kind === 'helped' && step === stepAt(next.index),
    gapCents: isPastTheTop ? gapPastTheTop(step.gapCents, stretch, plays) : null,
  };
}

export const isCheckOpen = (plays: readonly UpDownPlay[]): boolean =>
  placeOnLadder(STEPS, plays).passedByEar >= indexOfStep(OPENS_CHECK.id);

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
