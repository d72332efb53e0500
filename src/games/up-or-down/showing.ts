// What the hillside is shown of a state.
import { sceneryAt } from '../../listening/ladder-view.ts';
import { stepOf } from '../../listening/rules/quiz/quiz.ts';
import { questionCount } from '../../listening/rules/quiz/results.ts';
import { answerInView, wasFound } from '../../listening/rules/quiz/showing.ts';
import type { Mood } from './goat-moods.ts';
import type { HillView } from './hillside.ts';
import { places, type Place } from './places.ts';
import { GLIDE_SECONDS } from './rules/phrases.ts';
import { quiz, type UpDownState } from './rules/quiz.ts';
import { movesOf, type Shape } from './rules/shapes.ts';

const TRAVEL_MS = 480;
const QUICK_TRAVEL_MS = 270;

function moodOf(state: UpDownState, shape: Shape | null): Mood {
  const { phase, notesHeard, isPointing } = state;
  if (!shape) return phase === 'asking' ? 'wondering' : phase === 'ready' ? 'ready' : 'listening';
  if (wasFound(quiz, state) && notesHeard > shape.length) return 'cheering';
  const move = isPointing ? 0 : movesOf(shape)[notesHeard - 2];
  if (move) return move === 1 ? 'climbing' : 'sliding';
  return phase === 'answered' && notesHeard === 0 ? 'wondering' : 'ready';
}

/** Counts the hills from 1. The goat stays on an answered one until the next tune. */
const hillNumber = ({ answers, phase }: UpDownState): number =>
  answers.length + (phase === 'answered' ? 0 : 1);

/** A play off the ladder is a journey through every place. */
function placeAt(state: UpDownState, hill: number): Place {
  const [all, step] = [places(), stepOf(quiz, state.options)];
  if (step) return sceneryAt(all, quiz.steps, step.id);
  return all[Math.floor(((hill - 1) * all.length) / questionCount(quiz, state))] ?? all[0];
}

export const placeInView = (state: UpDownState): Place => placeAt(state, hillNumber(state));

export function hillViewOf(state: UpDownState): HillView {
  const { example, choices, notesHeard } = state;
  const manner = stepOf(quiz, state.options)?.manner;
  const shape = answerInView(quiz, state);
  const number = hillNumber(state);
  const isQuick = manner === 'quick' || (wasFound(quiz, state) && !state.question.isSeen);
  return {
    turn: `${number} ${example ?? ''}`,
    shape,
    notes: (choices[0]?.length ?? 1) + 1,
    notesHeard,
    mood: moodOf(state, shape),
    travelMs: isQuick ? QUICK_TRAVEL_MS : manner === 'glide' ? GLIDE_SECONDS * 1000 : TRAVEL_MS,
    isLast:
      number === questionCount(quiz, state) ||
      placeAt(state, number + 1).from !== placeInView(state).from,
  };
}
