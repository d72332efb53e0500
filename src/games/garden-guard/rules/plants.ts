/** In the order of the menu. */
export const PLANT_IDS = [
  'pea-shooter',
  'walnut',
  'buttercup',
  'popcorn',
  'snowdrop',
  'tomato',
  'bramble',
  'dandelion',
  'triplets',
] as const;
export type PlantId = (typeof PLANT_IDS)[number];

export const SHOT_IDS = ['pea', 'snowball', 'tomato', 'fluff'] as const;
export type ShotId = (typeof SHOT_IDS)[number];

interface ShotKind {
  /** In peas. */
  readonly harm: number;
  /** In squares a second. */
  readonly speed: number;
  readonly chillMs?: number;
  /** A lob comes down behind an umbrella, and splashes the zombies this near. */
  readonly splash?: number;
  /** A gust reaches a balloon, and blows a zombie back this far. */
  readonly gust?: number;
}

export const SHOTS: Record<ShotId, ShotKind> = {
  pea: { harm: 1, speed: 5 },
  snowball: { harm: 1, speed: 5, chillMs: 5000 },
  tomato: { harm: 2, speed: 4, splash: 600 },
  fluff: { harm: 1, speed: 4, gust: 150 },
};

export type Job =
  | { readonly type: 'shoot'; readonly shot: ShotId; readonly volley: number }
  | { readonly type: 'prickle' | 'blast'; readonly harm: number }
  | { readonly type: 'shine' | 'block' };

interface PlantKind {
  readonly price: number;
  /** How many bites it lasts. */
  readonly bites: number;
  /** The wait before another can be planted. */
  readonly rechargeMs: number;
  readonly job: Job;
  /** The wait before it first does its job, and between one time and the next. */
  readonly firstMs: number;
  readonly everyMs: number;
}

const shooter = (price: number, shot: ShotId, volley = 1): PlantKind => ({
  price,
  bites: 3,
  rechargeMs: 3000,
  job: { type: 'shoot', shot, volley },
  firstMs: 500,
  everyMs: 3000,
});

export const PLANTS: Record<PlantId, PlantKind> = {
  'pea-shooter': shooter(100, 'pea'),
  walnut: {
    price: 50,
    bites: 36,
    rechargeMs: 8000,
    job: { type: 'block' },
    firstMs: 0,
    everyMs: 0,
  },
  buttercup: {
    price: 50,
    bites: 3,
    rechargeMs: 5000,
    job: { type: 'shine' },
    firstMs: 6000,
    everyMs: 18_000,
  },
  popcorn: {
    price: 150,
    bites: 12,
    rechargeMs: 25_000,
    job: { type: 'blast', harm: 40 },
    firstMs: 1000,
    everyMs: 0,
  },
  snowdrop: shooter(150, 'snowball'),
  tomato: shooter(200, 'tomato'),
  bramble: {
    price: 100,
    bites: 1,
    rechargeMs: 6000,
    job: { type: 'prickle', harm: 1 },
    firstMs: 0,
    everyMs: 1200,
  },
  dandelion: { ...shooter(100, 'fluff'), everyMs: 4000 },
  triplets: { ...shooter(250, 'pea', 3), rechargeMs: 6000 },
};
