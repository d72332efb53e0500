import { PLANT_IDS, type PlantId } from './plants.ts';
import type { ZombieId } from './zombies.ts';

/** In the order of the map. */
export const LEVEL_IDS = [1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 'endless'] as const;
export type LevelId = (typeof LEVEL_IDS)[number];

export const HAND_SIZE = 5;

export interface Level {
  readonly lanes: number;
  readonly startingSun: number;
  /** Whether a hedgehog waits in each lane, as its last defence. */
  readonly hedgehogs: boolean;
  /** Who comes. The first leads every other wave that is strong enough to hold it. */
  readonly zombies: readonly [ZombieId, ...ZombieId[]];
  /** The strength of each wave, in ordinary zombies. */
  readonly waves: readonly number[];
  /** When the first wave sets out. */
  readonly firstWaveMs: number;
  /** After the listed waves come others for ever, each this many times as strong as the last. */
  readonly growth?: number;
  /** The plants that a child starts out with, where there are too many to take them all. */
  readonly hand?: readonly PlantId[];
  readonly prize?: PlantId;
}

const FULL_LAWN = { lanes: 5, startingSun: 150, hedgehogs: true, firstWaveMs: 22_000 };

export const LEVELS: Record<LevelId, Level> = {
  1: {
    lanes: 1,
    startingSun: 0,
    hedgehogs: false,
    zombies: ['sleepy'],
    waves: [1, 1, 1, 1, 1, 1, 2],
    firstWaveMs: 7000,
    prize: 'buttercup',
  },
  2: {
    ...FULL_LAWN,
    lanes: 3,
    zombies: ['sleepy'],
    waves: [1, 1, 1, 2, 2, 2, 4],
    prize: 'popcorn',
  },
  3: {
    ...FULL_LAWN,
    lanes: 3,
    zombies: ['saucepan', 'sleepy'],
    waves: [1, 1, 1, 2, 3, 2, 5],
    prize: 'snowdrop',
  },
  4: {
    ...FULL_LAWN,
    zombies: ['skater', 'sleepy'],
    waves: [1, 1, 2, 3, 4, 4, 5, 9],
    prize: 'tomato',
  },
  5: {
    ...FULL_LAWN,
    zombies: ['brolly', 'sleepy'],
    waves: [1, 1, 2, 3, 4, 5, 6, 12],
    hand: ['pea-shooter', 'walnut', 'buttercup', 'popcorn', 'tomato'],
    prize: 'bramble',
  },
  6: {
    ...FULL_LAWN,
    zombies: ['saucepan', 'sleepy', 'skater', 'brolly'],
    waves: [1, 1, 2, 3, 5, 6, 7, 8, 14],
    hand: ['pea-shooter', 'walnut', 'buttercup', 'tomato', 'bramble'],
    prize: 'dandelion',
  },
  7: {
    ...FULL_LAWN,
    zombies: ['balloon', 'sleepy', 'saucepan'],
    waves: [1, 1, 2, 3, 5, 6, 8, 9, 16],
    hand: ['pea-shooter', 'walnut', 'buttercup', 'popcorn', 'dandelion'],
    prize: 'triplets',
  },
  8: {
    ...FULL_LAWN,
    zombies: ['saucepan', 'sleepy', 'skater'],
    waves: [1, 1, 2, 4, 6, 8, 10, 12, 22],
    hand: ['pea-shooter', 'walnut', 'buttercup', 'snowdrop', 'triplets'],
  },
  9: {
    ...FULL_LAWN,
    zombies: ['giant', 'sleepy', 'saucepan'],
    waves: [1, 1, 2, 4, 6, 8, 10, 12, 14, 24],
    hand: ['pea-shooter', 'walnut', 'buttercup', 'popcorn', 'triplets'],
  },
  10: {
    ...FULL_LAWN,
    zombies: ['brolly', 'sleepy', 'skater', 'saucepan'],
    waves: [1, 2, 3, 5, 8, 12, 16, 20, 24, 38],
    hand: ['pea-shooter', 'walnut', 'buttercup', 'popcorn', 'tomato'],
  },
  11: {
    ...FULL_LAWN,
    zombies: ['balloon', 'sleepy', 'skater', 'saucepan', 'giant'],
    waves: [1, 2, 3, 5, 8, 12, 16, 20, 24, 38],
    hand: ['walnut', 'buttercup', 'popcorn', 'dandelion', 'triplets'],
  },
  12: {
    ...FULL_LAWN,
    zombies: ['giant', 'sleepy', 'skater', 'saucepan', 'brolly', 'balloon'],
    waves: [1, 2, 3, 5, 8, 12, 16, 20, 24, 28, 42],
    hand: ['walnut', 'buttercup', 'popcorn', 'tomato', 'dandelion'],
  },
  endless: {
    ...FULL_LAWN,
    zombies: ['saucepan', 'sleepy', 'skater', 'brolly', 'balloon', 'giant'],
    waves: [1, 2, 3, 4, 6, 8, 11, 14, 17, 20],
    growth: 1.15,
    hand: ['walnut', 'buttercup', 'popcorn', 'tomato', 'dandelion'],
  },
};

export const levelAfter = (level: LevelId): LevelId =>
  LEVEL_IDS[LEVEL_IDS.indexOf(level) + 1] ?? level;

/** The plants that may be taken into a level: the first two, and the prizes of the levels before. */
export function plantsOpenAt(level: LevelId): PlantId[] {
  const stillToWin = LEVEL_IDS.slice(LEVEL_IDS.indexOf(level)).map((id) => LEVELS[id].prize);
  return PLANT_IDS.filter((plant) => !stillToWin.includes(plant));
}
