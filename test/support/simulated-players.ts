// Seeded stand-ins for children playing Pitch Pairs by its real rules.
import type { PitchOptions, PitchPlay } from '../../src/games/pitch-pairs/rules/board.ts';
import { DATA_VERSION, NEW_LEARNER } from '../../src/core/records.ts';
import { Random } from '../../src/core/random.ts';
import { pitchesByFace } from '../../src/games/pitch-pairs/rules/cards.ts';
import { askedWith } from '../../src/games/pitch-pairs/rules/quiz.ts';
import type { PitchState } from '../../src/games/pitch-pairs/rules/state.ts';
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
  /** Goes by colours and by which cards have failed to match, and by nothing else. */
  hearsNothing?: boolean;
  /** Leaves a game that is not over after this many turns. */
  quitsAfterTurns?: number;
}

export const PERFECT: Player = { forgetting: 0, noiseCents: 0 };
export const ORDINARY: Player = { forgetting: 0.15, noiseCents: 40 };
export const FORGETFUL: Player = { forgetting: 0.25, noiseCents: 20 };
export const POOR_EAR: Player = { forgetting: 0.02, noiseCents: 150 };
export const NO_EAR: Player = { forgetting: 0, noiseCents: 0, hearsNothing: true };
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
const MS_PER_ANSWER = 5000;

/** How far apart two sounds seemed, note for note. */
const centsBetween = (a: number[], b: number[]) =>
  Math.max(...a.map((cents, note) => Math.abs(cents - b[note]!)));

/** What a player knows of the cards, and which one they would turn next. */
class Mind {
  private readonly cards = new Map<number, { cents: number[]; coloured: boolean }>();
  private readonly turned = new Set<number>();
  /** Pairs of places that proved not to match, for as long as both cards are remembered. */
  private mismatches: [number, number][] = [];

  constructor(
    private readonly player: Player,
    private readonly random: Random,
  ) {}

  private hear(pitches: readonly number[], coloured: boolean) {
    const { hearsNothing, noiseCents } = this.player;
    if (coloured) return pitches.map((pitch) => pitch * 100);
    return pitches.map((pitch) =>
      hearsNothing ? 0 : pitch * 100 + noiseCents * gaussian(this.random),
    );
  }

  notice(place: number, pitches: readonly number[], coloured: boolean) {
    if (this.player.tapsAtRandom) return;
    this.turned.add(place);
    this.cards.set(place, { cents: this.hear(pitches, coloured), coloured });
  }

  /** Of the cards that colours leave possible, the one that seemed nearest to the elephant's sound. */
  answer({ options, quiz }: PitchState) {
    const { question, coloured } = quiz!;
    if (this.player.tapsAtRandom) return this.random.below(question.cards.length);
    const pitches = pitchesByFace(askedWith(options, question));
    const shows = question.cards.map((face) => coloured.includes(face));
    const heard = (card: number) => this.hear(pitches.get(question.cards[card]!)!, shows[card]!);
    const sought = heard(question.sought);
    return this.random
      .shuffled([...question.cards.keys()])
      .filter((card) => shows[card] === shows[question.sought])
      .map((card) => ({ card, distance: centsBetween(sought, heard(card)) }))
      .sort((a, b) => a.distance - b.distance)[0]!.card;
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
      const distance = centsBetween(cents, card.cents);
      if (other === place || coloured !== card.coloured || distance > nearest) continue;
      if (this.mismatches.some((pair) => pair.includes(place) && pair.includes(other))) continue;
      [mate, nearest] = [other, distance];
    }
    return mate;
  }
}

/** Lets the wait run out at once, and hears through any phrase that follows it. */
function afterWait(state: PitchState): PitchState {
  const { table, quiz } = state;
  const due = {
    ...state,
    table: { ...table, waitMs: Math.min(table.waitMs, 1) },
    ...(quiz && { quiz: { ...quiz, waitMs: Math.min(quiz.waitMs, 1) } }),
  };
  const heardOut = (step: ReturnType<typeof rules.step>): PitchState =>
    step.cues
      .flatMap((cue) => ('phrase' in cue ? cue.phrase : []))
      .reduce((now, { action }) => (action ? heardOut(rules.step(now, action)) : now), step.state);
  return heardOut(rules.step(due, { type: 'tick' }));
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
  const pitches = pitchesByFace(state.options);
  let down = [...state.table.deck.keys()];

  const turnOver = (place: number) => {
    // A card of the last miss cannot be turned again until it has turned back.
    if (openPlaces(state.table).includes(place)) state = afterWait(state);
    state = rules.step(state, { type: 'tap', place }).state;
    mind.notice(place, pitches.get(state.table.deck[place]!)!, state.colourShown.at(-1)!);
    return place;
  };

  for (let turn = 0; down.length > 0 && turn < (player.quitsAfterTurns ?? Infinity); turn++) {
    const first = turnOver(mind.firstCard(down));
    const second = turnOver(mind.secondCard(first, down));
    const matched = justMatched(state.table);
    if (matched) down = down.filter((place) => place !== first && place !== second);
    mind.endTurn(first, second, matched);
  }

  while (down.length === 0 && !rules.outcome(state)) {
    state = afterWait(state);
    state = rules.step(state, { type: 'choose', card: mind.answer(state) }).state;
  }

  const outcome = rules.outcome(state);
  return {
    ...rules.record(state)!,
    id: `simulated-${seed}`,
    version: DATA_VERSION,
    game: 'pitch-pairs',
    rulesVersion: rules.version,
    seed,
    players: ['child'],
    day,
    startedAt: Date.parse(`${day}T16:00:00Z`),
    utcOffsetMinutes: 0,
    playedMs:
      state.table.flips.length * MS_PER_FLIP + (state.quiz?.answers.length ?? 0) * MS_PER_ANSWER,
    outcome: outcome?.result ?? 'abandoned',
    score: outcome?.score ?? null,
    stars: outcome?.stars ?? 0,
  };
}

export const playGames = (player: Player, options: PitchOptions, games: number, random: Random) =>
  Array.from({ length: games }, () => playGame(player, options, random));

export const nextOnPath = (plays) => rules.nextOptions(plays, undefined, NEW_LEARNER);

/** Plays whatever the path offers, two games a day, after any earlier ones. */
export function followPath(player: Player, games: number, random: Random, earlier = []) {
  const plays: PitchPlay[] = [...earlier];
  for (let game = 0; game < games; game++)
    plays.push(playGame(player, nextOnPath(plays), random, dayAt(Math.floor(game / 2))));
  return plays;
}
