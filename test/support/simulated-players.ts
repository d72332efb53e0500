// Seeded stand-ins for children playing Pitch Pairs by its real rules.
import type { PitchOptions, PitchPlay } from '../../src/games/pitch-pairs/rules/board.ts';
import { Random } from '../../src/core/random.ts';
import {
  optionsForStep,
  placeOnPath,
  type PathPlace,
} from '../../src/games/pitch-pairs/rules/path.ts';
import { justMatched, openPlaces } from '../../src/games/pairs/rules/table.ts';
import { rules } from '../../src/games/pitch-pairs/rules/rules.ts';
import { dayAt, gaussian } from './simulated-listeners.ts';

export interface Player {
  /** The chance of forgetting each known card, on each turn. */
  forgetting: number;
  /** The standard deviation of the error in each note heard. */
  noiseCents: number;
  /** Two hearings pass for one note within this many standard deviations of their difference. */
  tolerance?: number;
  /** With no mate in mind, the chance of trying a forgotten card before a new one. */
  triesFamiliar?: number;
  /** Remembers nothing, not even the card just turned. */
  tapsAtRandom?: boolean;
  /** Leaves a game that is not over after this many turns. */
  quitsAfterTurns?: number;
}

export const PERFECT: Player = { forgetting: 0, noiseCents: 0 };
export const ORDINARY: Player = { forgetting: 0.15, noiseCents: 40 };
export const FORGETFUL: Player = { forgetting: 0.25, noiseCents: 20 };
export const POOR_EAR: Player = { forgetting: 0.02, noiseCents: 150 };
export const RANDOM_TAPPER: Player = { forgetting: 1, noiseCents: 0, tapsAtRandom: true };

export const BLANK_SIX: PitchOptions = {
  level: 'hard',
  pairs: 6,
  spacing: 'steps',
  instrument: 'trumpet',
  step: null,
  revisit: [],
};

const MS_PER_FLIP = 1500;

/** What a player knows of the cards, and which one they would turn next. */
class Mind {
  private readonly cards = new Map<number, { cents: number; coloured: boolean }>();
  private readonly turned = new Set<number>();
  /** Pairs of places that proved not to match, for as long as both cards are remembered. */
  private mismatches: [number, number][] = [];

  constructor(
    private readonly player: Player,
    private readonly random: Random,
  ) {}

  notice(place: number, note: number, coloured: boolean) {
    if (this.player.tapsAtRandom) return;
    this.turned.add(place);
    const error = coloured ? 0 : this.player.noiseCents * gaussian(this.random);
    this.cards.set(place, { cents: note * 100 + error, coloured });
  }

  endTurn(first: number, second: number, matched: boolean) {
    if (matched) for (const place of [first, second]) this.cards.delete(place);
    else this.mismatches.push([first, second]);
    for (const place of this.cards.keys()) {
      if (this.random.next() < this.player.forgetting) this.cards.delete(place);
    }
    this.mismatches = this.mismatches.filter((pair) => pair.every((p) => this.cards.has(p)));
  }

  firstCard(down: number[]) {
    const paired = down.filter((place) => this.likelyMate(place) !== undefined);
    return paired.length > 0 ? this.random.pick(paired) : this.unknownCard(down);
  }

  secondCard(first: number, down: number[]) {
    const others = down.filter((place) => place !== first);
    const familiar = others.filter((place) => this.turned.has(place) && !this.cards.has(place));
    const triesFamiliar =
      familiar.length > 0 && this.random.next() < (this.player.triesFamiliar ?? 0);
    return this.likelyMate(first) ?? this.unknownCard(triesFamiliar ? familiar : others);
  }

  private unknownCard(down: number[]) {
    const unknown = down.filter((place) => !this.cards.has(place));
    return this.random.pick(unknown.length > 0 ? unknown : down);
  }

  private likelyMate(place: number) {
    const card = this.cards.get(place);
    if (!card) return undefined;
    const { noiseCents, tolerance = 2 } = this.player;
    let nearest = card.coloured ? 0 : tolerance * Math.SQRT2 * noiseCents;
    let mate: number | undefined;
    for (const [other, { cents, coloured }] of this.cards) {
      const distance = Math.abs(cents - card.cents);
      if (other === place || coloured !== card.coloured || distance > nearest) continue;
      if (this.mismatches.some((pair) => pair.includes(place) && pair.includes(other))) continue;
      [mate, nearest] = [other, distance];
    }
    return mate;
  }
}

/** Plays one game, and returns it as the log would hold it. */
export function playGame(
  player: Player,
  options: PitchOptions,
  random: Random,
  day = dayAt(0),
): PitchPlay {
  const seed = random.below(2 ** 32);
  const mind = new Mind(player, new Random(random.below(2 ** 32)));
  let state = rules.start(options, seed);
  let down = [...state.table.deck.keys()];

  const turnOver = (place: number) => {
    // A card of the last miss cannot be turned again until it has turned back.
    if (openPlaces(state.table).includes(place)) {
      while (rules.waitsOnTime(state)) state = rules.step(state, { type: 'tick' }).state;
    }
    state = rules.step(state, { type: 'tap', place }).state;
    mind.notice(place, state.table.deck[place]!, state.colourShown.at(-1)!);
    return place;
  };

  for (let turn = 0; down.length > 0 && turn < (player.quitsAfterTurns ?? Infinity); turn++) {
    const first = turnOver(mind.firstCard(down));
    const second = turnOver(mind.secondCard(first, down));
    const matched = justMatched(state.table);
    if (matched) down = down.filter((place) => place !== first && place !== second);
    mind.endTurn(first, second, matched);
  }

  const outcome = rules.outcome(state);
  return {
    ...rules.record(state)!,
    id: `simulated-${seed}`,
    game: 'pitch-pairs',
    rulesVersion: rules.version,
    seed,
    players: ['child'],
    day,
    startedAt: Date.parse(`${day}T16:00:00Z`),
    utcOffsetMinutes: 0,
    playedMs: state.table.flips.length * MS_PER_FLIP,
    outcome: outcome?.result ?? 'abandoned',
    score: outcome?.score ?? null,
    stars: outcome?.stars ?? 0,
  };
}

export const playGames = (player: Player, options: PitchOptions, games: number, random: Random) =>
  Array.from({ length: games }, () => playGame(player, options, random));

export const nextOnPath = (plays) => optionsForStep(placeOnPath(plays).step, plays);

/** Plays whatever the path offers, a game a day, for this many games or until `isDone`. */
export function followPath(
  player: Player,
  games: number,
  random: Random,
  isDone: (place: PathPlace) => boolean = () => false,
) {
  const plays: PitchPlay[] = [];
  while (plays.length < games && !isDone(placeOnPath(plays))) {
    plays.push(playGame(player, nextOnPath(plays), random, dayAt(plays.length)));
  }
  return plays;
}
