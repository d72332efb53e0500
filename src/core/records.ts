// What a family's device stores. docs/data.md has the design.
import * as v from 'valibot';
import {
  CountSchema,
  IdSchema,
  InstantSchema,
  type Animal,
  type Keys,
  type Look,
} from './fields.ts';
import { SeedSchema } from './random.ts';

export * from './fields.ts';

/** Of the database, backups, plays and saved games alike. Storage upgrades what is older. */
export const DATA_VERSION = 3;

export const AmountSchema = v.pipe(v.number(), v.finite());

/** A long list of simple values. A report checks a million of them, which `v.array` is too slow for. */
export const column = <T>(
  fits: (value: unknown) => boolean,
  what: string,
): v.GenericSchema<unknown, T[]> =>
  v.custom<T[]>((list) => Array.isArray(list) && list.every(fits), `Expected a list of ${what}`);

function isOnCalendar(day: string): boolean {
  const year = Number(day.slice(0, 4));
  const month = Number(day.slice(5, 7));
  const date = Number(day.slice(8));
  const isLeap = year % 4 === 0 && (year % 100 !== 0 || year % 400 === 0);
  const length = [31, isLeap ? 29 : 28, 31, 30, 31, 30, 31, 31, 30, 31, 30, 31][month - 1] ?? 0;
  return year >= 1969 && year <= 3000 && date <= length;
}

const OptionSchema = v.union([v.string(), AmountSchema, v.boolean(), v.null()]);
const OptionsSchema = v.record(v.string(), v.union([OptionSchema, v.array(OptionSchema)]));
export type Options = v.InferOutput<typeof OptionsSchema>;

/** Says which way is better, so that bests can be rebuilt from the log alone. */
const ScoreSchema = v.object({ value: AmountSchema, better: v.picklist(['lower', 'higher']) });
export type Score = v.InferOutput<typeof ScoreSchema>;

const DaySchema = v.pipe(v.string(), v.isoDate(), v.check(isOnCalendar, 'There is no such day'));

/** How a play went at its step of a ladder, best first. The first two count towards passing it. */
export const GRADES = ['flawless', 'good', 'fair', 'struggle'] as const;
export type Grade = (typeof GRADES)[number];

/** The lowest and highest note that a child sings with ease. */
const VoiceRangeSchema = v.tuple([AmountSchema, AmountSchema]);

/** The little that rules may know of a child. A play keeps a copy, so that it replays. */
const LearnerSchema = v.object({
  /** In years, if a parent gave a birth year. */
  age: v.nullable(CountSchema),
  /** The ids of the songs learnt, earliest first. */
  songs: v.array(IdSchema),
  voiceRange: v.nullable(VoiceRangeSchema),
  /** Every step and level is open. */
  isGuest: v.optional(v.boolean()),
  isExperienced: v.optional(v.boolean()),
  /** Left out for bars with shapes. */
  keys: v.optional(IdSchema),
});
export type Learner = v.InferOutput<typeof LearnerSchema>;

export const NEW_LEARNER: Learner = { age: null, songs: [], voiceRange: null };

/** What a play adds to the learner. Songs add up, and the latest range stands. */
const LearntSchema = v.object({
  songs: v.optional(v.array(IdSchema)),
  voiceRange: v.optional(VoiceRangeSchema),
});
export type Learnt = v.InferOutput<typeof LearntSchema>;

/** The lesson that a play was part of: its day, the play's place from 0, and its length before the treat. */
const LessonSchema = v.object({
  day: DaySchema,
  place: CountSchema,
  length: CountSchema,
  /** Where its plan came from, unless from Today. */
  source: v.optional(IdSchema),
});
export type Lesson = v.InferOutput<typeof LessonSchema>;

/**
 * Why a play was played.
 * - In a lesson: a `warm-up` that the child has mastered, the `work` that comes next, a `challenge`
 *   further on, a `check` that only measures, and a `treat` to end with.
 * - `set`: practice that a teacher set. `link`: a route asked for it. `free`: the child picked it.
 */
export const PURPOSES = [
  'warm-up',
  'work',
  'challenge',
  'check',
  'treat',
  'set',
  'link',
  'free',
] as const;
export type Purpose = (typeof PURPOSES)[number];

/** A play's answers to the standard question of its game's skill, in the order asked. */
const AnswersSchema = v.object({
  /** The skill's one number for each: a gap in cents, a tune's notes, or the cents that a voice was off. */
  values: column<number>(Number.isFinite, 'numbers'),
  /** Left out where the number is itself the result, as a sung note's is. */
  right: v.optional(column<boolean>((each) => typeof each === 'boolean', 'true or false')),
});
export type Answers = v.InferOutput<typeof AnswersSchema>;

/** What is known of a play from the moment that it starts. */
const PlayStartSchema = v.object({
  id: IdSchema,
  game: IdSchema,
  rulesVersion: CountSchema,
  seed: SeedSchema,
  startedAt: InstantSchema,
  /** The family's calendar day at the first move, which later travel or clock changes cannot move. */
  day: DaySchema,
  utcOffsetMinutes: v.pipe(v.number(), v.minValue(-1440), v.maxValue(1440)),
  playedMs: CountSchema,
  /** How `playedMs` falls on the calendar. Left out when all of it was spent on `day`. */
  msByDay: v.optional(v.record(DaySchema, CountSchema)),
  learner: v.optional(LearnerSchema),
  lesson: v.optional(LessonSchema),
  purpose: v.optional(v.picklist(PURPOSES)),
  /** It was played in a noisy room, so its answers steer lessons and ladders, and measure nothing. */
  isNoisy: v.optional(v.boolean()),
});

