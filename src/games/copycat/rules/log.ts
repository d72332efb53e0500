import type * as v from 'valibot';
import type { PastPlay } from '../../../core/marks.ts';
import { column, type Answers } from '../../../core/records.ts';
import { STANDARD } from '../../../learning/ladder.ts';
import { counts, logSchema } from '../../../listening/rules/log.ts';
import { isFirstTry } from './grading.ts';
import type { CopyOptions } from './options.ts';
import type { Echo } from './state.ts';
import { stepIndex, STEPS } from './steps.ts';

const LETTERS = 'CDEFGABc';
const isSpelt = (text: unknown): boolean => typeof text === 'string' && /^[A-Gc ]*$/.test(text);

/** A row for each tune. Bars are spelt C D E F G A B c, and a space parts one try from the next. */
export const TuneLogSchema = logSchema({
  tunes: column<string>(isSpelt, 'tunes'),
  struck: column<string>(isSpelt, 'bars struck'),
  misses: counts,
  replays: counts,
});
export type TuneLog = v.InferOutput<typeof TuneLogSchema>;
export type CopyPlay = PastPlay<CopyOptions, TuneLog>;

const spell = (bars: readonly number[]): string => bars.map((bar) => LETTERS[bar]).join('');

export const logOf = (echoes: readonly Echo[]): TuneLog => ({
  tunes: echoes.map(({ bars }) => spell(bars)),
  struck: echoes.map(({ tries }) => tries.map(spell).join(' ')),
  misses: echoes.map(({ misses }) => misses),
  replays: echoes.map(({ replays }) => replays),
});

export function asksStandard({ mode, step, isBugle, lights }: CopyOptions): boolean {
  const isMark = isBugle && STEPS[stepIndex(step)]?.kind === STANDARD;
  return !!mode || (!!isMark && lights === 'none');
}

/** The first try at each plain, unlit bugle call, once it has gone right or wrong. */
export function standardAnswers(options: CopyOptions, echoes: readonly Echo[]): Answers {
  const tried = asksStandard(options) ? echoes.filter((each) => each.isCopied || each.misses) : [];
  return { values: tried.map(({ bars }) => bars.length), right: tried.map(isFirstTry) };
}
