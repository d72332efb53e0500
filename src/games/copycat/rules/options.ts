import * as v from 'valibot';
import { CountSchema } from '../../../core/records.ts';
import { RoundStartSchema } from '../../../learning/round.ts';
import { SONG_IDS } from '../../../music/songs/songs.ts';
import {
  bugleCall,
  FIRST_LEVEL,
  levelOnMap,
  LIGHTS,
  stepIndex,
  STEPS,
  type Level,
} from './steps.ts';

export const COUNTS = [2, 3, 4, 5, 6, 7, 8] as const;
export const MOST_NOTES = 16;

/** A song if there is one, or a round, or a step, or else the free choice of bars, notes and lights. */
export const CopyOptionsSchema = v.object({
  song: v.nullable(v.picklist(SONG_IDS)),
  /** How many of the song's phrases were learnt before, and how many more this play teaches. */
  known: CountSchema,
  newPhrases: CountSchema,
  /** A round of the standard question, which begins `from` the estimate. */
  mode: v.exactOptional(v.literal('round')),
  from: v.exactOptional(RoundStartSchema),
  step: v.nullable(v.picklist(STEPS.map(({ id }) => id))),
  /** In place of the step's own notes, and of its own bars. */
  length: v.exactOptional(v.pipe(CountSchema, v.minValue(2), v.maxValue(MOST_NOTES))),
  isBugle: v.exactOptional(v.boolean()),
  /** The child has passed a step by ear, so fewer tunes will do. */
  hasHeard: v.exactOptional(v.boolean()),
  /** For a young child: the lights help sooner, and the play lasts about a minute. */
  isShort: v.exactOptional(v.boolean()),
  /** For a child whose first play is past the lit lessons: a worked example comes first. */
  hasExample: v.exactOptional(v.boolean()),
  bars: v.picklist(COUNTS),
  notes: v.picklist(COUNTS),
  lights: v.picklist(LIGHTS),
});
export type CopyOptions = v.InferOutput<typeof CopyOptionsSchema>;

export const FREE: CopyOptions = {
  song: null,
  known: 0,
  newPhrases: 0,
  step: null,
  bars: 3,
  notes: 3,
  lights: 'all',
};

export function levelOf(options: CopyOptions): Level {
  const { song, mode, length, isBugle, bars, notes, lights } = options;
  if (song) return { ...FIRST_LEVEL, bars: 8 };
  if (mode) return bugleCall(length ?? notes);
  const step = STEPS[stepIndex(options.step)];
  if (!step) return { ...FIRST_LEVEL, bars, notes, lights, leap: 2, tempo: 92, starts: 3 };
  const level = isBugle ? levelOnMap(step) : step.level;
  return { ...level, notes: length ?? level.notes };
}

export const isFree = ({ song, mode, step }: CopyOptions): boolean => !(song ?? mode ?? step);

export const levelId = ({ song, mode, step, bars, notes, lights }: CopyOptions): string =>
  song ? `song:${song}` : (mode ?? step ?? `free:${bars}:${notes}:${lights}`);
