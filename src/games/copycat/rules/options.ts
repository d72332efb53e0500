import * as v from 'valibot';
import { readOption, type RouteOptions } from '../../../core/game-rules.ts';
import { CountSchema } from '../../../core/records.ts';
import { placeOnLadder, type Attempt } from '../../../ear/ladder.ts';
import { SONG_IDS, type SongId } from '../../../ear/songs/songs.ts';
import { FIRST_LEVEL, LIGHTS, stepIndex, STEPS, type Level } from './steps.ts';

export const COUNTS = [2, 3, 4, 5, 6, 7, 8] as const;
const STEP_IDS = STEPS.map(({ id }) => id);
const MOST_NOTES = 16;
const HELPED_TEMPO = 66;

/** A song if there is one, or else a step, or else the free choice of bars, notes and lights. */
export const CopyOptionsSchema = v.object({
  song: v.nullable(v.picklist(SONG_IDS)),
  step: v.nullable(v.picklist(STEP_IDS)),
  isHelped: v.boolean(),
  /** Notes added to the last step, once it is passed. */
  stretch: CountSchema,
  bars: v.picklist(COUNTS),
  notes: v.picklist(COUNTS),
  lights: v.picklist(LIGHTS),
});
export type CopyOptions = v.InferOutput<typeof CopyOptionsSchema>;

const FREE: CopyOptions = {
  song: null,
  step: null,
  isHelped: false,
  stretch: 0,
  bars: 3,
  notes: 3,
  lights: 'all',
};

export const onSong = (song: SongId): CopyOptions => ({ ...FREE, song });

/** The step's bars, notes and lights are copied, so that a route which names others differs from it. */
function plainStep(index: number): CopyOptions {
  const { id = null, level = FIRST_LEVEL } = STEPS[index] ?? {};
  const count = (value: number): CopyOptions['bars'] => readOption(String(value), COUNTS, 2);
  return {
    ...FREE,
    step: id,
    bars: count(level.bars),
    notes: count(level.notes),
    lights: level.lights,
  };
}

/** A step as this child should meet it: helped if they are stuck on it, or stretched past the top. */
export function onStep(index: number, plays: readonly Attempt[]): CopyOptions {
  const { next, stretch } = placeOnLadder(STEPS, plays);
  return {
    ...plainStep(index),
    isHelped: index === next.index && next.kind === 'helped',
    stretch: index === STEPS.length - 1 ? stretch : 0,
  };
}

export const onLadder = (plays: readonly Attempt[]): CopyOptions =>
  onStep(placeOnLadder(STEPS, plays).next.index, plays);

/** A song stays chosen, so that Play again gives it to whoever has come to listen. */
export const nextOptions = (plays: readonly Attempt[], chosen?: CopyOptions): CopyOptions =>
  chosen?.step === null ? chosen : onLadder(plays);

/** The id that a route gives, or that has its number, counted from 1. */
const readId = <Id extends string>(text: string | undefined, ids: readonly Id[]): Id | undefined =>
  ids.find((id, index) => id === text || String(index + 1) === text);

export function readOptions(route: RouteOptions): CopyOptions {
  const song = readId(route.song, SONG_IDS);
  if (song) return onSong(song);
  const step = readId(route.step, STEP_IDS);
  if (step) return plainStep(stepIndex(step));
  const isFree =
    LIGHTS.some((lights) => lights === route.lights) ||
    COUNTS.some((count) => [route.bars, route.notes].includes(String(count)));
  if (!isFree) return plainStep(0);
  return {
    ...FREE,
    bars: readOption(route.bars, COUNTS, FREE.bars),
    notes: readOption(route.notes, COUNTS, FREE.notes),
    lights: readOption(route.lights, LIGHTS, FREE.lights),
  };
}

export function levelOf({
  song,
  step,
  isHelped,
  stretch,
  bars,
  notes,
  lights,
}: CopyOptions): Level {
  if (song) return { ...FIRST_LEVEL, bars: 8 };
  const level = STEPS[stepIndex(step)]?.level;
  if (!level) return { bars, notes, lights, leap: 2, tempo: 92, lengths: 1, starts: 3 };
  const stretched = { ...level, notes: Math.min(level.notes + stretch, MOST_NOTES) };
  if (!isHelped) return stretched;
  return { ...stretched, tempo: HELPED_TEMPO, lights: level.lights === 'all' ? 'all' : 'first' };
}

export const levelId = ({ song, step, bars, notes, lights }: CopyOptions): string =>
  song ? `song:${song}` : (step ?? `free:${bars}:${notes}:${lights}`);

export function optionsOfLevel(id: string): CopyOptions {
  const [kind = '', first = '', notes = '', lights = ''] = id.split(':');
  return readOptions(
    kind === 'song' ? { song: first } : { step: kind, bars: first, notes, lights },
  );
}
