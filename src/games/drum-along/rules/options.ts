import * as v from 'valibot';
import { readOption, type RouteOptions } from '../../../core/game-rules.ts';
import { isYoung } from '../../../core/growing.ts';
import type { Mark } from '../../../core/marks.ts';
import type { Learner } from '../../../core/records.ts';
import { isWin, type Attempt } from '../../../learning/ladder.ts';
import { roundStart, RoundStartSchema } from '../../../learning/round.ts';
import { errorOf, type Scale } from '../../../learning/scale.ts';
import {
  plainStep,
  readStep,
  stepAt,
  type LadderGame,
} from '../../../listening/rules/ladder-game.ts';
import { STEP_IDS, STEPS, THE_BEAT, UNEVEN_RHYTHMS, type DrumStep, type Task } from './steps.ts';

export const DrumOptionsSchema = v.object({
  /** `beat` is three songs and `echo` five uneven rhythms. A `round` is `beat`, only to measure. */
  mode: v.picklist(['practice', 'beat', 'echo', 'round']),
  /** Off the ladder it only sets the scenery. */
  step: v.picklist(STEP_IDS),
  /** How near their places half of the taps to a song must fall. */
  withinMs: v.pipe(v.number(), v.minValue(1)),
  /** A young child has fewer rhythms. */
  isShort: v.boolean(),
  /** The first piece is shown as in a lesson, to a child who has won none of its sort. */
  showsFirst: v.optional(v.boolean(), false),
  start: RoundStartSchema,
});
export type DrumOptions = v.InferOutput<typeof DrumOptionsSchema>;

/**
 * The milliseconds by which a tap strays from a steady beat. Aimless taps seem a little nearer than
 * they are, since the delay is fitted to them, so only a figure well under theirs is believed.
 */
export const scale: Scale = { ...errorOf(100), easiest: Math.log2(52) };

/** A touch screen and a frame's timing add about this much of their own. */
const NARROWEST_MS = 32;
const WIDEST_MS = 75;
const SKIPS_LESSONS_FROM_AGE = 8;
const RHYTHMS = 5;
const LONG_RHYTHM = 8;
const ROUNDS = { atFirst: 2, playsBetween: 5 };

export function taskOf({ mode, step }: DrumOptions): Task {
  if (mode === 'practice') return stepAt(STEPS, STEP_IDS.indexOf(step)).task;
  return mode === 'echo' ? UNEVEN_RHYTHMS : THE_BEAT;
}

/** A young child's play of long rhythms has too few for a whole win. */
export function isHalfPlay(options: DrumOptions): boolean {
  const task = taskOf(options);
  return options.isShort && task.kind === 'echo' && task.length[1] >= LONG_RHYTHM;
}

export const rhythmCount = (options: DrumOptions): number =>
  RHYTHMS - Number(options.isShort) - Number(isHalfPlay(options));

function secondsOf(options: DrumOptions): number {
  const task = taskOf(options);
  if (task.kind === 'bang') return 20;
  if (task.kind === 'beat') return 50;
  return Math.round(rhythmCount(options) * (4.5 + 1.2 * task.length[1]));
}

/** Tasks that ask the same of a child, so that one example serves for all. */
function sortOf(task: Task): string {
  if (task.kind !== 'beat') return task.kind;
  return task.pattern ? JSON.stringify(task.pattern) : task.silence ? 'silence' : 'beat';
}

const hasWon = (marks: readonly Attempt[], sort: string): boolean =>
  marks.some(
    ({ step, grade }) =>
      isWin(grade) && STEPS.some(({ id, task }) => id === step && sortOf(task) === sort),
  );

type Played = Attempt & Partial<Pick<Mark, 'level'>>;

/** Off the ladder too, a task is shown until it has been won. That changes nothing that is dealt. */
function shownIfNew(options: DrumOptions, plays: readonly Played[]): DrumOptions {
  const sort = sortOf(taskOf(options));
  const isLesson = options.mode === 'practice' && STEPS[STEP_IDS.indexOf(options.step)]?.isLesson;
  const isKnown =
    hasWon(plays, sort) || plays.some(({ level, outcome }) => level === sort && outcome === 'won');
  return { ...options, showsFirst: !isLesson && !isKnown };
}

export const inMode = (
  options: DrumOptions,
  mode: DrumOptions['mode'],
  plays: readonly Played[],
): DrumOptions => shownIfNew({ ...options, mode, withinMs: WIDEST_MS, isShort: false }, plays);

const isRound = ({ step, answers }: Attempt): boolean => !step && !!answers;

/** A round's many taps soon place a child, and after that most plays are steps. */
const needsRound = (marks: readonly Attempt[]): boolean =>
  marks.filter(isRound).length < ROUNDS.atFirst || !marks.slice(-ROUNDS.playsBetween).some(isRound);

export const ladder: LadderGame<DrumOptions, DrumStep> = {
  steps: STEPS,
  scale,
  isBeyondPitch: true,
  startAt: (age) => (age < SKIPS_LESSONS_FROM_AGE ? 0 : STEP_IDS.indexOf('partner-stops')),
  optionsFor: ({ step, value = WIDEST_MS, child }) => ({
    mode: 'practice',
    step: step.id,
    withinMs: Math.round(Math.max(NARROWEST_MS, value)),
    isShort: !!child && isYoung(child.learner),
    showsFirst: !!child && !step.isLesson && !hasWon(child.marks, sortOf(step.task)),
    start: child ? roundStart(scale, child.marks) : null,
  }),
  // Nobody shows the way in a round, so the child must have kept a beat before.
  roundFor: (start, { marks, place }) =>
    hasWon(marks, 'beat') && needsRound(marks)
      ? { ...inMode(plainStep(ladder, place.step), 'round', marks), start }
      : undefined,
  secondsOf,
};

export function readOptions(
  route: RouteOptions,
  plays: readonly Played[],
  learner: Learner,
): DrumOptions {
  const options = readStep(ladder, route, plays, learner) ?? plainStep(ladder, 0);
  const mode = readOption(route.mode, ['beat', 'echo'], 'practice');
  return mode === 'practice' ? shownIfNew(options, plays) : inMode(options, mode, plays);
}
