import * as v from 'valibot';
import type { Play } from '../../../core/records.ts';
import { answersAmong, detailOf, numbers } from './answers.ts';

const LOG = { warmUp: v.number(), gapCents: numbers, oddBird: numbers, chosenBird: numbers };

/** The long check was the only way to play. */
const CHECK = { mode: 'check', step: null };

/** The warm-up was where the game was learnt, so only what followed it counts. */
export function play(old: Play): Partial<Play> {
  const { warmUp, gapCents, oddBird, chosenBird } = detailOf(old, LOG);
  return {
    options: CHECK,
    ...answersAmong(gapCents, (row) =>
      row < warmUp ? undefined : oddBird[row] === chosenBird[row],
    ),
  };
}

const AnswersSchema = v.array(v.looseObject({ chosenBird: v.number() }));
const StateSchema = v.object({
  random: v.number(),
  warmUp: AnswersSchema,
  trials: AnswersSchema,
  question: v.looseObject({}),
  decibels: numbers,
  phase: v.string(),
  waitMs: v.number(),
});

/** The warm-up and the trials became one list of answers, as in every other quiz. */
export function state(old: unknown): unknown {
  const { warmUp, trials, question, decibels, phase, ...same } = v.parse(StateSchema, old);
  return {
    ...same,
    options: CHECK,
    choices: [0, 1, 2],
    answers: [...warmUp, ...trials].map((each) => ({
      ...each,
      chosen: each.chosenBird,
      decibels: [],
    })),
    question: { ...question, decibels },
    phase: phase === 'singing' ? 'playing' : phase,
    ...{ mixedUpAt: [], example: null, notesHeard: 0, isPointing: false },
  };
}
