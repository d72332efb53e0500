import { describe, expect, it } from 'vitest';
import { Random } from '../../../src/core/random.ts';
import { NEW_LEARNER } from '../../../src/core/records.ts';
import { isWin } from '../../../src/learning/ladder.ts';
import { SONG_IDS } from '../../../src/music/songs/songs.ts';
import { course } from '../../../src/games/copycat/rules/course.ts';
import { chanceOfHits, passMark, tunesInPlay } from '../../../src/games/copycat/rules/grading.ts';
import { notesShownByEar } from '../../../src/games/copycat/rules/log.ts';
import { levelOf } from '../../../src/games/copycat/rules/options.ts';
import { songsLearnt, songsOpen } from '../../../src/games/copycat/rules/progress.ts';
import { rules } from '../../../src/games/copycat/rules/rules.ts';
import { isLit } from '../../../src/games/copycat/rules/state.ts';
import { stepIndex, STEPS } from '../../../src/games/copycat/rules/steps.ts';
import { barsShown, drawTune } from '../../../src/games/copycat/rules/tunes.ts';
import { playOn, rightStrike, startOn } from '../../support/copycat-moves.ts';

const aged = (age) => ({ ...NEW_LEARNER, age });
const mark = (step, grade = 'good') => ({ level: step, step, grade });
const passes = (steps) => steps.flatMap(({ id }) => [mark(id), mark(id)]);
const offered = (purpose, marks, age = null) => course.activity(purpose, marks, aged(age))?.options;

function sample(level, count, seed = 1) {
  const random = new Random(seed);
  const tunes = [drawTune(level, random).bars];
  while (tunes.length < count) tunes.push(drawTune(level, random, tunes.at(-1)).bars);
  return tunes;
}

describe('the steps', () => {
  it('lead from two lit notes on two bars to eight unlit notes on eight', () => {
    expect(STEPS.length).toBeGreaterThanOrEqual(30);
    expect(STEPS[0].level).toMatchObject({ bars: 2, notes: 2, lights: 'all' });
    expect(STEPS.at(-1).level).toMatchObject({ bars: 8, notes: 8, lights: 'none' });
    expect([2, 5].map((bars) => barsShown({ ...STEPS[0].level, bars }))).toEqual([
      [2, 4],
      [0, 1, 2, 4, 5],
    ]);
  });

  it('each make one thing harder', () => {
    const hardness = ({ level }, key) =>
      key === 'lights' ? ['all', 'first', 'none'].indexOf(level.lights) : level[key];
    STEPS.slice(1).forEach((step, index) => {
      const keys = Object.keys(step.level);
      const harder = keys.filter((key) => hardness(step, key) > hardness(STEPS[index], key));
      expect(harder, step.id).toEqual([step.harder]);
    });
  });

  it('have tunes that move mostly by step, and never repeat a note in a tune of two', () => {
    for (const { id, level } of STEPS) {
      const shown = barsShown(level);
      const moves = sample(level, 150).flatMap((bars) =>
        bars.slice(1).map((bar, note) => Math.abs(shown.indexOf(bar) - shown.indexOf(bars[note]))),
      );
      expect(moves.filter((move) => move === 1).length, id).toBeGreaterThan(moves.length / 2);
      expect(Math.max(...moves), id).toBeLessThanOrEqual(level.leap);
      if (level.notes === 2) expect(moves).not.toContain(0);
    }
  });
});

