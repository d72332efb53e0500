import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { mean, total } from '../../../src/core/maths.ts';
import { Random } from '../../../src/core/random.ts';
import { arrange } from '../../../src/music/arrangement.ts';
import { PLAYERS } from '../../../src/music/players.ts';
import { chordAt, pulses } from '../../../src/music/songs/accompaniment.ts';
import { BAR_PITCHES, songOf, SONGS } from '../../../src/music/songs/songs.ts';
import { songFrom } from '../../../src/music/tunes/song-from.ts';
import { AIMLESS, anyRecording, recordingOf } from '../../support/aimless-tunes.ts';

const FANFARE_NOTES = 5;
const isWhole = (count) => Math.abs(count - Math.round(count)) < 1e-6;
const pitchesOf = ({ notes }) => notes.map(({ pitch }) => pitch);
const isInChord = (song, { pitch }, at) => chordAt(song, at).tones.includes(pitch % 12);

describe('a song made of aimless playing', () => {
  const recordings = [...Object.values(AIMLESS), ...fc.sample(anyRecording, 80)];
  const songs = recordings.map(songFrom);

  it('has a walking tempo, a sensible length and the range of the bars', () => {
    for (const song of songs) {
      expect(60 / song.beatSeconds).toSatisfy((tempo) => tempo > 75 && tempo < 133);
      expect(song.seconds).toSatisfy((seconds) => seconds > 8 && seconds < 60);
      expect(BAR_PITCHES).toEqual(expect.arrayContaining(pitchesOf(song)));
    }
  });

  it('is on the grid, one note at a time, with no long wait and nothing across the pulse', () => {
    for (const { notes, beatSeconds } of songs) {
      const faults = notes.filter(({ at, seconds }) => {
        const [from, to] = [at / beatSeconds, (at + seconds) / beatSeconds];
        const blursPulse = !isWhole(from) && to > Math.ceil(from) + 1e-6;
        return !isWhole(4 * from) || blursPulse || seconds < 0.11 || to - from > 5;
      });
      expect(faults).toEqual([]);
    }
  });

  it('is in its chord on every strong beat, and for most of its time', () => {
    const shares = songs.map((song) => {
      const strong = pulses(song, song.beatSeconds * (song.beatsPerMeasure === 3 ? 3 : 2));
      const clashes = strong.filter((at) => {
        const note = song.notes.findLast((each) => each.at < at + 1e-6);
        return note && !isInChord(song, note, at);
      });
      expect(clashes).toEqual([]);
      const time = (notes) => total(notes.map(({ seconds }) => seconds));
      return time(song.notes.filter((note) => isInChord(song, note, note.at))) / time(song.notes);
    });
    expect(Math.min(...shares)).toBeGreaterThan(0.55);
    expect(mean(shares)).toBeGreaterThan(0.8);
  });

  it('ends with a perfect cadence, stepping to the key note on a downbeat', () => {
    for (const song of songs) {
      const [step, last] = song.notes.slice(-2);
      const [dominant, tonic] = song.chords.slice(-2).map(({ tones }) => tones[0]);
      expect([last.pitch % 12, (dominant + 5) % 12]).toEqual([tonic, tonic]);
      expect(Math.abs(last.pitch - step.pitch)).toBeOneOf([1, 2]);
      expect(last.at / song.beatSeconds / song.beatsPerMeasure).toSatisfy(isWhole);
    }
  });

  it('gives the whole band notes that it can play', () => {
    for (const song of songs.slice(0, 20)) {
      const beats = arrange(song, PLAYERS);
      expect(new Set(beats.map(({ part }) => part)).size).toBe(PLAYERS.length);
      expect(
        beats.filter(({ sound }) => !(sound.seconds > 0) || sound.pitch < 41 || sound.pitch > 96),
      ).toEqual([]);
    }
  });

  it('moves through several chords, even on one note', () => {
    for (let bar = 0; bar < 8; bar++)
      expect(songFrom(recordingOf([[bar, 0]])).chords.length).toBeGreaterThan(3);
  });
});

describe('the child’s own tune', () => {
  it('keeps every single note in its order, and a clearly longer note is never the shorter', () => {
    const note = fc.tuple(fc.nat(7), fc.integer({ min: 140, max: 2000 }));
    fc.assert(
      fc.property(fc.array(note, { minLength: 2, maxLength: 14 }), (played) => {
        const recording = recordingOf(played);
        const song = songFrom(recording);
        expect(song.phrases[0].map(({ pitch }) => pitch)).toEqual(recording.pitches);
        const lengths = played.slice(0, -1).map(([, ms], n) => [ms, song.notes[n].seconds]);
        for (const [ms, seconds] of lengths)
          expect(lengths.filter((other) => other[0] > 3 * ms && other[1] < seconds)).toEqual([]);
      }),
    );
  });

  it('keeps a slide whole however fast, and the top of a cluster', () => {
    const { glissandi, clusters } = AIMLESS;
    expect(pitchesOf(songFrom(glissandi)).slice(0, 48)).toEqual(glissandi.pitches);
    expect(pitchesOf(songFrom(clusters)).slice(0, 4)).toEqual([83, 84, 83, 84]);
  });

  /** Each note is up to an eighth too long or too short. */
  function unsteadily({ notes }, seed) {
    const random = new Random(seed);
    const waits = notes.map(({ at }, n) => 1000 * ((notes[n + 1]?.at ?? at) - at));
    return recordingOf(notes.map(({ bar }, n) => [bar, waits[n] * (0.875 + random.next() / 4)]));
  }
  const ratios = (notes) =>
    notes.slice(2).map(({ at }, n) => (at - notes[n + 1].at) / (notes[n + 1].at - notes[n].at));

  it('has the written rhythm of a known song that was played unsteadily', () => {
    const shares = SONGS.filter(({ eighthsPerBeat }) => eighthsPerBeat === 2).map((song, seed) => {
      const recording = unsteadily(song, seed);
      const found = ratios(songFrom(recording).notes.slice(0, recording.pitches.length));
      const written = ratios(song.notes);
      return mean(found.map((ratio, n) => Number(Math.abs(ratio - written[n]) < 1e-6)));
    });
    expect(mean(shares)).toBeGreaterThan(0.9);
  });

  it.each([
    ['kalinka', [2, 5, 9]],
    ['pedlars', [2, 5, 9]],
    ['ode-to-joy', [0, 4, 7]],
    ['amazing-grace', [5, 9, 0]],
  ])('ends %s in its own key, major or minor', (id, tones) => {
    expect(songFrom(unsteadily(songOf(id), 1)).chords.at(-1).tones).toEqual(tones);
  });

  it('is in A minor if it sits there, and not if it only stops on A', () => {
    const endOf = (...bars) => songFrom(recordingOf(bars.map((bar) => [bar, 500]))).chords.at(-1);
    expect(endOf(5, 6, 7, 6, 5, 2, 5).tones).toEqual([9, 0, 4]);
    expect(endOf(0, 2, 4, 4, 2, 4, 5).tones).toEqual([0, 4, 7]);
  });

  it('finds three time, and the chords of Twinkle, Twinkle', () => {
    expect(songFrom(unsteadily(songOf('cuckoo'), 1)).beatsPerMeasure).toBe(3);
    const song = songFrom(unsteadily(songOf('twinkle'), 1));
    const roots = [0, 2, 4, 6, 7, 9, 11, 13].map((n) => chordAt(song, song.notes[n].at).tones[0]);
    expect(roots).toEqual([0, 0, 5, 0, 5, 0, 7, 0]);
    expect(song.notes).toHaveLength(42 + FANFARE_NOTES);
  });
});
