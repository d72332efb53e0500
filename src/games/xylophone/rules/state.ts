import * as v from 'valibot';
import { total } from '../../../core/maths.ts';
import { AmountSchema, CountSchema, type Tune } from '../../../core/records.ts';
import { INSTRUMENTS } from '../../../core/sound.ts';
import { BAR_PITCHES, type SongId } from '../../../music/songs/songs.ts';

const BarSchema = v.pipe(CountSchema, v.maxValue(BAR_PITCHES.length - 1));

export const ToyOptionsSchema = v.object({ instrument: v.picklist(INSTRUMENTS) });
export type ToyOptions = v.InferOutput<typeof ToyOptionsSchema>;

const notes = { pitches: v.array(AmountSchema), onsetsMs: v.array(CountSchema) };

/** What makes a tune, whether or not it has been kept. */
export type Melody = Pick<Tune, 'instrument' | 'pitches' | 'onsetsMs'>;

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
  /** Its clock starts with the first note, whose `atMs` is `startMs`. */
  recording: v.nullable(v.object({ ...notes, startMs: AmountSchema, elapsedMs: CountSchema })),
  /** A finished recording, until the view has handed it over to be kept. */
  unkept: v.nullable(v.object({ ...notes, instrument: v.string() })),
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
  /** `atMs` is on any steady clock. Ticks come a frame at a time, too coarse for a rhythm. */
  | { readonly type: 'strike'; readonly bar: number; readonly atMs: number }
  | { readonly type: 'choose'; readonly instrument: ToyOptions['instrument'] }
  | { readonly type: 'record' }
  | { readonly type: 'play-tune'; readonly id: string; readonly melody: Melody }
  | { readonly type: 'play-song'; readonly id: SongId }
  /** Ends whatever is being recorded or played. */
  | { readonly type: 'stop' }
  | { readonly type: 'kept' }
  // These three come from the phrase, as it is heard.
  | { readonly type: 'light'; readonly bar: number }
  | { readonly type: 'heard'; readonly bars: readonly number[] }
  | { readonly type: 'ended' };

export const strikesIn = ({ strikes }: VisitLog): number => total(strikes);
