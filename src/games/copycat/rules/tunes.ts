// A bar is counted on the whole xylophone, from 0 for do. A place is counted among the bars shown.
import type { Random } from '../../../core/random.ts';
import type { Level } from './steps.ts';

/** The classroom's order: so, mi, la, do, re, high do, fa, ti. */
const BARS_AS_TAUGHT = [4, 2, 5, 0, 1, 7, 3, 6];
/** By `closeness`: do and high do, do and so, re and so. */
const WIDE_PAIRS = [
  [0, 7],
  [0, 4],
  [1, 4],
];
const BUGLE = [0, 4, 7];
/** So, mi and do are the easiest to find without a light. */
const STARTS = [4, 2, 0, 1, 3, 5, 6, 7];

export interface Tune {
  readonly bars: number[];
  /** From each note to the next. */
  readonly seconds: number[];
}

/** The bars shown, from the lowest. */
export const barsShown = ({ bars, closeness, isBugle }: Level): number[] =>
  isBugle ? BUGLE : (WIDE_PAIRS[closeness] ?? BARS_AS_TAUGHT.slice(0, bars).sort((a, b) => a - b));

const inProportion = (weights: readonly number[]): number[] => {
  const total = weights.reduce((sum, weight) => sum + weight);
  return weights.map((weight) => weight / total);
};

function moveWeight(
  { bars, notes, leap }: Level,
  move: number,
  before: number | undefined,
): number {
  const size = Math.abs(move);
  // With only two bars, repeated notes are all that tells one tune from another.
  if (size === 0) return notes === 2 || before === 0 ? 0 : bars === 2 ? 4 : 1.2;
  // A tune that keeps its direction sounds like a melody, and one that keeps turning like a trill.
  if (size === 1) return move === before ? 9 : 6;
  const followsLeap = Math.abs(before ?? 0) > 1;
  return size > leap || followsLeap ? 0 : 3 / size;
}

/** The chance of each place coming next. It depends on the last two alone. */
function chancesAfter(level: Level, places: readonly number[]): number[] {
  const [last, previous] = [places.at(-1), places.at(-2)];
  const starts = level.lights === 'none' && level.bars > 2 ? STARTS.slice(0, level.starts) : STARTS;
  return inProportion(
    barsShown(level).map((bar, place) =>
      last === undefined
        ? Number(starts.includes(bar))
        : moveWeight(level, place - last, previous === undefined ? undefined : last - previous),
    ),
  );
}

function drawPlace(chances: readonly number[], random: Random): number {
  let left = random.next();
  const place = chances.findIndex((chance) => (left -= chance) < 0);
  return place < 0 ? chances.findLastIndex(Boolean) : place;
}

function drawBars(level: Level, random: Random): number[] {
  const places: number[] = [];
  while (places.length < level.notes) places.push(drawPlace(chancesAfter(level, places), random));
  const shown = barsShown(level);
  return places.flatMap((place) => shown[place] ?? []);
}

/** Beats that a rhythm is built from. Short notes come in pairs, so that the pulse is never lost. */
const FIGURES = [[[1]], [[1], [1], [2]], [[1], [1], [2], [0.5, 0.5], [0.5, 0.5]]];

/** It is drawn apart from the bars, so a rhythm says nothing about them. */
function drawSeconds({ notes, lengths, tempo }: Level, random: Random): number[] {
  const beats: number[] = [];
  while (beats.length < notes - 1) {
    const figure = random.pick(FIGURES[lengths - 1] ?? []);
    if (beats.length + figure.length < notes) beats.push(...figure);
  }
  return [...beats, 1].map((length) => (length * 60) / tempo);
}

/** The chance of the likeliest way for a tune to go on. */
function likeliest(level: Level, places: readonly number[], known: Map<string, number>): number {
  if (places.length === level.notes) return 1;
  const key = [places.length, ...places.slice(-2)].join();
  const best =
    known.get(key) ??
    Math.max(
      ...chancesAfter(level, places).map(
        (chance, place) => chance && chance * likeliest(level, [...places, place], known),
      ),
    );
  known.set(key, best);
  return best;
}

function workOutBestGuess(level: Level): number {
  const known = new Map<string, number>();
  if (level.lights === 'all') return 1;
  if (level.lights === 'none') return likeliest(level, [], known);
  return chancesAfter(level, []).reduce(
    (sum, chance, place) => sum + chance * likeliest(level, [place], known),
    0,
  );
}

/** Every grade needs its level's figure, and a long tune's takes a while to work out. */
const bestGuesses = new Map<string, number>();

function bestGuess(level: Level): number {
  const key = JSON.stringify(level);
  const guess = bestGuesses.get(key) ?? workOutBestGuess(level);
  bestGuesses.set(key, guess);
  return guess;
}

/** Among few tunes, avoiding the last one would tell a guesser what comes next. */
const avoidsLastTune = (guess: number): boolean => guess < 0.2 || guess === 1;

/** The most often that a player who hears nothing, and knows how tunes are made, copies one. */
export function luckOf(level: Level): number {
  const guess = bestGuess(level);
  return avoidsLastTune(guess) ? Math.min(1, guess * (1 + guess)) : guess;
}

export function drawTune(level: Level, random: Random, last: readonly number[] = []): Tune {
  const bars = drawBars(level, random);
  const drawsAgain = bars.join() === last.join() && avoidsLastTune(bestGuess(level));
  return { bars: drawsAgain ? drawBars(level, random) : bars, seconds: drawSeconds(level, random) };
}
