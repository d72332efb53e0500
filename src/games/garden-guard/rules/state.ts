import * as v from 'valibot';
import { SeedSchema } from '../../../core/random.ts';
import { AmountSchema, CountSchema } from '../../../core/records.ts';
import { COLUMNS, STEP_MS, type Square } from './lawn.ts';
import { HAND_SIZE, LEVEL_IDS, LEVELS } from './levels.ts';
import { PLANT_IDS, SHOT_IDS, type PlantId } from './plants.ts';
import { ZOMBIE_IDS } from './zombies.ts';

export const DIFFICULTIES = ['gentle', 'normal'] as const;
export type Difficulty = (typeof DIFFICULTIES)[number];

const PlantIdSchema = v.picklist(PLANT_IDS);
const ZombieIdSchema = v.picklist(ZOMBIE_IDS);
/** Milliseconds of game time since the level began. */
const TimeSchema = CountSchema;

export const GardenOptionsSchema = v.pipe(
  v.object({
    level: v.picklist(LEVEL_IDS),
    difficulty: v.picklist(DIFFICULTIES),
    /** In the order in which they were picked. */
    plants: v.pipe(v.array(PlantIdSchema), v.nonEmpty(), v.maxLength(HAND_SIZE)),
  }),
  v.check(({ plants }) => new Set(plants).size === plants.length, 'A plant is taken twice'),
);
export type GardenOptions = v.InferOutput<typeof GardenOptionsSchema>;

/** What a play logs. */
export const TallySchema = v.object({
  /** Waves that have set out. */
  waves: CountSchema,
  /** Zombies that fell over. */
  stopped: CountSchema,
  /** Suns that the child tapped. */
  suns: CountSchema,
  /** Hedgehogs that had to roll. */
  rescues: CountSchema,
  planted: v.record(PlantIdSchema, CountSchema),
});
export type Tally = v.InferOutput<typeof TallySchema>;

const PlantSchema = v.object({
  kind: PlantIdSchema,
  lane: CountSchema,
  column: v.pipe(CountSchema, v.maxValue(COLUMNS - 1)),
  bitesLeft: CountSchema,
  plantedAt: TimeSchema,
  readyAt: TimeSchema,
  bittenAt: v.nullable(TimeSchema),
});
export type Plant = v.InferOutput<typeof PlantSchema>;

const ZombieSchema = v.object({
  /** How many came before it. */
  number: CountSchema,
  kind: ZombieIdSchema,
  lane: CountSchema,
  x: AmountSchema,
  health: CountSchema,
  /** How many others added their strength to its own, on a full lawn. */
  joined: v.optional(CountSchema),
  /** The strength left in what it carries. */
  gear: CountSchema,
  /** When its next bite lands, or null while it walks. */
  biteAt: v.nullable(TimeSchema),
  chilledUntil: TimeSchema,
  hitAt: v.nullable(TimeSchema),
});
export type Zombie = v.InferOutput<typeof ZombieSchema>;

const ShotSchema = v.object({
  kind: v.picklist(SHOT_IDS),
  lane: CountSchema,
  x: AmountSchema,
  /** Where its plant and its target stood when it was fired. */
  from: AmountSchema,
  to: AmountSchema,
});
export type Shot = v.InferOutput<typeof ShotSchema>;

const SunSchema = v.object({
  id: CountSchema,
  /** Suns lie between lanes. */
  lane: AmountSchema,
  x: AmountSchema,
  source: v.picklist(['sky', 'plant']),
  goneAt: TimeSchema,
});
export type Sun = v.InferOutput<typeof SunSchema>;

export const HAPPENINGS = [
  'sunrise',
  'banked',
  'picked',
  'not-ready',
  'no-room',
  'rustle',
  'planted',
  'dug',
  'sped',
  'fired',
  'splat',
  'clang',
  'prickle',
  'blast',
  'groan',
  'bite',
  'eaten',
  'gear-off',
  'head-off',
  'fall',
  'hedgehog',
  'last-wave',
  'won',
  'lost',
] as const;
export type HappeningKind = (typeof HAPPENINGS)[number];

/** Something that has just happened. Sounds and passing pictures follow from it; no rule does. */
const HappeningSchema = v.object({
  kind: v.picklist(HAPPENINGS),
  at: TimeSchema,
  lane: AmountSchema,
  x: AmountSchema,
  plant: v.optional(PlantIdSchema),
  zombie: v.optional(ZombieIdSchema),
  shot: v.optional(v.picklist(SHOT_IDS)),
});
export type Happening = v.InferOutput<typeof HappeningSchema>;

export const GardenSchema = v.pipe(
  v.object({
    options: GardenOptionsSchema,
    random: SeedSchema,
    timeMs: v.pipe(TimeSchema, v.multipleOf(STEP_MS)),
    /** Time that has passed since, and does not yet make a whole step. */
    lagMs: v.pipe(CountSchema, v.ltValue(STEP_MS)),
    speed: v.picklist([1, 2]),
    bank: CountSchema,
    held: v.nullable(v.picklist([...PLANT_IDS, 'shovel'])),
    rechargedAt: v.record(PlantIdSchema, TimeSchema),
    sunsMade: CountSchema,
    suns: v.array(SunSchema),
    plants: v.array(PlantSchema),
    shots: v.array(ShotSchema),
    zombies: v.array(ZombieSchema),
    /** Zombies that have set out and are not yet in sight. */
    coming: v.array(v.object({ kind: ZombieIdSchema, lane: CountSchema, at: TimeSchema })),
    hedgehogs: v.array(v.object({ lane: CountSchema, x: AmountSchema, rolling: v.boolean() })),
    happenings: v.array(HappeningSchema),
    tally: TallySchema,
    ending: v.nullable(v.object({ result: v.picklist(['won', 'lost']), at: TimeSchema })),
  }),
  v.check(
    ({ options, plants, zombies, coming, hedgehogs }) =>
      [...plants, ...zombies, ...coming, ...hedgehogs].every(
        ({ lane }) => lane < LEVELS[options.level].lanes,
      ),
    'Something is off the lawn',
  ),
);
export type Garden = v.InferOutput<typeof GardenSchema>;

export type Tool = PlantId | 'shovel';

export type GardenAction =
  | { readonly type: 'collect'; readonly id: number }
  | { readonly type: 'pick'; readonly tool: Tool | null }
  | ({ readonly type: 'use' } & Square)
  | { readonly type: 'switch-speed' };
