import * as v from 'valibot';
import { column, isCount, type Play } from '../../../core/records.ts';
import { isWin } from '../../../learning/ladder.ts';
import { chanceOfHits, firstTries, gradeOf } from './grading.ts';
import { levelOf, type CopyOptions } from './options.ts';
import { roundsOf, type CopyState } from './state.ts';
import { luckOf } from './tunes.ts';

const LETTERS = 'CDEFGABc';
const isSpelt = (text: unknown): boolean => typeof text === 'string' && /^[A-Gc ]*$/.test(text);

/** A row for each tune. Bars are spelt C D E F G A B c, and a space parts one try from the next. */
export const TuneLogSchema = v.object({
  tunes: column<string>(isSpelt, 'tunes'),
  struck: column<string>(isSpelt, 'bars struck'),
  misses: column<number>(isCount, 'counts'),
  replays: column<number>(isCount, 'counts'),
});
export type TuneLog = v.InferOutput<typeof TuneLogSchema>;
export type CopyPlay = Play<CopyOptions, TuneLog>;

const spell = (bars: readonly number[]): string => bars.map((bar) => LETTERS[bar]).join('');

export function logOf(state: CopyState): TuneLog {
  const rounds = roundsOf(state);
  return {
    tunes: rounds.map(({ bars }) => spell(bars)),
    struck: rounds.map(({ tries }) => tries.map(spell).join(' ')),
    misses: rounds.map(({ misses }) => misses),
    replays: rounds.map(({ replays }) => replays),
  };
}

/**
 * Of a play of tunes that has ended. A win with no lights also gives `notesByEar`, and as `luck`
 * the chance of doing as well without hearing.
 */
export function measureOf(state: CopyState): Record<string, number> {
  const level = levelOf(state.options);
  const counts = { tunes: roundsOf(state).length, firstTries: firstTries(state) };
  if (level.lights !== 'none' || !isWin(gradeOf(state))) return counts;
  const luck = chanceOfHits(counts.firstTries, state.total, luckOf(level));
  return { ...counts, notesByEar: level.notes, luck: Number(luck.toPrecision(2)) };
}

/** Two wins are evidence if they come this close together, and luck gives both this seldom. */
const PLAYS_APART = 10;
const MOST_LUCK = 1e-6;

/** For each play, the length of tune that it shows the child can play back by ear, or else 0. */
export function notesShownByEar(plays: readonly Pick<Play, 'measure'>[]): number[] {
  return plays.map(({ measure: { notesByEar: notes = 0, luck = 1 } = {} }, index) => {
    if (notes === 0) return 0;
    const confirmed = plays
      .slice(Math.max(0, index - PLAYS_APART), index)
      .filter(({ measure }) => (measure?.luck ?? 1) * luck <= MOST_LUCK)
      .map(({ measure }) => Math.min(notes, measure?.notesByEar ?? 0));
    return Math.max(0, ...confirmed);
  });
}