export const PlaySchema = v.object({
  ...PlayStartSchema.entries,
  /** Storage gives it. A play without one is of version 1 or 2. */
  version: v.optional(CountSchema),
  /** Puts a game's plays in the order played, even where the clock was wrong. See `nextStamp`. */
  stamp: v.optional(CountSchema),
  /** In seat order: a child's id, 'guest' or 'robot'. */
  players: v.pipe(v.array(IdSchema), v.nonEmpty()),
  options: OptionsSchema,
  /** A stable id of the board or level. Scores compare only within one. */
  level: IdSchema,
  /** As the first player sees it. */
  outcome: v.picklist(['won', 'lost', 'draw', 'done', 'abandoned']),
  /** A game with no fixed end, logged where it stopped. It may go on, and a later copy then replaces this. */
  isInHand: v.optional(v.boolean()),
  score: v.nullable(ScoreSchema),
  stars: v.pipe(CountSchema, v.maxValue(3)),
  /** The id of the ladder's step that was tried. */
  step: v.optional(IdSchema),
  /** Left out where the play says nothing about its step, as after a restart. */
  grade: v.optional(v.picklist(GRADES)),
  /** What the play measured, under names of the game's own, such as `notesByEar`. */
  measure: v.optional(v.record(v.string(), AmountSchema)),
  answers: v.optional(AnswersSchema),
  learnt: v.optional(LearntSchema),
  /** The game's own record, such as every flip or trial. */
  detail: v.unknown(),
});
export type Play<O extends Options = Options, Detail = unknown> = Omit<
  v.InferOutput<typeof PlaySchema>,
  'options' | 'detail'
> & { options: O; detail: Detail };

export const SavedGameSchema = v.object({
  ...PlayStartSchema.entries,
  version: v.literal(DATA_VERSION),
  childId: IdSchema,
  /** A child has one game in hand in each slot: the game's id, or a lesson's own. */
  slot: IdSchema,
  /** A link gave its seed, so a restart deals the same game. */
  isSeeded: v.optional(v.boolean()),
  state: v.unknown(),
});
export type SavedGame<State = unknown> = Omit<v.InferOutput<typeof SavedGameSchema>, 'state'> & {
  state: State;
};

/** A tune that a child recorded. A deleted one stays as a marker, so that no merge brings it back. */
export const TuneSchema = v.object({
  id: IdSchema,
  childId: IdSchema,
  createdAt: InstantSchema,
  isDeleted: v.boolean(),
  instrument: IdSchema,
  pitches: v.array(AmountSchema),
  /** When each note begins, from the first. */
  onsetsMs: v.array(CountSchema),
  /** The one that the child picked. In a merge the later stamp wins. */
  picture: v.optional(v.object({ id: IdSchema, stamp: CountSchema })),
});
export type Tune = v.InferOutput<typeof TuneSchema>;
/** What makes a tune, whether or not it has been kept. */
export type Melody = Pick<Tune, 'instrument' | 'pitches' | 'onsetsMs' | 'picture'>;

/** A shared report that a teacher or parent chose to keep. There is one for each child. */
export const KeptReportSchema = v.object({
  /** The link's key for its child, which is no profile's id. */
  id: IdSchema,
  madeAt: InstantSchema,
  /** What the teacher calls the child. A link need not hold a name. */
  name: v.string(),
  /** The link's own text, so that it reads in any release that can open the link. */
  code: v.string(),
  /** The profile on this device that is the same child. */
  childId: v.optional(IdSchema),
});
export type KeptReport = v.InferOutput<typeof KeptReportSchema>;

/** A child as the screens see one. `core/profiles.ts` makes it from what is stored. */
export interface Child {
  readonly id: string;
  /** The child's own id, and those of the profiles joined to it. */
  readonly profileIds: readonly string[];
  /** Empty until a parent gives one; the animal's name stands in. */
  readonly name: string;
  readonly animal: Animal;
  readonly dailyLimitMinutes: number | null;
  readonly birthYear: number | null;
  /** The length of the day's lesson. Null goes by age. */
  readonly lessonMinutes: number | null;
  /** The ids of the games that a parent has put away. */
  readonly hiddenGames: readonly string[];
  /** The games that are not music open only once the day's lesson is finished. */
  readonly isTodayFirst: boolean;
  /** The child plays an instrument or reads words. */
  readonly isExperienced: boolean;
  /** With null, these two follow the child: see `core/growing.ts`. */
  readonly keys: Keys | null;
  readonly look: Look | null;
  /** Null follows the child's age. */
  readonly spokenGuide: 'on' | 'off' | null;
  readonly createdAt: number;
  readonly isGuest?: true;
}

/** What a child last chose in a game. Any other record of a child's can be kept so, under a name of its own. */
export interface Settings {
  readonly childId: string;
  readonly game: string;
  readonly options: Options;
  readonly changedAt: number;
}

/** What the log says about one child on one level. */
export interface Best {
  readonly game: string;
  readonly level: string;
  readonly score: Score | null;
  /** The most stars of any one play. */
  readonly stars: number;
  /** The stars of all plays, added up. */
  readonly totalStars: number;
}
