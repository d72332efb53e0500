// Where a child stands on the ladder, and what they play next. Marks and whole plays both serve.
import type { Result } from '../../../core/marks.ts';
import type { Learner } from '../../../core/records.ts';
import { placeOnLadder, type LadderPlace } from '../../../learning/ladder.ts';
import { practise, type UpDownOptions } from './options.ts';
import { indexOfStep, OLDER_START, OPENS_CHECK, stepAt, STEPS } from './steps.ts';

/** From this age a child needs no lessons in which the picture always shows. */
const OLDER_AGE = 7;

/** Past the last step, moves start no wider than this many times the child's threshold. */
const THRESHOLDS_AT_TOP = 4;
const CHECKS_POOLED = 3;
const STRETCH_NARROWS = 0.8;
const NARROWEST_CENTS = 5;

/** The first play settles the start, so an age that is given later moves nobody. */
export function startOf(results: readonly Result[], learner?: Learner): number {
  const older = indexOfStep(OLDER_START.id);
  const first = results.find(({ step }) => indexOfStep(step ?? '') >= 0)?.step;
  if (first) return Math.min(indexOfStep(first), older);
  return (learner?.age ?? 0) >= OLDER_AGE ? older : 0;
}

export const placeOf = (results: readonly Result[], learner?: Learner): LadderPlace =>
  placeOnLadder(STEPS, results, startOf(results, learner));

export const isCheckOpen = (results: readonly Result[]): boolean =>
  placeOf(results).passedByEar >= indexOfStep(OPENS_CHECK.id);

function gapPastTheTop(lastGap: number, stretch: number, results: readonly Result[]): number {
  const latest = results.flatMap(({ measure }) => measure?.thresholdCents ?? []);
  // The widest of the latest few, so that one lucky check cannot make the game too hard.
  const threshold = latest.length > 0 ? Math.max(...latest.slice(-CHECKS_POOLED)) : Infinity;
  const gap = Math.min(lastGap, THRESHOLDS_AT_TOP * threshold) * STRETCH_NARROWS ** stretch;
  return Math.max(NARROWEST_CENTS, Math.round(gap));
}

/** The ladder's next play, or else the step at `index`, in the form that is due. */
export function optionsOnLadder(
  results: readonly Result[],
  learner?: Learner,
  index?: number,
): UpDownOptions {
  const { next, finished, stretch } = placeOf(results, learner);
  const step = stepAt(index ?? next.index);
  const isPastTheTop = finished && step === STEPS.at(-1);
  return {
    ...practise(step.id),
    isHelped: next.kind === 'helped' && step === stepAt(next.index),
    gapCents: isPastTheTop ? gapPastTheTop(step.gapCents, stretch, results) : null,
  };
}
