import * as v from 'valibot';
import type { RouteOptions } from '../../../core/game-rules.ts';
import { isYoung } from '../../../core/growing.ts';
import { CountSchema, type Learner } from '../../../core/records.ts';
import type { Attempt } from '../../../learning/ladder.ts';
import { roundStart, RoundStartSchema } from '../../../learning/round.ts';
import { errorOf } from '../../../learning/scale.ts';
import {
  plainStep,
  readStep,
  stepAt,
  YOUNG_SECONDS,
  type LadderGame,
} from '../../../listening/rules/ladder-game.ts';
import { STEP_IDS, STEPS, type SingStep, type Task } from './steps.ts';

export const SingOptionsSchema = v.object({
  /** `match` is five single notes within 50 cents. A `round` is single notes, to measure the voice. */
  mode: v.picklist(['practice', 'match', 'round']),
  /** Off the ladder it only sets the scenery. */
  step: v.picklist(STEP_IDS),
  /** The window for this child, if not the step's own. */
  cents: v.nullish(v.pipe(v.number(), v.minValue(1)), null),
  /** The most turns that are scored, if the play must be short. */
  turns: v.nullish(v.pipe(CountSchema, v.minValue(1)), null),
  start: v.optional(RoundStartSchema, null),
  /** A link with a seed deals alike for all, so its play must not replace a child's own range. */
  findsRange: v.boolean(),
});
export type SingOptions = v.InferOutput<typeof SingOptionsSchema>;

/** A voice that takes no notice of notes within a fifth is usually this many cents off. */
export const scale = errorOf(200);

const ONE_NOTE = { kind: 'notes', tune: 'one', cents: 50, isByEar: true } as const;
/** In doublings: a window twice the usual error holds about four notes in five. */
const ROUND_EASE = 1;
/** About what a good choir manages. */
const NARROWEST_CENTS = 25;
const OLDER_SECONDS = 90;
const SKIPS_GAMES_FROM_AGE = 8;
const MATCH_TUNES = 5;
/** What a short play keeps for first tries. The rest of its turns are second tries. */
const FIRST_TRIES = 0.75;

/** The tunes in a whole play, and the seconds that a turn takes when it goes badly. */
// prettier-ignore
const PACES = {
  sound: [4, 5], hold: [4, 8], swoop: [4, 8],
  one: [8, 7.5], long: [8, 8.5], cuckoo: [6, 8], leap: [6, 8], step: [6, 8],
  three: [6, 9.5], four: [6, 11], song: [4, 14],
} as const;
const TUNES_IN_VIEW = 5;

const paceOf = (task: Task): readonly [number, number] =>
  PACES[task.kind === 'notes' ? task.tune : task.kind];

export function taskOf({ mode, step, cents }: SingOptions): Task {
  if (mode === 'match') return ONE_NOTE;
  const task = mode === 'round' ? ONE_NOTE : stepAt(STEPS, STEP_IDS.indexOf(step)).task;
  return task.kind === 'notes' && cents ? { ...task, cents } : task;
}

export function tuneCount(options: SingOptions): number {
  if (options.mode === 'match') return MATCH_TUNES;
  const task = taskOf(options);
  const whole = task.kind === 'notes' && !task.isByEar ? TUNES_IN_VIEW : paceOf(task)[0];
  const share = options.mode === 'round' ? 1 : FIRST_TRIES;
  return Math.min(whole, Math.ceil(share * (options.turns ?? Infinity)));
}

const windowOf = (cents: number): number =>
  Math.round(Math.max(NARROWEST_CENTS, scale.askable(cents)));

const turnsFor = (task: Task, learner: Learner): number =>
  Math.floor((isYoung(learner) ? YOUNG_SECONDS : OLDER_SECONDS) / paceOf(task)[1]);

export const ladder: LadderGame<SingOptions, SingStep> = {
  steps: STEPS,
  scale,
  startAt: (age) => (age < SKIPS_GAMES_FROM_AGE ? 0 : STEP_IDS.indexOf('one-in-view')),
  optionsFor: ({ step, value, child }) => ({
    mode: 'practice',
    step: step.id,
    cents: child && value ? windowOf(value) : null,
    turns: child ? turnsFor(step.task, child.learner) : null,
    start: child ? roundStart(scale, child.marks) : null,
    findsRange: true,
  }),
  roundFor: (start, { place, learner }) => ({
    mode: 'round',
    step: stepAt(STEPS, place.step).id,
    cents: windowOf(start ? scale.valueAt(start[0] + ROUND_EASE) : Infinity),
    turns: turnsFor(ONE_NOTE, learner),
    start,
    findsRange: true,
  }),
  // A turn that goes well is so much shorter that it pays for the second tries.
  secondsOf: (options) => Math.round(tuneCount(options) * paceOf(taskOf(options))[1]),
};

export const asMatch = (options: SingOptions): SingOptions => ({
  ...options,
  mode: 'match',
  cents: null,
  turns: null,
});

export function readOptions(
  route: RouteOptions,
  plays: readonly Attempt[],
  learner: Learner,
): SingOptions {
  const atStep = readStep(ladder, route, plays, learner) ?? plainStep(ladder, 0);
  const options = { ...atStep, findsRange: route.seed === undefined };
  return route.mode === 'match' ? asMatch(options) : options;
}
