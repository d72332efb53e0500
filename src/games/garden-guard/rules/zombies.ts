export const ZOMBIE_IDS = ['sleepy', 'saucepan', 'skater', 'brolly', 'balloon', 'giant'] as const;
export type ZombieId = (typeof ZOMBIE_IDS)[number];

interface ZombieKind {
  /** In peas. */
  readonly health: number;
  /** In squares a second. */
  readonly speed: number;
  /** How many ordinary bites one of its own is worth. */
  readonly bite: number;
  /** How much of a wave's strength it uses up. */
  readonly threat: number;
  /**
   * A helmet takes any harm, and a shield only straight shots. A balloon lifts its owner over
   * plants and shots alike, until a gust pops it or it sinks near the house.
   */
  readonly gear?: { readonly type: 'helmet' | 'shield' | 'balloon'; readonly strength: number };
}

const ORDINARY = { health: 5, speed: 0.2, bite: 1 };

export const ZOMBIES: Record<ZombieId, ZombieKind> = {
  sleepy: { ...ORDINARY, threat: 1 },
  saucepan: { ...ORDINARY, threat: 3, gear: { type: 'helmet', strength: 9 } },
  skater: { ...ORDINARY, speed: 0.48, threat: 2 },
  brolly: { ...ORDINARY, threat: 3, gear: { type: 'shield', strength: 16 } },
  balloon: { ...ORDINARY, speed: 0.24, threat: 3, gear: { type: 'balloon', strength: 1 } },
  giant: { health: 40, speed: 0.16, bite: 6, threat: 8 },
};
