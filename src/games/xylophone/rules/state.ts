import * as v from 'valibot';
import type { Timed } from '../../../core/game-rules.ts';
import { total } from '../../../core/maths.ts';
import { AmountSchema, CountSchema, type Melody } from '../../../core/records.ts';
import { INSTRUMENTS } from '../../../core/sound.ts';
import { BAR_PITCHES, type SongId } from '../../../music/songs/songs.ts';

const BarSchema = v.pipe(CountSchema, v.maxValue(BAR_PITCHES.length - 1));

export const ToyOptionsSchema = v.object({ instrument: v.picklist(INSTRUMENTS) });
export type ToyOptions = v.InferOutput<typeof ToyOptionsSchema>;

export const VisitLogSchema = v.object({
  /** How often each bar was struck, from the lowest. */
  strikes: v.pipe(v.array(CountSchema), v.length(BAR_PITCHES.length)),
  tunesRecorded: CountSchema,
  tunesHeard: CountSchema,
  /** How many times a song was begun. */
  songsPlayed: CountSchema,
});
export type VisitLog = v.InferOutput<typeof VisitLogSchema>;

export const ToyStateSchema = v.object({
  options: ToyOptionsSchema,
  /** The ids of the songs that the child has learnt. */
  songs: v.array(v.string()),
  log: VisitLogSchema,
  /** Another instrument is worth logging even with no bar struck, so that it is remembered. */
  hasChosen: v.boolean(),
  /** Its clock starts with the first note, which was struck at `startMs`. */
  recording: v.nullable(
    v.object({
      pitches: v.array(AmountSchema),
      onsetsMs: v.array(CountSchema),
      startMs: AmountSchema,
      elapsedMs: CountSchema,
    }),
  ),
  /** A tune that has only just been recorded has no id. */
  playing: v.nullable(v.object({ kind: v.picklist(['tune', 'song']), id: v.nullable(v.string()) })),
  /** The bars of the tune or song that are being heard, and how many of its notes have been. */
  heard: v.array(BarSchema),
  beat: CountSchema,
  /** The song's next bar, a moment before it is due. */
  lit: v.array(BarSchema),
});
export type ToyState = v.InferOutput<typeof ToyStateSchema>;

export type ToyAction =
  | ({ readonly type: 'strike'; readonly bar: number } & Timed)
  | { readonly type: 'choose'; readonly instrument: ToyOptions['instrument'] }
  | { readonly type: 'record' }
  | { readonly type: 'play-tune'; readonly id: string; readonly melody: Melody }
  | { readonly type: 'play-song'; readonly id: SongId }
  /** Ends whatever is being recorded or played. */
  | { readonly type: 'stop' }
  // These three come from the phrase, as it is heard.
  | { readonly type: 'light'; readonly bar: number }
  | { readonly type: 'heard'; readonly bars: readonly number[] }
  | { readonly type: 'ended' };

export const strikesIn = ({ strikes }: VisitLog): number => total(strikes);
