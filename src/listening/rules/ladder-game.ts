// What a game with a ladder declares, and the options and course that follow from it.
import { SAY_TASK, type GameState, type RouteOptions, type Step } from '../../core/game-rules.ts';
import { isYoung } from '../../core/growing.ts';
import type { Learner, Options } from '../../core/records.ts';
import type { Activity, Course, Exercise } from '../../learning/course.ts';
import { isWin, type Attempt, type Ladder, type LadderStep } from '../../learning/ladder.ts';
import { valueAt } from '../../learning/ease.ts';
import { placeOn, type LadderPlace } from '../../learning/place.ts';
import { roundStart, type RoundStart } from '../../learning/round.ts';
import type { Mark } from '../../core/marks.ts';

/** A child on a ladder. The marks are those of its game, and whole plays serve as well. */
export interface Climber {
  readonly marks: readonly Attempt[];
  readonly learner: Learner;
  readonly place: LadderPlace;
}

/** A step that is to be played. */
export interface Turn<S> {
  readonly step: S;
  readonly index: number;
  /** The gap, length or window to ask it at. */
  readonly value: number | undefined;
  /** Left out where a link names the step, which must deal alike for every child. */
  readonly child?: Climber;
}

export interface LadderGame<
  O extends Options = Options,
  S extends LadderStep = LadderStep,
> extends Ladder {
  readonly steps: readonly S[];
  optionsFor(turn: Turn<S>): O;
  /** A short round of the skill's standard question. A child who was never measured has no `start`. */
  roundFor?(start: RoundStart, child: Climber): O | undefined;
  /** About how long a child takes over these options. */
  secondsOf(options: O): number;
}

/** The options of a play that may be at a step. */
export type StepOptions = Options & { readonly step: string | null; readonly mode?: string };

/** No play of a young child's should last much longer. */
export const YOUNG_SECONDS = 60;

/** The index of the step that these options play, or -1. Any `mode` but practice is off the ladder. */
export const indexPlayed = ({ steps }: Ladder, { step, mode = 'practice' }: StepOptions): number =>
  mode === 'practice' ? steps.findIndex(({ id }) => id === step) : -1;

export function stepAt<S extends LadderStep>(steps: readonly S[], index: number): S {
  const step = steps[index];
  if (!step) throw new RangeError(`The ladder has no step ${index}`);
  return step;
}

/** Has the guide say the task first, where a kind of question is first met: a lesson, or the first of its kind. */
export function introduced<S extends GameState<StepOptions>, A>(
  { steps }: Pick<Ladder, 'steps'>,
  opening: Step<S, A>,
): Step<S, A> {
  const step = steps.find(({ id }) => id === opening.state.options.step);
  const isFirst =
    step && (!!step.isLesson || steps.find(({ kind }) => kind === step.kind) === step);
  return isFirst ? { ...opening, cues: [SAY_TASK, ...opening.cues] } : opening;
}

const climberOn = (ladder: Ladder, marks: readonly Attempt[], learner: Learner): Climber => ({
  marks,
  learner,
  place: placeOn(ladder, marks, learner),
});

/** A step as a link deals it. */
export function plainStep<O extends Options, S extends LadderStep>(
  ladder: LadderGame<O, S>,
  index: number,
): O {
  const step = stepAt(ladder.steps, index);
  return ladder.optionsFor({ step, index, value: step.value });
}

function stepFor<O extends Options>(
  ladder: LadderGame<O>,
  child: Climber,
  index: number,
  isEasy = child.place.isEasy && index === child.place.step,
): O {
  const value = valueAt(ladder, child.marks, index, isEasy);
  return ladder.optionsFor({ step: stepAt(ladder.steps, index), index, value, child });
}

/** A young child must first have won a play, to know what is asked. */
function roundFor<O extends Options>(ladder: LadderGame<O>, child: Climber): O | undefined {
  const { marks, learner } = child;
  if (!ladder.scale || (isYoung(learner) && !marks.some(({ grade }) => isWin(grade))))
    return undefined;
  return ladder.roundFor?.(roundStart(ladder.scale, marks), child);
}

/** The step at `index` as this child should meet it, or else what the ladder asks for next. */
export function optionsOnLadder<O extends Options>(
  ladder: LadderGame<O>,
  marks: readonly Attempt[],
  learner: Learner,
  index?: number,
): O {
  const child = climberOn(ladder, marks, learner);
  const round = index === undefined && child.place.isCheckDue && roundFor(ladder, child);
  return round || stepFor(ladder, child, index ?? child.place.step);
}

/** `?step=` takes a step's id, its number on the map, or `next`. Anything else asks for no step. */
export function readStep<O extends Options>(
  ladder: LadderGame<O>,
  { step, seed }: RouteOptions,
  marks: readonly Attempt[],
  learner: Learner,
): O | undefined {
  if (step === 'next' && seed === undefined) {
    const child = climberOn(ladder, marks, learner);
    return stepFor(ladder, child, child.place.step);
  }
  const index = ladder.steps.findIndex(({ id }, at) => step === id || step === String(at + 1));
  return index < 0 ? undefined : plainStep(ladder, index);
}

export interface OffLadder<O extends Options> {
  treat?(marks: readonly Mark[], learner: Learner): Activity<O> | undefined;
  /** What a teacher can set besides the steps, by id. */
  readonly exercises?: Readonly<Record<string, Exercise<O>>>;
}

/** What the game offers to Today and to a teacher. */
export function courseOf<O extends Options>(
  ladder: LadderGame<O>,
  others: OffLadder<O> = {},
): Course<O> {
  const timed = (options?: O): Activity<O> | undefined =>
    options && { options, seconds: ladder.secondsOf(options) };
  const steps = ladder.steps.map(({ id }, index): [string, Exercise<O>] => [
    id,
    (marks, learner) => {
      const options = optionsOnLadder(ladder, marks, learner, index);
      return { options, seconds: ladder.secondsOf(options) };
    },
  ]);
  return {
    ladder,
    scale: ladder.scale,
    exercises: new Map([...steps, ...Object.entries(others.exercises ?? {})]),
    activity(purpose, marks, learner) {
      if (purpose === 'treat') return others.treat?.(marks, learner);
      const child = climberOn(ladder, marks, learner);
      if (purpose === 'check') return timed(roundFor(ladder, child));
      const { warmUp, step } = child.place;
      if (purpose !== 'warm-up') return timed(stepFor(ladder, child, step));
      return warmUp === undefined ? undefined : timed(stepFor(ladder, child, warmUp, true));
    },
  };
}
