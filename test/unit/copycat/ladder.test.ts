import { describe, expect, it } from 'vitest';
import { Random } from '../../../src/core/random.ts';
import { NEW_LEARNER } from '../../../src/core/records.ts';
import { isWin } from '../../../src/learning/ladder.ts';
import { placeOn } from '../../../src/learning/place.ts';
import { SONG_IDS } from '../../../src/music/songs/songs.ts';
import { course } from '../../../src/games/copycat/rules/course.ts';
import { chanceOfHits, passMark, tunesInPlay } from '../../../src/games/copycat/rules/grading.ts';
import { ladder } from '../../../src/games/copycat/rules/ladder.ts';
import { optionsOnLadder } from '../../../src/listening/rules/ladder-game.ts';
import { levelOf } from '../../../src/games/copycat/rules/options.ts';
import { lightsOf } from '../../../src/games/copycat/rules/state.ts';
import { longestTune, shareKnown, songsOpen } from '../../../src/games/copycat/rules/progress.ts';
import { rules } from '../../../src/games/copycat/rules/rules.ts';
import { isGuided, isLit } from '../../../src/games/copycat/rules/state.ts';
import { stepName } from '../../../src/games/copycat/words.ts';
import { stepIndex, STEPS } from '../../../src/games/copycat/rules/steps.ts';
import { barsShown, drawTune } from '../../../src/games/copycat/rules/tunes.ts';
import {
  nextTurn,
  playOn,
  rightStrike,
  startOn,
  wrongStrike,
} from '../../support/copycat-moves.ts';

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
    const bar = guess(state.echo.bars)[state.played];
    return { type: 'strike', place: barsShown(levelOf(state.options)).indexOf(bar) };
  };

  it('passes no step past the lessons in 5% of its runs of six tries', () => {
    const steps = STEPS.filter(({ isLesson }) => !isLesson);
    const child = { marks: [], learner: aged(4), place: { passedByEar: -1 } };
    const dealt = steps.flatMap((step) =>
      [{ step }, { step, value: 2, child }].map((turn) => ladder.optionsFor(turn)),
    );
    for (const options of dealt) {
      const [id, level, total] = [options.step, levelOf(options), tunesInPlay(options)];
      const guess = guesser(level);
      const tunes = sample(level, 600);
      const hit = tunes.filter((bars) => guess(bars).join() === bars.join()).length / tunes.length;
      const win = chanceOfHits(passMark(options, total), total, hit);
      expect(chanceOfHits(2, 6, win), id).toBeLessThan(0.05);
    }
  });

  it('wins a few plays of the easiest unlit step by luck', () => {
    const choose = blindly(guesser(STEPS[stepIndex('two-notes')].level));
    const plays = Array.from({ length: 600 }, (_, seed) =>
      rules.record(playOn(startOn({ step: 'two-notes' }, seed), choose)),
    );
    const wins = plays.filter(({ grade }) => isWin(grade)).length;
    expect(wins).toBeGreaterThan(0);
    expect(wins / plays.length).toBeLessThan(0.025);
  });
});

/** Plays as a child who holds tunes of up to `span` notes. */
const holding = (span) => (state) =>
  state.echo.bars.length <= span || isGuided(state) ? rightStrike(state) : wrongStrike(state);

function afterRounds(span, count = 4) {
  const marks = passes(STEPS.slice(0, 5));
  for (let day = 1; day <= count; day++) {
    const state = playOn(rules.start(offered('check', marks, 8), day, NEW_LEARNER), holding(span));
    marks.push({ ...rules.record(state), day: `2026-01-0${day}`, outcome: 'done' });
  }
  return marks;
}

describe('a round', () => {
  it('waits until a young child has passed a step by ear', () => {
    const lessons = passes(STEPS.slice(0, 4));
    expect(offered('check', lessons, 4)).toBeUndefined();
    expect(offered('check', lessons, 8)).toMatchObject({ mode: 'round' });
    expect(offered('check', passes(STEPS.slice(0, 5)), 4)).toMatchObject({ isShort: true });
  });

  it.each([3, 6])('finds a child who holds %i notes, on the same three bars', (span) => {
    const { answers, detail, step, grade } = afterRounds(span).at(-1);
    expect(detail.tunes.join('')).toMatch(/^[CGc]+$/);
    expect(answers.values).toEqual(detail.tunes.map(({ length }) => length));
    expect(answers.right).toEqual(answers.values.map((notes) => notes <= span));
    expect(Math.max(...answers.values)).toBeOneOf([span, span + 1]);
    expect(answers.values[4]).toBeLessThan(span);
    expect([step, grade]).toEqual([undefined, undefined]);
  });

  it('does not score a tune that was cut short, but keeps a miss', () => {
    const turn = nextTurn(rules.start(offered('check', afterRounds(6), 8), 1, NEW_LEARNER));
    const act = (state, action) => rules.step(state, action).state;
    const begun = act(turn, rightStrike(turn));
    expect(rules.record(begun).answers).toBeUndefined();
    expect(act(begun, { type: 'resume' }).echo.bars).not.toEqual(turn.echo.bars);
    const missed = nextTurn(act(turn, wrongStrike(turn)));
    expect(rules.record(act(missed, { type: 'resume' })).answers.right).toEqual([false]);
  });
});

