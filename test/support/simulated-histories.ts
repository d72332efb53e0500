// Seeded stand-ins for months of a child's log, as the parents' report would read it.
import { Random } from '../../src/core/random.ts';
import { DATA_VERSION } from '../../src/core/records.ts';
import { rules } from '../../src/games/odd-note/rules/rules.ts';
import { addDays, daysBetween } from '../../src/core/days.ts';
import { TODAY } from './answered-logs.ts';
import { rightAnswer, wrongAnswer } from './odd-note-moves.ts';
import { Bench } from './rules-bench.ts';
import { CHILDREN } from './school/children.ts';
import { attend } from './school/school.ts';
import { guesser, listener } from './simulated-listeners.ts';
import { nextOnPath, ORDINARY, playGame, RANDOM_TAPPER } from './simulated-players.ts';

export { TODAY };

export const hearing = (thresholdCents) => listener({ thresholdCents, slope: 2, lapse: 0.03 });

/** A run of Odd Note by its real rules, with the warm-up passed, left after `trials` answers. */
export function playOddNote(chanceOfRight, random, day, trials = 24) {
  const seed = random.below(2 ** 32);
  const bench = new Bench(rules, rules.start(rules.readOptions({}), seed));
  while (bench.state.answers.length < trials + 3) {
    bench.wait(20_000);
    const { question, answers } = bench.state;
    const isRight = answers.length < 3 || random.next() < chanceOfRight(question.gapCents, 0);
    bench.act((isRight ? rightAnswer : wrongAnswer)(bench.state));
  }
  const outcome = rules.outcome(bench.state);
  return {
    ...rules.record(bench.state),
    id: `simulated-${seed}`,
    game: 'odd-note',
    version: DATA_VERSION,
    rulesVersion: rules.version,
    seed,
    players: ['child'],
    day,
    startedAt: Date.parse(`${day}T17:00:00Z`),
    utcOffsetMinutes: 0,
    playedMs: 5500 * (trials + 3),
    outcome: outcome?.result ?? 'abandoned',
    score: null,
    stars: outcome?.stars ?? 0,
  };
}

/** Some Pitch Pairs on most days, and Odd Note twice a week. `progress` runs from 0 to 1. */
function live({ days, player, ear, seed = 20 }) {
  const random = new Random(seed);
  const plays = [];
  for (let index = 0; index < days; index++) {
    const day = addDays(TODAY, index + 1 - days);
    const games = random.pick([0, 0, 1, 2, 4]);
    for (let game = 0; game < games; game++) {
      const options = nextOnPath(plays.filter((play) => play.game === 'pitch-pairs'));
      const play = playGame(player.at?.(index / days) ?? player, options, random, day);
      plays.push({
        ...play,
        startedAt: play.startedAt + game * 300_000,
        playedMs: 2 * play.playedMs,
      });
    }
    if ([0, 3].includes((days - 1 - index) % 7))
      plays.push(playOddNote(ear(index / days), random, day));
  }
  return plays;
}

/** All five listening games, as an ordinary child of six meets them in Today. */
function takeLessons(weeks) {
  const pupil = CHILDREN.find(({ name }) => name === '6, ordinary');
  const { wholePlays, today } = [...attend(pupil, { weeks, seed: 1, hasMicrophone: true })].at(-1);
  const shift = daysBetween(today, TODAY);
  return wholePlays.map((play, index) => {
    const day = addDays(play.day, shift);
    const startedAt = Date.parse(`${day}T16:00:00Z`) + index;
    return { ...play, id: `lesson-${index}`, day, startedAt, lesson: { ...play.lesson, day } };
  });
}

export const HISTORIES = {
  'first day': () => live({ days: 1, player: ORDINARY, ear: () => hearing(200) }),
  improving: () =>
    live({
      days: 78,
      player: { at: (progress) => ({ forgetting: 0.3, noiseCents: 160 / 8 ** progress }) },
      ear: (progress) => hearing(400 / 8 ** progress),
    }),
  lessons: () => takeLessons(10),
  guessing: () => live({ days: 43, player: RANDOM_TAPPER, ear: () => guesser, seed: 1 }),
};

export const playedBy = (childId, plays) =>
  plays.map((play) => ({
    ...play,
    id: `${play.id}-${childId}`,
    players: [childId, ...play.players.slice(1)],
  }));

let lessons;

/** A long log at 14 plays a day, drawn from three months of real lessons and climbing as they do. */
export function manyPlays(count, lastDay, random) {
  lessons ??= takeLessons(12);
  const nearby = 20;
  return Array.from({ length: count }, (_, index) => {
    const day = addDays(lastDay, -Math.floor((count - 1 - index) / 14));
    const from = Math.floor((index / count) * (lessons.length - nearby));
    const play = structuredClone(lessons[from + random.below(nearby)]);
    const id = Array.from({ length: 4 }, () =>
      random
        .below(2 ** 32)
        .toString(16)
        .padStart(8, '0'),
    ).join('');
    const startedAt = Date.parse(`${day}T08:00:00Z`) + index;
    return { ...play, id, day, startedAt, lesson: { ...play.lesson, day } };
  });
}
