import * as v from 'valibot';
import { readOption, type RouteOptions } from '../../../core/game-rules.ts';
import { CountSchema, type Learner } from '../../../core/records.ts';
import { SONG_IDS, songOf, type SongId } from '../../../music/songs/songs.ts';
import { phrasesToLearn } from './phrases.ts';
import { phrasesKnown, placeOf, songLevel, type History } from './progress.ts';
import { FIRST_LEVEL, LIGHTS, stepIndex, STEPS, type Level } from './steps.ts';

export const COUNTS = [2, 3, 4, 5, 6, 7, 8] as const;
const STEP_IDS = STEPS.map(({ id }) => id);
const MOST_NOTES = 16;
const HELPED_TEMPO = 66;

/** A song if there is one, or else a step, or else the free choice of bars, notes and lights. */
export const CopyOptionsSchema = v.object({
  song: v.nullable(v.picklist(SONG_IDS)),
  /** How many of the song's phrases were learnt before, and how many more this play teaches. */
  known: CountSchema,
  newPhrases: CountSchema,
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
  known: 0,
  newPhrases: 0,
  step: null,
  isHelped: false,
  stretch: 0,
  bars: 3,
  notes: 3,
  lights: 'all',
};

/** A song from where this child has got to in it. */
export function onSong(song: SongId, plays: History, mostNew = Infinity): CopyOptions {
  const { length } = phrasesToLearn(songOf(song));
  const known = Math.min(phrasesKnown(song, plays), length);
  return { ...FREE, song, known, newPhrases: Math.min(mostNew, length - known) };
}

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
export function onStep(index: number, plays: History): CopyOptions {
  const { next, stretch } = placeOf(plays);
  return {
    ...plainStep(index),
    isHelped: index === next.index && next.kind === 'helped',
    stretch: index === STEPS.length - 1 ? stretch : 0,
  };
}

export const onLadder = (plays: History, age: number | null = null): CopyOptions =>
  onStep(placeOf(plays, age).next.index, plays);

/** A song stays chosen, so that Play again goes on with it, or gives it to whoever has come to listen. */
export function nextOptions(
  plays: History,
  chosen: CopyOptions | undefined,
  { age }: Learner,
): CopyOptions {
  if (chosen?.song) return onSong(chosen.song, plays);
  return chosen?.step === null ? chosen : onLadder(plays, age);
}

/** The id that a route gives, or that has its number, counted from 1. */
const readId = <Id extends string>(text: string | undefined, ids: readonly Id[]): Id | undefined =>
  ids.find((id, index) => id === text || String(index + 1) === text);

export function readOptions(route: RouteOptions, plays: History = []): CopyOptions {
  const song = readId(route.song, SONG_IDS);
  // A link with a seed deals the same game to every child.
  if (song) return onSong(song, route.seed === undefined ? plays : []);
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
  if (!level) return { ...FIRST_LEVEL, bars, notes, lights, leap: 2, tempo: 92, starts: 3 };
  const stretched = { ...level, notes: Math.min(level.notes + stretch, MOST_NOTES) };
  if (!isHelped) return stretched;
  return { ...stretched, tempo: HELPED_TEMPO, lights: level.lights === 'all' ? 'all' : 'first' };
}

export const levelId = ({ song, step, bars, notes, lights }: CopyOptions): string =>
  song ? songLevel(song) : (step ?? `free:${bars}:${notes}:${lights}`);

export function optionsOfLevel(id: string): CopyOptions {
  const [kind = '', first = '', notes = '', lights = ''] = id.split(':');
  return readOptions(
    kind === 'song' ? { song: first } : { step: kind, bars: first, notes, lights },
  );
}