it('logs answers at a mark, and at no other kind of step', () => {
  const answersAt = (id) => {
    const options = optionsOnLadder(ladder, [], aged(8), stepIndex(id));
    return rules.record(playOn(rules.start(options, 1, NEW_LEARNER))).answers?.values[0];
  };
  const ids = ['four-notes', 'four-notes-first-lit', 'octave-apart', 'leap-3', 'long-notes'];
  expect(ids.map(answersAt)).toEqual([4, undefined, undefined, undefined, undefined]);
});

it('asks a new bar at a length that suits the child', () => {
  const [short, long] = [3, 8].map(
    (span) => levelOf(optionsOnLadder(ladder, afterRounds(span), aged(8), stepIndex('ti'))).notes,
  );
  expect(short).toBe(3);
  expect(long).toBeGreaterThan(4);
});

it('brings rhythms and speed to a child who cannot tell the close bars apart', () => {
  const marks = afterRounds(4);
  const met = new Map();
  // Two plays a day, since each loss is followed by a sure win.
  for (let turn = 20; turn < 64; turn++) {
    const day = turn >> 1;
    const options = offered('work', marks, 5);
    const isWide = barsShown(levelOf(options)).length === 2 || levelOf(options).isBugle;
    const play = rules.record(
      playOn(rules.start(options, turn, NEW_LEARNER), holding(isWide ? 4 : 0)),
    );
    marks.push({ ...play, day: `2026-01-${day}`, outcome: 'done' });
    met.set(play.step, play.grade);
  }
  expect(['la', 'long-notes'].map((id) => isWin(met.get(id)))).toEqual([false, true]);
});

describe('the longest tune', () => {
  it('is the most notes that any won step names, past the lessons', () => {
    for (const step of STEPS) {
      const named = step.isLesson ? 0 : Number(/(\d) notes/.exec(stepName(step))?.[1] ?? 0);
      expect(longestTune([mark(step.id)]), step.id).toBe(named);
      expect(longestTune([mark(step.id, 'fair')]), step.id).toBe(0);
    }
  });

  it('counts a win by ear at a step that names no length', () => {
    expect(longestTune([rules.record(playOn(startOn({ step: 'leap-3' })))])).toBe(4);
  });

  it('follows the rounds', () => {
    expect([0, 3, 6].map((span) => longestTune(afterRounds(span)))).toEqual([2, 3, 6]);
  });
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

  it('opens neither the map nor a song for one win by a link to the last step', () => {
    const play = { ...rules.record(playOn(startOn({ step: '45' }))), purpose: 'link' };
    expect(placeOn(ladder, [play])).toMatchObject({ step: 0, furthest: 0 });
    expect(songsOpen([play], NEW_LEARNER)).toHaveLength(2);
  });

  it('opens songs for climbing, and for practice without climbing', () => {
    expect(songsOpen([], NEW_LEARNER)).toHaveLength(2);
    expect(songsOpen(Array(40).fill(mark('two-notes-lit', 'struggle')), NEW_LEARNER)).toEqual([
      ...SONG_IDS.slice(0, 12),
      ...SONG_IDS.slice(24, 30),
    ]);
    expect(songsOpen(passes(STEPS), NEW_LEARNER)).toEqual(SONG_IDS);
  });

  it.each([{ age: 8 }, { age: 5, isExperienced: true }])('begins %o on the classics', (child) => {
    const learner = { ...NEW_LEARNER, ...child };
    expect(course.activity('treat', [], learner).options.song).toBe('ode-to-joy');
    expect(songsOpen(passes(STEPS), learner).toSorted()).toEqual(SONG_IDS.toSorted());
  });

  it('shows a child who skips the lessons one lit tune, which does not count', () => {
    const learner = { ...NEW_LEARNER, age: 5, isExperienced: true };
    const start = rules.start(rules.nextOptions([], undefined, learner), 1, learner);
    expect([start.options.step, lightsOf(start)]).toEqual(['octave-apart', 'all']);
    const asked = playOn(start, undefined, ({ isExample }) => !isExample);
    expect([lightsOf(asked), asked.earlier, rules.record(asked)]).toEqual(['none', [], undefined]);
    const play = { ...rules.record(playOn(asked)), purpose: 'free' };
    expect(play.detail.tunes).toHaveLength(start.total);
    expect(rules.nextOptions([play], undefined, learner).hasExample).toBeUndefined();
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
    expect(SONG_IDS.slice(0, 3).map((song) => shareKnown(song, marks))).toEqual([1, 1, 0]);
  });
});
