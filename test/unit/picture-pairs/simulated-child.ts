// Seeded stand-ins for children, who play by the real rules at their own pace.
import { Random } from '../../../src/core/random.ts';
import {
  cardStatuses,
  isCleared,
  justMatched,
  MISS_SHOWN_MS,
  openPlaces,
} from '../../../src/games/pairs/rules/table.ts';
import {
  BOARDS,
  DEFAULT_OPTIONS,
  type Level,
} from '../../../src/games/picture-pairs/rules/options.ts';
import { rules } from '../../../src/games/picture-pairs/rules/rules.ts';
import { gaussian } from '../../support/simulated-listeners.ts';

export interface SimulatedChild {
  /** The chance of forgetting each known card, on each turn. */
  forgetting: number;
  /** The median time to choose and tap a card. */
  flipMs: number;
  /** The time spent looking at a miss. */
  missMs: number;
}

const YOUNGER: SimulatedChild = { forgetting: 0.25, flipMs: 2000, missMs: 1000 };
const OLDER: SimulatedChild = { forgetting: 0.2, flipMs: 1200, missMs: 600 };

/** Whom each level's time limit must suit. */
export const MEANT_FOR: Record<Level, SimulatedChild> = {
  tiny: YOUNGER,
  easy: YOUNGER,
  classic: OLDER,
  hard: OLDER,
  expert: OLDER,
};

/** The spread of the logarithm of the time for one flip. */
const PACE_SPREAD = 0.4;

function clearBoard(child: SimulatedChild, level: Level, random: Random) {
  let state = rules.start({ ...DEFAULT_OPTIONS, level, clock: 'off' }, random.below(2 ** 32));
  const { deck } = state.table;
  const known = new Set<number>();
  let ms = 0;

  const mateOf = (place: number) =>
    [...known].find((other) => other !== place && deck[other] === deck[place]);

  function unknownCard(except?: number) {
    const left = cardStatuses(state.table).flatMap((status, place) =>
      status === 'matched' || place === except ? [] : [place],
    );
    const unknown = left.filter((place) => !known.has(place));
    return random.pick(unknown.length > 0 ? unknown : left);
  }

  function turnOver(place: number) {
    let thinkMs = child.flipMs * Math.exp(PACE_SPREAD * gaussian(random));
    if (openPlaces(state.table).includes(place)) {
      // A card of the last miss has to turn back first.
      thinkMs = Math.max(thinkMs, MISS_SHOWN_MS - child.missMs);
      while (rules.waitsOnTime(state)) state = rules.step(state, { type: 'tick' }).state;
    }
    ms += thinkMs;
    state = rules.step(state, { type: 'tap', place }).state;
    known.add(place);
    return place;
  }

  while (!isCleared(state.table)) {
    const first = turnOver(
      [...known].find((place) => mateOf(place) !== undefined) ?? unknownCard(),
    );
    const second = turnOver(mateOf(first) ?? unknownCard(first));
    if (justMatched(state.table)) for (const place of [first, second]) known.delete(place);
    else ms += child.missMs;
    for (const place of known) if (random.next() < child.forgetting) known.delete(place);
  }
  return {
    seconds: ms / 1000,
    flips: state.table.flips.length,
    stars: rules.outcome(state)!.stars,
  };
}

/** Clears that many boards with the clock off, and tells what each took. */
export function clearBoards(child: SimulatedChild, level: Level, games: number) {
  const random = new Random(1);
  return Array.from({ length: games }, () => clearBoard(child, level, random));
}

/** The share of games that the child a level is meant for clears within its time limit. */
export function shareWonInTime(level: Level, games: number) {
  const boards = clearBoards(MEANT_FOR[level], level, games);
  return boards.filter(({ seconds }) => seconds <= BOARDS[level].seconds).length / games;
}
