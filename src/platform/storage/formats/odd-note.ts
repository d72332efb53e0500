import * as v from 'valibot';
import type { Play } from '../../../core/records.ts';
import { answersAmong, detailOf, numbers } from './answers.ts';

const LOG = { warmUp: v.number(), gapCents: numbers, oddBird: numbers, chosenBird: numbers };

/** The warm-up was where the game was learnt, so only what followed it counts. */
export function play(old: Play): Partial<Play> {
  const { warmUp, gapCents, oddBird, chosenBird } = detailOf(old, LOG);
  return answersAmong(gapCents, (row) =>
    row < warmUp ? undefined : oddBird[row] === chosenBird[row],
  );
}