describe('a player who hears nothing', () => {
  /** What it has seen of a tune before striking: the first bar, if that is lit. */
  const clue = (level, bars) => (level.lights === 'first' ? bars[0] : 'none');

  /** Studies a level's tunes, and then guesses the commonest that fits the clue. */
  function guesser(level) {
    const counts = new Map();
    for (const bars of sample(level, 600, 99))
      counts.set(bars.join(''), (counts.get(bars.join('')) ?? 0) + 1);
    const ranked = [...counts].sort((a, b) => b[1] - a[1]).map(([tune]) => [...tune].map(Number));
    return (bars) => ranked.find((tune) => clue(level, tune) === clue(level, bars)) ?? ranked[0];
  }

  const blindly = (guess) => (state) => {
    if (isLit(state, state.played)) return rightStrike(state);
    const bar = guess(state.round.bars)[state.played];
    return { type: 'strike', place: barsShown(levelOf(state.options)).indexOf(bar) };
  };

  it('passes no step past the lessons in 5% of its runs of six tries', () => {
    for (const { id, level } of STEPS.filter(({ isLesson }) => !isLesson)) {
      const guess = guesser(level);
      const tunes = sample(level, 600);
      const hit = tunes.filter((bars) => guess(bars).join() === bars.join()).length / tunes.length;
      const win = chanceOfHits(passMark(level), tunesInPlay(level), hit);
      expect(chanceOfHits(2, 6, win), id).toBeLessThan(0.05);
    }
  });

  it('wins a few plays of the easiest unlit step by luck, and is never credited with a tune', () => {
    const choose = blindly(guesser(STEPS[stepIndex('two-notes')].level));
    const plays = Array.from({ length: 600 }, (_, seed) =>
      rules.record(playOn(startOn({ step: 'two-notes' }, seed), choose)),
    );
    const wins = plays.filter(({ grade }) => isWin(grade)).length;
    expect(wins).toBeGreaterThan(0);
    expect(wins / plays.length).toBeLessThan(0.025);
    expect(Math.max(...notesShownByEar(plays))).toBe(0);
  });
});

it('credits a length of tune once two unlit plays show it', () => {
  const plays = ['four-notes', 'five-notes', 'five-notes'].map((step) =>
    rules.record(playOn(startOn({ step }))),
  );
  expect(notesShownByEar(plays)).toEqual([0, 4, 5]);
});

describe('the course', () => {
  it('starts an older child further up, and a later age moves nobody', () => {
    expect([null, 4, 7, 10].map((age) => offered('work', [], age).step)).toEqual([
      'two-notes-lit',
      'two-notes-lit',
      'two-notes-first-lit',
      'la-first-lit',
    ]);
    expect(offered('work', [mark('two-notes-lit')], 10).step).toBe('two-notes-lit');
    expect(offered('work', [mark('la-first-lit')], 4).step).toBe('la-first-lit');
  });

  it('warms up only on a step that has been passed', () => {
    expect(offered('warm-up', [mark('two-notes-lit')])).toBeUndefined();
    const passed = STEPS.slice(0, 6);
    expect(passed.map(({ id }) => id)).toContain(offered('warm-up', passes(passed)).step);
  });

  it('helps a child who is stuck', () => {
    const stuck = [...passes(STEPS.slice(0, 5)), ...Array(6).fill(mark(STEPS[5].id, 'fair'))];
    expect(levelOf(offered('work', stuck))).toMatchObject({ lights: 'first', tempo: 66 });
  });

  it('lengthens the tunes past the last step', () => {
    const top = [...passes(STEPS), ...passes(STEPS.slice(-1)), mark('two-notes')];
    expect(levelOf(offered('work', top))).toMatchObject({ notes: 9, lights: 'none' });
  });

  it('opens songs for climbing, and for practice without climbing', () => {
    expect(songsOpen([])).toHaveLength(2);
    expect(songsOpen(Array(40).fill(mark('two-notes-lit', 'struggle')))).toHaveLength(12);
    expect(songsOpen(passes(STEPS))).toEqual(SONG_IDS);
  });

  it('teaches the open songs in short treats, and then plays them in turn', () => {
    const marks = [];
    const treats = Array.from({ length: 6 }, () => {
      const options = offered('treat', marks);
      const { level, measure } = rules.record(playOn(rules.start(options, 1, NEW_LEARNER)));
      marks.push({ level, measure });
      return `${options.song} ${options.newPhrases}`;
    });
    expect(treats).toEqual([
      'hot-cross-buns 2',
      'little-lamb 2',
      'little-lamb 1',
      'hot-cross-buns 0',
      'little-lamb 0',
      'hot-cross-buns 0',
    ]);
    expect(songsLearnt(marks)).toEqual(['hot-cross-buns', 'little-lamb']);
  });
});
