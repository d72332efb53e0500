// What a family's device stores. docs/data.md describes each field.
import * as v from 'valibot';
import { SeedSchema } from './random.ts';

export const CountSchema = v.pipe(v.number(), v.safeInteger(), v.minValue(0));
export const AmountSchema = v.pipe(v.number(), v.finite());
const IdSchema = v.pipe(v.string(), v.nonEmpty());
/** Milliseconds since 1970, UTC. */
const InstantSchema = CountSchema;

const OptionSchema = v.union([v.string(), AmountSchema, v.boolean(), v.null()]);
const OptionsSchema = v.record(v.string(), v.union([OptionSchema, v.array(OptionSchema)]));
export type Options = v.InferOutput<typeof OptionsSchema>;

/** Says which way is better, so that bests can be rebuilt from the log alone. */
const ScoreSchema = v.object({ value: AmountSchema, better: v.picklist(['lower', 'higher']) });
export type Score = v.InferOutput<typeof ScoreSchema>;

/** What is known of a play from the moment that it starts. */
const PlayStartSchema = v.object({
  id: IdSchema,
  game: IdSchema,
  rulesVersion: CountSchema,
  seed: SeedSchema,
  startedAt: InstantSchema,
  /** The family's calendar day at the start, which later travel or clock changes cannot move. */
  day: v.pipe(v.string(), v.isoDate()),
  utcOffsetMinutes: AmountSchema,
  playedMs: CountSchema,
});

export const PlaySchema = v.object({
  ...PlayStartSchema.entries,
  /** In seat order: a child's id, 'guest' or 'robot'. */
  players: v.pipe(v.array(IdSchema), v.nonEmpty()),
  options: OptionsSchema,
  /** A stable id of the board or level. Scores compare only within one. */
  level: IdSchema,
  /** As the first player sees it. */
  outcome: v.picklist(['won', 'lost', 'draw', 'done', 'abandoned']),
  score: v.nullable(ScoreSchema),
  stars: CountSchema,
  /** The game's own record, such as every flip or trial. */
  detail: v.unknown(),
});
export type Play<O extends Options = Options, Detail = unknown> = Omit<
  v.InferOutput<typeof PlaySchema>,
  'options' | 'detail'
> & { options: O; detail: Detail };

export const SAVED_GAME_VERSION = 1;
export const SavedGameSchema = v.object({
  ...PlayStartSchema.entries,
  version: v.literal(SAVED_GAME_VERSION),
  childId: IdSchema,
  state: v.unknown(),
});
export type SavedGame<State = unknown> = Omit<v.InferOutput<typeof SavedGameSchema>, 'state'> & {
  state: State;
};

export const ANIMALS = [
  'fox',
  'panda',
  'frog',
  'lion',
  'rabbit',
  'koala',
  'penguin',
  'unicorn',
] as const;
export type Animal = (typeof ANIMALS)[number];

export const ChildSchema = v.object({
  id: IdSchema,
  /** Empty until a parent gives one; the animal's name stands in. */
  name: v.string(),
  animal: v.picklist(ANIMALS),
  dailyLimitMinutes: v.nullable(CountSchema),
  createdAt: InstantSchema,
  changedAt: InstantSchema,
});
export type Child = v.InferOutput<typeof ChildSchema>;

export const SettingsSchema = v.object({
  childId: IdSchema,
  game: IdSchema,
  options: OptionsSchema,
  changedAt: InstantSchema,
});
export type Settings = v.InferOutput<typeof SettingsSchema>;

/** A cache of what the log says about one child on one level. */
export const BestSchema = v.object({
  childId: IdSchema,
  game: IdSchema,
  level: IdSchema,
  score: v.nullable(ScoreSchema),
  /** The most stars of any one play. */
  stars: CountSchema,
  /** The stars of all plays, added up. */
  totalStars: CountSchema,
});
export type Best = v.InferOutput<typeof BestSchema>;
