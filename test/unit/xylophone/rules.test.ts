import { describe, expect, test } from 'vitest';
import { NEW_LEARNER } from '../../../src/core/records.ts';
import { SONG_IDS, SONGS } from '../../../src/music/songs/songs.ts';
import { rules } from '../../../src/games/xylophone/rules/rules.ts';
import { Bench } from '../../support/rules-bench.ts';

const open = (songs = [], instrument = 'xylophone') =>
  new Bench(rules, rules.start({ instrument }, 1, { ...NEW_LEARNER, songs }));
const strike = (bench, bar, atMs = 0) => bench.act({ type: 'strike', bar, at: atMs / 1000 });
const kept = (bench) => bench.cues.flatMap(({ keep }) => keep ?? []);
const soundsOf = (phrase) => phrase.filter(({ sound }) => sound);

function recording(...strikes) {
  const bench = open();
  bench.act({ type: 'record' });
  for (const [bar, atMs] of strikes) strike(bench, bar, atMs);
  return bench;
}

describe('free play', () => {
  test('the bars sound the scale of C on the chosen instrument', () => {
    const bench = open();
    bench.act({ type: 'choose', instrument: 'harp' });
    expect([0, 1, 2, 3, 4, 5, 6, 7].flatMap((bar) => strike(bench, bar))).toEqual(
      [72, 74, 76, 77, 79, 81, 83, 84].map((pitch) => ({ voice: 'harp', pitch, decibels: -2 })),
    );
    expect(bench.isIdle).toBe(true);
  });

  test('a visit is logged once anything is heard, and its instrument comes back', () => {
    const bench = open();
    bench.act({ type: 'record' });
    expect(rules.record(bench.state)).toBeUndefined();
    bench.act({ type: 'choose', instrument: 'flute' });
    const { options } = rules.record(bench.state);
    expect(rules.nextOptions([], options, NEW_LEARNER)).toEqual({ instrument: 'flute' });
    for (const bar of [7, 7, 0]) strike(bench, bar);
    expect(rules.record(bench.state).detail.strikes).toEqual([1, 0, 0, 0, 0, 0, 0, 2]);
  });
});

describe('recording', () => {
  test('times the notes from the first, however long the child took to begin', () => {
    const bench = recording();
    bench.wait(60_000);
    for (const [bar, atMs] of [
      [0, 61_000.2],
      [2, 61_000.4],
      [4, 61_333.1],
    ])
      strike(bench, bar, atMs);
    const [{ phrase }] = bench.act({ type: 'stop' });
    expect(kept(bench)[0]).toEqual({
      instrument: 'xylophone',
      pitches: [72, 76, 79],
      onsetsMs: [0, 0, 333],
    });
    expect(soundsOf(phrase).map(({ at }) => Math.round(1000 * (at - phrase[0].at)))).toEqual([
      0, 0, 333,
    ]);
    expect(soundsOf(phrase).map(({ action }) => action.bars)).toEqual([[0], [0, 2], [4]]);
    bench.wait(2000);
    expect(bench.state).toMatchObject({ playing: null, heard: [] });
  });

  test('keeps nothing without a note', () => {
    const bench = recording();
    bench.act({ type: 'stop' });
    expect(bench.state).toMatchObject({ recording: null, playing: null });
    expect(kept(bench)).toEqual([]);
  });

  test('ends by itself after 30 s, and keeps the tune', () => {
    const bench = recording([3, 0]);
    bench.wait(29_990);
    expect(kept(bench)).toEqual([]);
    bench.wait(10);
    expect([bench.state.recording, kept(bench)]).toMatchObject([null, [{ pitches: [77] }]]);
  });

  test('ends by itself at 200 notes, and a note past 30 s sounds but is left out', () => {
    const busy = recording(...Array.from({ length: 205 }, (_, n) => [n % 8, n * 20]));
    expect(kept(busy)[0].pitches).toHaveLength(200);
    const late = recording([0, 0]);
    expect(strike(late, 1, 30_001)[0].pitch).toBe(74);
    expect(kept(late)[0].pitches).toEqual([72]);
  });

  test('is kept once, and not played, at a pause', () => {
    const bench = recording([0, 0], [1, 200]);
    bench.pauseAndResume();
    bench.pauseAndResume();
    expect(kept(bench)).toMatchObject([{ pitches: [72, 74] }]);
    expect(bench.sounds).toHaveLength(2);
    expect(bench.state).toMatchObject({ playing: null, log: { tunesRecorded: 1 } });
  });

  test('has one instrument throughout', () => {
    const bench = recording([0, 0]);
    expect(bench.act({ type: 'choose', instrument: 'piano' })).toEqual([]);
    expect(bench.state.options.instrument).toBe('xylophone');
  });
});

test('a tune from an odd backup plays what the bars can play', () => {
  const melody = {
    instrument: 'kazoo',
    pitches: [79, 61.5, 72, 74, 76],
    onsetsMs: [500, 0, 100, 9e9],
  };
  const [{ phrase }] = open().act({ type: 'play-tune', id: 'a', melody });
  expect(soundsOf(phrase).map(({ sound }) => sound)).toEqual([
    { voice: 'xylophone', pitch: 72, decibels: -2 },
    { voice: 'xylophone', pitch: 79, decibels: -2 },
  ]);
});

describe('playing along', () => {
  test('needs a song that has been learnt', () => {
    expect(open(['kitten']).act({ type: 'play-song', id: 'twinkle' })).toEqual([]);
  });

  test.each(SONGS)('$id lights each bar before its note is heard, and ends', ({ id, notes }) => {
    const bench = open(SONG_IDS);
    const [{ phrase }] = bench.act({ type: 'play-song', id });
    const shown = phrase.flatMap(({ action }) => action ?? []);
    expect(shown).toEqual([
      ...notes.flatMap(({ bar }) => [
        { type: 'light', bar },
        { type: 'heard', bars: [bar] },
      ]),
      { type: 'ended' },
    ]);
    for (const [index, { at }] of phrase.filter(({ action }) => action?.bars).entries())
      expect(phrase).toContainEqual({
        at,
        sound: expect.objectContaining({ pitch: notes[index].pitch }),
      });
    expect(phrase[0].at).toBe(0);
  });

  test('the child’s notes leave the song playing, and Stop silences it', () => {
    const bench = open(['twinkle'], 'harp');
    bench.act({ type: 'play-song', id: 'twinkle' });
    expect(strike(bench, 0)).toEqual([{ voice: 'harp', pitch: 72, decibels: -2 }]);
    expect(bench.state.playing).toEqual({ kind: 'song', id: 'twinkle' });
    expect(bench.act({ type: 'stop' })).toEqual([{ phrase: [] }]);
  });
});
