import { describe, expect, it } from 'vitest';
import { PLAYERS } from '../../../src/music/players.ts';
import { chordAt } from '../../../src/music/songs/accompaniment.ts';
import { songOf, SONGS } from '../../../src/music/songs/songs.ts';
import { arrange } from '../../../src/music/arrangement.ts';

const ON_THE_MELODY = ['fox', 'cat', 'owl', 'turtle'];

describe.each(SONGS.map((song) => [song.id, song]))('the band’s %s', (_, song) => {
  const start = song.notes[0].at;
  const beats = arrange(song, PLAYERS);
  const partOf = (player) => beats.filter(({ part }) => part === player);

  it('has the melody, with every other note in the chord and on the beat', () => {
    for (const player of ON_THE_MELODY) {
      expect(partOf(player).map(({ at, sound }) => [at, sound.pitch % 12])).toEqual(
        song.notes.map(({ at, pitch }) => [at - start, pitch % 12]),
      );
    }
    const sixteenth = song.beatSeconds / song.eighthsPerBeat / 2;
    const faults = beats.filter(({ at, part, sound }) => {
      const isInChord = !sound.pitch || chordAt(song, at + start).tones.includes(sound.pitch % 12);
      const count = (at + start) / sixteenth;
      return (
        Math.abs(count - Math.round(count)) > 1e-6 || !(isInChord || ON_THE_MELODY.includes(part))
      );
    });
    expect(faults).toEqual([]);
  });

  it('gives everyone a part of their own, with no long rest, up to the last note', () => {
    const end = song.notes.at(-1).at - start;
    const measure = song.beatsPerMeasure * song.beatSeconds;
    for (const player of PLAYERS) {
      const times = partOf(player).map(({ at }) => at);
      const rests = times.map((at, index) => at - (times[index - 1] ?? 0));
      expect(times.at(-1), player).toBeCloseTo(end);
      expect(Math.max(...rests), player).toBeLessThan(2.01 * measure);
    }
    const written = (player) =>
      partOf(player)
        .map(({ at, sound }) => [at, sound.voice, sound.pitch ?? sound.semitones])
        .join();
    expect(new Set(PLAYERS.map(written)).size).toBe(PLAYERS.length);
  });
});

it('puts the flute a third or a sixth under the melody', () => {
  const flute = arrange(songOf('twinkle'), ['rabbit']).map(({ sound }) => sound.pitch);
  expect(flute.slice(0, 7)).toEqual([64, 64, 76, 76, 77, 77, 76]);
});
