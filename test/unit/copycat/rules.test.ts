import * as v from 'valibot';
import { describe, expect, it } from 'vitest';
import { NEW_LEARNER } from '../../../src/core/records.ts';
import { accompanimentAt } from '../../../src/music/songs/accompaniment.ts';
import { songOf, SONGS } from '../../../src/music/songs/songs.ts';
import { levelOf } from '../../../src/games/copycat/rules/options.ts';
import { onSong } from '../../../src/games/copycat/rules/progress.ts';
import { rules } from '../../../src/games/copycat/rules/rules.ts';
import { isGuided, isLit, echoesOf } from '../../../src/games/copycat/rules/state.ts';
import { upgradeSavedGame } from '../../../src/platform/storage/formats/upgrade.ts';
import {
  nextTurn,
  playOn,
  rightStrike,
  startOn,
  wrongStrike,
} from '../../support/copycat-moves.ts';
import { Bench } from '../../support/rules-bench.ts';

const after = (state, ...moves) =>
  moves.reduce((now, move) => rules.step(nextTurn(now), move(nextTurn(now))).state, state);
const barsHeard = (sounds) =>
  sounds.filter(({ voice }) => voice === 'xylophone').map(({ pitch }) => pitch);
const missingFirst = (tunes) => (state) =>
  state.earlier.length < tunes && state.echo.misses === 0 ? wrongStrike(state) : rightStrike(state);

describe('a route', () => {
  const read = (route) => rules.readOptions(route, [], NEW_LEARNER);

  it('names a step or a song by its id or its number', () => {
    expect(read({ step: '8' })).toEqual(read({ step: 'two-notes' }));
    expect(read({ song: '6' })).toMatchObject({ song: 'twinkle', known: 0, newPhrases: 3 });
  });

  it('may choose its own bars, notes and lights, off the ladder', () => {
    const state = playOn(startOn({ bars: '8', notes: '7', lights: 'none' }));
    expect(levelOf(state.options)).toMatchObject({ bars: 8, notes: 7, lights: 'none' });
    expect(rules.record(state)).not.toHaveProperty('step');
  });

  it.each([{ step: 'five-notes' }, { bars: '5', lights: 'none' }])(
    'opens %o with an example for a new child, and deals them the same tunes',
    (route) => {
      const start = startOn(route, 7, []);
      const play = rules.record(playOn(start));
      const known = rules.readOptions(route, [play], NEW_LEARNER);
      expect([start.isExample, known.hasExample]).toEqual([true, undefined]);
      expect(rules.readOptions({ ...route, seed: '7' }, [play], NEW_LEARNER)).toEqual(
        start.options,
      );
      expect(rules.nextOptions([play], start.options, NEW_LEARNER).hasExample).toBeUndefined();
      expect(rules.record(playOn(rules.start(known, 7, NEW_LEARNER))).detail).toEqual(play.detail);
    },
  );

  it('has a hand play the example back, and not the child', () => {
    const start = startOn({ bars: '5', notes: '6', lights: 'none' }, 1, []);
    const { state, cues } = rules.step(start, { type: 'resume' });
    const { phrase } = cues.at(-1);
    const heard = barsHeard(phrase.flatMap(({ sound }) => sound ?? []));
    expect([heard.length, heard.slice(3)]).toEqual([6, heard.slice(0, 3)]);
    const actions = phrase.flatMap(({ action }) => action ?? []).slice(0, -1);
    const shown = actions.reduce((now, action) => rules.step(now, action).state, state);
    expect(shown).toMatchObject({ phase: 'playing', played: 3 });
    expect(rules.record(shown)).toBeUndefined();
  });

  it('deals the same tunes from a seed in every release', () => {
    const { detail } = rules.record(playOn(startOn({ step: 'five-notes' }, 7)));
    expect(detail.tunes).toEqual(['CDGAA', 'CCDEG', 'GFEDC', 'EEDEA', 'CCFGF', 'GBAFE']);
  });
});

describe('a tune', () => {
  const route = { bars: '5', notes: '4', lights: 'none' };

  it('takes no strike until its last note begins, and one at that moment', () => {
    const bench = new Bench(rules, startOn(route));
    const last = bench.cues[0].phrase.findLast(({ sound }) => sound).at;
    bench.wait(last * 1000 - 20);
    expect(bench.act({ type: 'strike', place: 0 })).toEqual([]);
    bench.wait(20);
    bench.act(rightStrike(bench.state));
    expect(bench.state.played).toBe(1);
  });

  it('is played again after a wrong bar, which sounds its own note', () => {
    const bench = new Bench(rules, startOn(route));
    bench.wait(5000);
    const tune = barsHeard(bench.sounds);
    const wrong = wrongStrike(bench.state);
    bench.act(wrong);
    bench.wait(5000);
    expect(barsHeard(bench.sounds)).toEqual([...tune, [72, 74, 76, 79, 81][wrong.place], ...tune]);
  });

  it('is lit after two misses, and left after four', () => {
    const missed = (times) => nextTurn(after(startOn(route), ...Array(times).fill(wrongStrike)));
    expect([1, 2].map((times) => isLit(missed(times), 3))).toEqual([false, true]);
    expect(missed(4).earlier).toMatchObject([{ isCopied: false, misses: 4 }]);
  });

  it('forgives a bouncing finger only where that gives nothing away', () => {
    const missesAfterBounce = (lights) => {
      const state = nextTurn(startOn({ ...route, lights }));
      state.echo.bars = [0, 1, 2, 4];
      const double = () => ({ type: 'strike', place: 0, isDouble: true });
      return after(state, rightStrike, double).echo.misses;
    };
    expect(['all', 'first', 'none'].map(missesAfterBounce)).toEqual([0, 1, 1]);
  });

  it('is logged with every bar struck, try by try', () => {
    const state = nextTurn(startOn(route));
    state.echo.bars = [2, 4, 5, 4];
    const strikes = (...places) => places.map((place) => () => ({ type: 'strike', place }));
    const again = () => ({ type: 'hear-again' });
    const played = after(state, ...strikes(2, 0, 2), again, ...strikes(2, 3, 4, 3));
    expect(rules.record(played).detail).toEqual({
      tunes: ['EGAG'],
      struck: ['EC E EGAG'],
      misses: [1],
      replays: [1],
    });
  });
});

