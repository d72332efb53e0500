// Names the notes that a child confuses, when forgetting alone cannot explain the misses.
import { chanceOfAtLeast } from '../../../core/maths.ts';
import type { PitchHistory } from './board.ts';
import { hasPlainCards } from './cards.ts';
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

/** The p-values that rule out forgetting: for all neighbours together, and for one pair alone. */
const MOST_P_OVERALL = 0.04;
const MOST_P_ALONE = 0.003;
/** The looser p-value for one pair, once neighbours as a whole have ruled out forgetting. */
const MOST_P_AMONG_OTHERS = 0.2;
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
function recentTurns(plays: PitchHistory): Turn[] {
  const games: Turn[][] = [];
  for (const { detail, options } of [...plays].reverse()) {
    if (!detail || !options) break;
    const turns =
      detail.colourShown.includes(false) && hasPlainCards(options) ? readTurns(detail) : [];
    if (turns.some((turn) => isChance(turn, anyNeighbour))) games.push(turns);
    if (games.length === RECENT_GAMES) break;
  }
  return games.flat();
}

/**
 * A p-value: the probability of choosing the suspect cards at least as often as the child did, if
 * each wrong card had been picked at random from the candidates.
 */
function pValueAmong(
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

/** A child who forgets may guess among all cards or among those seen. The larger p-value counts. */
function pValueOfForgetting(turns: readonly Turn[], isSuspect: Suspicion): number {
  const withMateKnown = turns.filter(({ isMateKnown }) => isMateKnown);
  return Math.max(
    pValueAmong(withMateKnown, () => true, isSuspect),
    pValueAmong(turns, ({ isKnown }) => isKnown, isSuspect),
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

/** The mix-ups in a child's recent games, surest first. Plays come in the order played. */
export function findMixUps(plays: PitchHistory): MixUp[] {
  const turns = recentTurns(plays);
  const neighboursMislead = pValueOfForgetting(turns, anyNeighbour) <= MOST_P_OVERALL;
  return missedPairs(turns)
    .map((notes) => ({ notes, pValue: pValueOfForgetting(turns, between(notes)) }))
    .filter(({ pValue }) => pValue <= (neighboursMislead ? MOST_P_AMONG_OTHERS : MOST_P_ALONE))
    .sort((a, b) => a.pValue - b.pValue)
    .map(({ notes }) => tally(turns, notes))
    .filter(({ times }) => times >= FEWEST_TIMES);
}
