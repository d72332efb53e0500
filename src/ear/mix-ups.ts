// Names the notes that a child confuses, when forgetting alone cannot explain the misses.
import type { PitchPlay } from '../core/pitch-board.ts';
import { readTurns, type Decoy, type Turn } from './misses.ts';

type NotePair = readonly [lower: number, higher: number];

export interface MixUp {
  readonly notes: NotePair;
  /** The chances on which the child took one note for the other. */
  readonly times: number;
  /** Turns that began on one of the notes, with both its mate and the other note known. */
  readonly chances: number;
}

/** Older games are left out, so that an outgrown mix-up goes away. */
export const RECENT_GAMES = 12;

/** How seldom forgetting may do as much: for all neighbours together, and for one pair alone. */
const RARITY_OVERALL = 0.04;
const RARITY_ALONE = 0.003;
/** Once it is clear that neighbours mislead, less is needed to say which ones. */
const RARITY_AMONG_OTHERS = 0.2;
const FEWEST_TIMES = 2;

type Suspicion = (decoy: Decoy, turn: Turn) => boolean;

const anyNeighbour: Suspicion = ({ isNeighbour }) => isNeighbour;

const between =
  (notes: NotePair): Suspicion =>
  ({ isNeighbour, note }, { sought }) =>
    isNeighbour && notes.includes(note) && notes.includes(sought);

const isChance = (turn: Turn, isSuspect: Suspicion): boolean =>
  turn.isMateKnown && turn.decoys.some((decoy) => isSuspect(decoy, turn));

/** The turns of the latest games in which a neighbouring note could have misled. */
function recentTurns(plays: readonly PitchPlay[]): Turn[] {
  const games: Turn[][] = [];
  for (const { detail } of [...plays].reverse()) {
    const turns = detail.colourShown.includes(false) ? readTurns(detail) : [];
    if (turns.some((turn) => isChance(turn, anyNeighbour))) games.push(turns);
    if (games.length === RECENT_GAMES) break;
  }
  return games.flat();
}

/** The probability that at least `count` of some independent events happen. */
function chanceOfAtLeast(count: number, chances: readonly number[]): number {
  let exactly = [1];
  for (const chance of chances) {
    const before = exactly;
    exactly = [...before, 0].map((same, n) => same * (1 - chance) + (before[n - 1] ?? 0) * chance);
  }
  return exactly.slice(count).reduce((sum, chance) => sum + chance, 0);
}

/** How seldom picking evenly among some of the decoys would hit suspects as often as the child. */
function rarityAmong(
  turns: readonly Turn[],
  isCandidate: (decoy: Decoy) => boolean,
  isSuspect: Suspicion,
): number {
  let hits = 0;
  const chances: number[] = [];
  for (const turn of turns) {
    // A child who remembers a failed pair avoids it, however alike its notes sound.
    const candidates = turn.decoys.filter((decoy) => !decoy.wasTried && isCandidate(decoy));
    const suspects = candidates.filter((decoy) => isSuspect(decoy, turn));
    if (suspects.length === 0 || !candidates.some(({ isChosen }) => isChosen)) continue;
    chances.push(suspects.length / candidates.length);
    if (suspects.some(({ isChosen }) => isChosen)) hits++;
  }
  return chanceOfAtLeast(hits, chances);
}

/** A child who has lost the mate may try any card, or any familiar one. Both must be ruled out. */
function rarityByForgetting(turns: readonly Turn[], isSuspect: Suspicion): number {
  const withMateKnown = turns.filter(({ isMateKnown }) => isMateKnown);
  return Math.max(
    rarityAmong(withMateKnown, () => true, isSuspect),
    rarityAmong(turns, ({ isKnown }) => isKnown, isSuspect),
  );
}

function missedPairs(turns: readonly Turn[]): NotePair[] {
  const pairs = new Map<string, NotePair>();
  for (const { result, sought, decoys } of turns) {
    const chosen = decoys.find(({ isChosen }) => isChosen);
    if (result !== 'hearing' || !chosen) continue;
    const pair = [Math.min(sought, chosen.note), Math.max(sought, chosen.note)] as const;
    pairs.set(pair.join(), pair);
  }
  return [...pairs.values()];
}

function tally(turns: readonly Turn[], notes: NotePair): MixUp {
  const isSuspect = between(notes);
  const chances = turns.filter((turn) => isChance(turn, isSuspect));
  const taken = chances.filter((turn) =>
    turn.decoys.some((decoy) => decoy.isChosen && isSuspect(decoy, turn)),
  );
  return { notes, times: taken.length, chances: chances.length };
}

/** The mix-ups in a child's recent games, surest first. Plays come oldest first. */
export function findMixUps(plays: readonly PitchPlay[]): MixUp[] {
  const turns = recentTurns(plays);
  const neighboursMislead = rarityByForgetting(turns, anyNeighbour) <= RARITY_OVERALL;
  return missedPairs(turns)
    .map((notes) => ({ notes, rarity: rarityByForgetting(turns, between(notes)) }))
    .filter(({ rarity }) => rarity <= (neighboursMislead ? RARITY_AMONG_OTHERS : RARITY_ALONE))
    .sort((a, b) => a.rarity - b.rarity)
    .map(({ notes }) => tally(turns, notes))
    .filter(({ times }) => times >= FEWEST_TIMES);
}
