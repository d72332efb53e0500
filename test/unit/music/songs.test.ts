import { describe, expect, it } from 'vitest';
import {
  accompanimentAt,
  accompanimentOf,
  chordAt,
  PARTS,
} from '../../../src/music/songs/accompaniment.ts';
import { readSong } from '../../../src/music/songs/notation.ts';
import { SONG_IDS, songOf, SONGS, songsAmong } from '../../../src/music/songs/songs.ts';

const written = (...phrases) => ({ meter: '2/4' as const, tempo: 60, phrases });
const isWhole = (value) => Math.abs(value - Math.round(value)) < 1e-6;

describe('the notation', () => {
  it('gives bars, times and chords', () => {
    const song = readSong('x', written('"Bb"z D3/2 c/2 F |', '"Gm7"G4'));
    expect(song.phrases).toEqual([
      [
        { bar: 1, pitch: 74, at: 0.5, seconds: 0.75 },
        { bar: 7, pitch: 84, at: 1.25, seconds: 0.25 },
        { bar: 3, pitch: 77, at: 1.5, seconds: 0.5 },
      ],
      [{ bar: 4, pitch: 79, at: 2, seconds: 2 }],
    ]);
    expect(song.chords).toEqual([
      { at: 0, tones: [10, 2, 5] },
      { at: 2, tones: [7, 10, 2, 5] },
    ]);
  });

  it('holds a tied note across the bar line', () => {
    expect(readSong('x', written('C4- | C2 D2')).notes).toMatchObject([
      { bar: 0, at: 0, seconds: 3 },
      { bar: 1, at: 3, seconds: 1 },
    ]);
  });

  it('refuses a measure that does not add up, and a note that has no bar', () => {
    expect(() => readSong('x', written('C4 | C3 |', 'C4'))).toThrow('x: measure 2 does not add up');
    expect(() => readSong('x', written('C4 | C5'))).toThrow('x: measure 2 does not add up');
    expect(() => readSong('x', written('d4'))).toThrow('x: cannot read d4');
  });
});

it('keeps the ids that plays have stored', () => {
  expect(SONG_IDS.slice(0, 24).sort().join(' ')).toBe(
    'alouette arirang birch-tree cockatoo cuckoo ducklings frog-song hot-cross-buns kitten ' +
      'lavenders-blue little-hans little-lamb london-bridge merry-geese moonlight old-macdonald ' +
      'old-man-noah paper-hat row-your-boat saints shepherds skye-boat spotted-calf twinkle',
  );
  expect(SONG_IDS.slice(24).join(' ')).toBe(
    'ode-to-joy carol-of-the-bells jingle-bells new-world kalinka susanna volga-boatmen ' +
      'amazing-grace pedlars jasmine morning lullaby sonata can-can',
  );
  expect(songsAmong(['twinkle', 'from-a-later-release'])).toEqual([songOf('twinkle')]);
});

describe.each(SONGS)('$id', (song) => {
  it('comes in phrases of three to eight notes', () => {
    expect(song.phrases.filter(({ length }) => length < 3 || length > 8)).toEqual([]);
  });

  it('has a note of the chord on every strong beat and change of chord', () => {
    const strong = (song.beatsPerMeasure === 3 ? 3 : 2) * song.beatSeconds;
    const clashes = song.notes
      .filter(({ at }) => isWhole(at / strong) || chordAt(song, at).at === at)
      .filter(({ at, pitch }) => !chordAt(song, at).tones.includes(pitch % 12));
    expect(clashes).toEqual([]);
  });

  it('is accompanied in every part, on its chords and below its melody', () => {
    const band = accompanimentOf(song);
    expect(new Set(band.map(({ part }) => part))).toEqual(new Set(PARTS));
    const strays = band.filter(
      ({ at, sound }) =>
        'pitch' in sound &&
        (sound.pitch >= 72 || !chordAt(song, at).tones.includes(sound.pitch % 12)),
    );
    expect(strays).toEqual([]);
  });

  it('gets the same accompaniment from a band that waits for each note', () => {
    const waiting = song.notes.flatMap(({ at }, index) =>
      accompanimentAt(song, index).map((beat) => [at + beat.at, beat.sound]),
    );
    const inTime = accompanimentOf(song).filter(({ at }) => at > song.notes[0].at - 0.001);
    expect(waiting.map(([, sound]) => sound)).toEqual(inTime.map(({ sound }) => sound));
    waiting.forEach(([at], index) => expect(at).toBeCloseTo(inTime[index].at, 3));
  });
});
