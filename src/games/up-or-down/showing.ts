// What may be shown of a state. Only this file reads the answer, and never while it is hidden.
import type { Reveal } from './choices.ts';
import type { Mood } from './goat-moods.ts';
import type { HillView } from './hillside.ts';
import { sceneryOf, type Place } from './places.ts';
import { taskOf } from './rules/options.ts';
import { GLIDE_SECONDS } from './rules/phrases.ts';
import { movesOf, type Shape } from './rules/shapes.ts';
import { isRight, questionCount, type UpDownState } from './rules/state.ts';

const TRAVEL_MS = 480;
const QUICK_TRAVEL_MS = 270;

export function wasFound({ phase, answers }: UpDownState): boolean {
  const last = answers.at(-1);
  return phase === 'answered' && last !== undefined && isRight(last);
}

/** The tune whose hill is in view, if any. */
export function shapeInView({ phase, example, question }: UpDownState): Shape | null {
  if (phase === 'demonstrating') return example;
  return phase === 'answered' || (question.isSeen && phase !== 'ready') ? question.shape : null;
}

function moodOf(state: UpDownState, shape: Shape | null): Mood {
  const { phase, notesHeard, isPointing } = state;
  if (!shape) return phase === 'asking' ? 'wondering' : phase === 'ready' ? 'ready' : 'listening';
  if (wasFound(state) && notesHeard > shape.length) return 'cheering';
  const move = isPointing ? 0 : movesOf(shape)[notesHeard - 2];
  if (move) return move === 1 ? 'climbing' : 'sliding';
  return phase === 'answered' && notesHeard === 0 ? 'wondering' : 'ready';
}

/** Counts the hills from 1. The goat stays on an answered one until the next tune. */
const hillNumber = ({ answers, phase }: UpDownState): number =>
  answers.length + (phase === 'answered' ? 0 : 1);

const placeAt = (state: UpDownState, hill: number): Place =>
  sceneryOf(state.options, (hill - 1) / questionCount(state));

export const placeInView = (state: UpDownState): Place => placeAt(state, hillNumber(state));

export function hillViewOf(state: UpDownState): HillView {
  const { example, choices, notesHeard } = state;
  const { manner } = taskOf(state.options);
  const shape = shapeInView(state);
  const number = hillNumber(state);
  const isQuick = manner === 'quick' || (wasFound(state) && !state.question.isSeen);
  return {
    turn: `${number} ${example ?? ''}`,
    shape,
    notes: (choices[0]?.length ?? 1) + 1,
    notesHeard,
    mood: moodOf(state, shape),
    travelMs: isQuick ? QUICK_TRAVEL_MS : manner === 'glide' ? GLIDE_SECONDS * 1000 : TRAVEL_MS,
    isLast:
      number === questionCount(state) ||
      placeAt(state, number + 1).from !== placeInView(state).from,
  };
}

export function revealOf(state: UpDownState): Reveal | undefined {
  const shape = shapeInView(state);
  if (!shape || (state.phase !== 'demonstrating' && state.phase !== 'answered')) return undefined;
  return { shape, sign: wasFound(state) ? 'found' : state.isPointing ? 'pointed' : 'lit' };
}