describe('a play', () => {
  it.each([
    [0, 'flawless', 3],
    [2, 'good', 3],
    [3, 'fair', 2],
    [5, 'struggle', 1],
  ])('with %i of six tunes missed once is %s', (missed, grade, stars) => {
    const state = playOn(startOn({ step: 'five-notes' }), missingFirst(missed));
    expect(rules.record(state)).toMatchObject({ step: 'five-notes', grade });
    expect(rules.outcome(state).stars).toBe(stars);
  });

  it('ends early for a child who gets nothing right', () => {
    const state = playOn(startOn({ step: 'two-notes' }), wrongStrike);
    expect(echoesOf(state).map(({ misses }) => misses)).toEqual([4, 4, 4]);
    expect(rules.record(state).grade).toBe('struggle');
    expect(rules.outcome(state).result).toBe('done');
  });

  it('helps a young child after one miss, and ends once it cannot be won', () => {
    const start = startOn({ step: 'two-notes' });
    const state = playOn({ ...start, options: { ...start.options, isShort: true } }, (now) =>
      isGuided(now) ? rightStrike(now) : wrongStrike(now),
    );
    expect(rules.record(state).detail.misses).toEqual([1, 1, 1]);
  });

  it('counts as by ear only if it was won with no light and no trial and error', () => {
    const byEar = (state, choose?) => rules.record(playOn(state, choose)).measure.notesByEar;
    const unlit = startOn({ step: 'five-notes' });
    expect(byEar(unlit)).toBe(5);
    expect(byEar(unlit, missingFirst(6))).toBeUndefined();
    expect(byEar(startOn({ step: 'five-notes-first-lit' }))).toBeUndefined();
  });
});

it.each(['listening', 'asking', 'missed', 'copied'])(
  'a game of version 2 saved while %s goes on',
  (phase) => {
    const { echo, ...start } = startOn({ step: 'eight-notes' });
    const options = { ...start.options, isHelped: false, stretch: 2 };
    const round = { ...echo, isCopied: phase === 'copied' };
    const { state } = upgradeSavedGame({
      game: 'copycat',
      version: 2,
      state: { ...start, options, round, phase },
    });
    const { detail, grade } = rules.record(playOn(v.parse(rules.schemas.state, state)));
    expect(detail.tunes.map(({ length }) => length)).toEqual([8, 10, 10, 10, 10]);
    expect(grade).toBe('flawless');
  },
);

describe('a song', () => {
  const start = (song, plays, mostNew?) =>
    rules.start(onSong(song, plays, mostNew), 1, NEW_LEARNER);

  it.each(SONGS)('$id is taught in phrases, each once, and then played whole', (song) => {
    const state = playOn(start(song.id, []));
    const taught = state.earlier.map(({ bars }) => bars.join());
    const phrases = song.phrases.map((notes) => notes.map(({ bar }) => bar).join());
    expect(taught).toEqual([...new Set(phrases)]);
    expect(state.echo.tries).toEqual([song.notes.map(({ bar }) => bar)]);
    expect(rules.record(state).learnt).toEqual({ songs: [song.id] });
  });

  it('is taught in its rhythm', () => {
    const [{ phrase }] = new Bench(rules, start('london-bridge', [])).cues;
    const onsets = phrase.filter(({ sound }) => sound?.voice === 'xylophone').map(({ at }) => at);
    const eighths = onsets.slice(1).map((at, note) => Math.round((at - onsets[note]) * 4));
    expect(eighths).toEqual([3, 1, 2, 2, 2, 2]);
  });

  it('goes on from the last play, and the band plays as much as is known', () => {
    const first = playOn(start('twinkle', [], 2));
    expect(first.echo.bars).toHaveLength(14);
    expect(rules.record(first)).toMatchObject({ measure: { phrases: 2 } });
    expect(rules.record(first)).not.toHaveProperty('learnt');

    const second = playOn(start('twinkle', [rules.record(first)], 2));
    expect(rules.record(second).detail.tunes.map(({ length }) => length)).toEqual([7, 42]);
    expect(start('twinkle', [rules.record(second)])).toMatchObject({ isConcert: true });
  });

  it('is not learnt past a phrase that was never copied', () => {
    const stuck = (state) => (state.earlier.length === 1 ? wrongStrike(state) : rightStrike(state));
    const state = playOn(start('twinkle', []), stuck);
    expect(rules.record(state).measure).toEqual({ phrases: 1 });
    expect(state.echo.bars).toHaveLength(7);
    expect(rules.outcome(state).result).toBe('done');
  });

  it('has a band that plays with each right note, and waits through wrong ones and pauses', () => {
    const concert = playOn(start('twinkle', []), rightStrike, (s) => s.isConcert && s.played === 4);
    const bench = new Bench(rules, concert);
    bench.wait(60_000);
    expect(bench.act(wrongStrike(bench.state))).toHaveLength(1);
    expect(isGuided(bench.state) && bench.state.played).toBe(4);

    bench.cues = [];
    bench.act(rightStrike(bench.state));
    const band = accompanimentAt(songOf('twinkle'), 4).map(({ sound }) => sound);
    expect(bench.sounds).toEqual([{ voice: 'xylophone', pitch: 81 }, ...band]);
  });
});
