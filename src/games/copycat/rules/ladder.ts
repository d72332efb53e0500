// The cat's journey as a ladder: where a child starts, and how each step is put to them.
import { isYoung } from '../../../core/growing.ts';
import { readOption } from '../../../core/game-rules.ts';
import { estimateOf } from '../../../learning/estimate.ts';
import type { Attempt } from '../../../learning/ladder.ts';
import { tuneLength } from '../../../learning/scale.ts';
import { type LadderGame } from '../../../listening/rules/ladder-game.ts';
import { tunesInPlay } from './grading.ts';
import { COUNTS, FREE, levelOf, MOST_NOTES, type CopyOptions } from './options.ts';
import { bugleCall, lengthOf, levelOnMap, stepIndex, STEPS, type CopyStep } from './steps.ts';
import { luckOf } from './tunes.ts';

const LUCK = new Map<number, number>();

export const SCALE = tuneLength({
  shortest: 2,
  longest: MOST_NOTES,
  // A fit asks this thousands of times.
  luck: (notes) => LUCK.get(notes) ?? LUCK.set(notes, luckOf(bugleCall(notes))).get(notes) ?? 0,
});

/** On three bars or more, a shorter tune could be guessed. */
const FEWEST_NOTES = 3;
/** A child finds a bar in about this long. */
export const STRIKE_SECONDS = 0.9;
const BETWEEN_TUNES_SECONDS = 1.7;
/** About one tune in four is played twice. */
const TRIES_AT_A_TUNE = 1.25;

const count = (value: number): CopyOptions['bars'] => readOption(String(value), COUNTS, 2);

/** A child's first play begins with a worked example, if it is past the lit lessons. */
export function withExample(options: CopyOptions, marks: readonly Attempt[]): CopyOptions {
  const isKnown = marks.some(({ grade, measure }) => grade ?? measure?.tunes);
  const plain = { ...options };
  delete plain.hasExample;
  return options.lights === 'all' || isKnown ? plain : { ...plain, hasExample: true };
}

export const ladder: LadderGame<CopyOptions, CopyStep> = {
  steps: STEPS,
  scale: SCALE,
  startAt: (age) => (age < 7 ? 0 : stepIndex(age < 9 ? 'two-notes-first-lit' : 'la-first-lit')),

  optionsFor({ step, value, child }) {
    const { bars, notes, lights } = step.level;
    // The step's bars, notes and lights are copied, so that a route which names others differs from it.
    const plain = { ...FREE, step: step.id, bars: count(bars), notes: count(notes), lights };
    if (!child) return plain;
    return {
      ...withExample(plain, child.marks),
      ...(levelOnMap(step).isBugle && { isBugle: true }),
      ...(!lengthOf(step) && { length: Math.max(FEWEST_NOTES, value ?? 0) }),
      ...(child.place.passedByEar >= 0 && { hasHeard: true }),
      ...(isYoung(child.learner) && { isShort: true }),
    };
  },

  roundFor(from, { marks, learner, place }) {
    // A young child first tells two bars apart by ear, and any child first learns the game.
    if (isYoung(learner) ? place.passedByEar < 0 : !marks.some(({ grade }) => grade))
      return undefined;
    return {
      ...FREE,
      mode: 'round',
      from,
      // Only what its tunes are expected to have: each follows from the answers before it.
      length: SCALE.askable(estimateOf(SCALE, marks)?.value ?? FEWEST_NOTES),
      ...(isYoung(learner) && { isShort: true }),
    };
  },

  secondsOf(options) {
    const { notes, tempo } = levelOf(options);
    const oneTry = notes * (60 / tempo + STRIKE_SECONDS) + BETWEEN_TUNES_SECONDS;
    return Math.round(tunesInPlay(options) * TRIES_AT_A_TUNE * oneTry);
  },
};
