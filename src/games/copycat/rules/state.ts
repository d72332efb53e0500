import * as v from 'valibot';
import { SeedSchema } from '../../../core/random.ts';
import { AmountSchema, CountSchema } from '../../../core/records.ts';
import type { AskingAction } from '../../../listening/rules/asking.ts';
import { CopyOptionsSchema, levelOf } from './options.ts';
import type { Lights } from './steps.ts';
import { barsShown } from './tunes.ts';

const BarsSchema = v.array(v.pipe(CountSchema, v.maxValue(7)));

/** One tune, and what the child has done with it. */
const EchoSchema = v.object({
  bars: v.pipe(BarsSchema, v.nonEmpty()),
  /** From each note to the next. */
  seconds: v.array(v.pipe(AmountSchema, v.gtValue(0))),
  /** The bars struck after each hearing. */
  tries: v.array(BarsSchema),
  misses: CountSchema,
  /** How often the child asked to hear it again. */
  replays: CountSchema,
  isCopied: v.boolean(),
});
export type Echo = v.InferOutput<typeof EchoSchema>;

export const CopyStateSchema = v.pipe(
  v.object({
    options: CopyOptionsSchema,
    random: SeedSchema,
    /** The tunes of this play, or the song's new phrases. */
    total: CountSchema,
    earlier: v.array(EchoSchema),
    echo: EchoSchema,
    /** The echo is a song, or as much of it as is known, with the band. */
    isConcert: v.boolean(),
    /** The echo is lit and a hand plays it back, to show how the game goes. It does not count. */
    isExample: v.optional(v.boolean()),
    /** As the learner's. */
    keys: v.optional(v.string()),
    /** A try is `answered` by its last note, or by a wrong one. */
    phase: v.picklist(['ready', 'touring', 'playing', 'asking', 'answered']),
    /** How many notes of the tune the child has played. */
    played: CountSchema,
    /** Which note of the tune, or of the tour of the bars, the cat is sounding. */
    sounding: v.nullable(CountSchema),
    /** Time left before the cat goes on. */
    waitMs: CountSchema,
  }),
  v.check(({ options, echo, played, phase }) => {
    const shown = barsShown(levelOf(options));
    const mostPlayed = echo.bars.length - (phase === 'asking' ? 1 : 0);
    return played <= mostPlayed && echo.bars.every((bar) => shown.includes(bar));
  }, 'The tune cannot be played on these bars'),
);
export type CopyState = v.InferOutput<typeof CopyStateSchema>;

export type CopyAction =
  /** `place` counts the bars shown. `isDouble` marks the same bar again, within a moment. */
  | { readonly type: 'strike'; readonly place: number; readonly isDouble?: boolean }
  | AskingAction
  // These come from the phrase, as it is heard.
  | { readonly type: 'shown' }
  | { readonly type: 'sounding'; readonly note: number | null };

export const echoesOf = ({ earlier, echo, isExample }: CopyState): Echo[] =>
  isExample ? [] : [...earlier, echo];

export const tunesCopied = (state: CopyState): number =>
  (state.isConcert ? state.earlier : echoesOf(state)).filter(({ isCopied }) => isCopied).length;

/** Whether each bar glows until it is struck: in a concert or an example, and for a child who has missed. */
export function isGuided({ options, echo, isConcert, isExample }: CopyState): boolean {
  const helpsAtOnce = levelOf(options).lights === 'all' || options.isShort || options.mode;
  return isConcert || !!isExample || echo.misses >= (helpsAtOnce ? 1 : 2);
}

/** The lights of the try in hand. */
export const lightsOf = (state: CopyState): Lights =>
  isGuided(state) ? 'all' : levelOf(state.options).lights;

/** Whether the picture may show which bar this note of the tune is on. */
export function isLit(state: CopyState, note: number): boolean {
  const lights = lightsOf(state);
  return lights === 'all' || (lights === 'first' && note === 0);
}
