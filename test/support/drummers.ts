// Simulated drummers, who hear a phrase and play through the real rules.
import type { Random } from '../../src/core/random.ts';
import { NEW_LEARNER } from '../../src/core/records.ts';
import { taskOf } from '../../src/games/drum-along/rules/options.ts';
import { DRUM } from '../../src/games/drum-along/rules/phrases.ts';
import { gapsOf } from '../../src/games/drum-along/rules/pieces.ts';
import { BANGS, rules } from '../../src/games/drum-along/rules/rules.ts';
import { Bench } from './rules-bench.ts';
import { gaussian } from './simulated-listeners.ts';

const REACTION_SECONDS = 0.6;
const LONGEST_TURN_SECONDS = 40;

const withGaps = (first, gaps) =>
  gaps.reduce((times, gap) => [...times, times.at(-1) + gap], [first]);
const timesOf = (beats, fits) =>
  beats.filter(({ sound }) => sound && fits(sound)).map(({ at }) => at);

/** When a perfect drummer taps, from the sounds of the rhythm, or of the count before a song. */
export function tapsDue(state, phrase) {
  const timeOf = (type) => phrase.find(({ action }) => action?.type === type)?.at;
  const [turn, end] = [timeOf('ask'), timeOf('end')];
  if (turn === undefined) return [];
  const opening = phrase.filter(({ at }) => at <= turn + 0.001);
  const drummed = timesOf(opening, (sound) => sound === DRUM);
  const { kind } = taskOf(state.options);
  if (kind === 'bang') return withGaps(turn + REACTION_SECONDS, Array(BANGS).fill(0.4));
  if (kind === 'echo') return withGaps(turn + REACTION_SECONDS, gapsOf(drummed));
  const count = timesOf(opening, ({ voice }) => voice === 'woodblock');
  const length = count.length * (count[1] - count[0]);
  return Array.from({ length: Math.ceil(end / length) }, (_, time) =>
    (drummed.length > 0 ? drummed : count).map((at) => at + (time + 1) * length),
  )
    .flat()
    .filter((at) => at < end - 1);
}

/** So many taps, with gaps of any length. */
export const aimless = (random: Random, first, count, longest = 0.85) =>
  withGaps(
    first,
    Array.from({ length: count - 1 }, () => random.between(0.15, longest)),
  );

// A drummer is made for each play. It is given the taps that are due, and returns its own.

export const steady = (spread, delay) => (random) => (due) =>
  due.map((at) => at + (delay ?? 0) + spread * gaussian(random));

export const atRandom = (random) => () =>
  aimless(random, random.next(), 80, random.between(0.6, 1.2));

export const hammering = (random) => () =>
  aimless(random, 0, 250, random.between(0.15, 0.3)).map((at) => at * 0.75);

/** From 400 to 600 ms, which spans the songs' tempos. Each gap has an error of its own. */
export const ownTempo = (random) => {
  const [gap, wobble] = [random.between(0.4, 0.6), random.pick([0, 0.01, 0.03])];
  return () =>
    withGaps(
      random.next(),
      Array.from({ length: LONGEST_TURN_SECONDS / 0.4 }, () => gap + wobble * gaussian(random)),
    );
};

/** Ways to get the count right and the rhythm wrong. Each takes the gaps that were played. */
export const WRONG_RHYTHMS = {
  even: (gaps) => gaps.map(() => gaps.reduce((a, b) => a + b) / gaps.length),
  'in another order'(gaps, random) {
    const other = random.shuffled(gaps);
    const isSame = other.every((gap, index) => Math.abs(gap - gaps[index]) < 0.01);
    return isSame ? WRONG_RHYTHMS['in another order'](gaps, random) : other;
  },
  'one gap doubled or halved'(gaps, random) {
    const changed = random.below(gaps.length);
    return gaps.map((gap, index) => (index === changed ? gap * (gap > 0.5 ? 0.5 : 2) : gap));
  },
  'at random': (gaps, random) => gaps.map(() => random.between(0.2, 1.3)),
};

export const wrongly = (change) => (random) => (due) =>
  steady(0.03)(random)(withGaps(due[0], change(gapsOf(due), random)));

/** `handledAt(at, phrase)` is when the page gets round to a tap, which keeps its own time. */
export function drum(route, seed, drummer, handledAt = (at) => at) {
  const options = rules.readOptions(route, [], NEW_LEARNER);
  const bench = new Bench(rules, rules.start(options, seed, NEW_LEARNER));
  const phrases = () => bench.cues.filter((cue) => cue.phrase);
  const isOpen = () => bench.state.phase !== 'answered';
  while (!rules.outcome(bench.state)) {
    const [{ phrase }, beganMs] = [phrases().at(-1), bench.elapsedMs];
    for (const at of drummer(tapsDue(bench.state, phrase)).sort((a, b) => a - b)) {
      const dueMs = beganMs + 1000 * handledAt(at, phrase);
      while (isOpen() && bench.elapsedMs < dueMs) bench.wait(10);
      if (isOpen()) bench.act({ type: 'tap', at });
    }
    while (isOpen() && !bench.isIdle) bench.wait(10);
    if (isOpen()) throw new Error('The drummer has stopped, and the game still waits');
    while (!isOpen() && !bench.isIdle) bench.wait(10);
  }
  return bench.state;
}
