import type { Sound } from '../../../core/sound.ts';
import { heard } from '../../../listening/rules/quiz/phrases.ts';
import type { Beat } from '../../../listening/rules/quiz/quiz.ts';
import { BIRDS, RECORDED_PITCH, type Bird, type Question } from './questions.ts';

const NOTE_SECONDS = 0.5;
const SILENCE_SECONDS = 0.25;
const FIRST_NOTE_AT = 0.45;
const ENCORE_AT = 0.35;

/** The picture is told which bird is singing, from 1, and 0 in a silence. */
function sing(question: Question, bird: Bird, at: number): Beat[] {
  const sound: Sound = {
    voice: 'flute',
    pitch: bird === question.oddBird ? question.oddPitch : question.commonPitch,
    recordedNear: RECORDED_PITCH,
    seconds: NOTE_SECONDS,
    decibels: question.decibels[bird] ?? 0,
  };
  return [
    { at, sound, action: heard(bird + 1) },
    { at: at + NOTE_SECONDS, action: heard(0) },
  ];
}

export const singInTurn = (question: Question): Beat[] =>
  BIRDS.flatMap((bird) =>
    sing(question, bird, FIRST_NOTE_AT + bird * (NOTE_SECONDS + SILENCE_SECONDS)),
  );

export const singAlone = (question: Question): Beat[] =>
  sing(question, question.oddBird, ENCORE_AT);
