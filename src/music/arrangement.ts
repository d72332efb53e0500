// Each player's part in any song, made from the song's melody and chords.
import { OCTAVE } from './pitch.ts';
import type { Beat, Drum, Instrument, Sound } from '../core/sound.ts';
import type { Player } from './players.ts';
import { accents, chordAt, HAIR, lastOnset, pulses } from './songs/accompaniment.ts';
import type { Song } from './songs/notation.ts';

export interface PlayerBeat extends Beat {
  readonly part: Player;
  readonly sound: Sound;
}

type Line = (song: Song) => { at: number; sound: Sound }[];
/** When a part sounds, up to the melody's last note, and for how long at most. */
type Rhythm = (song: Song) => { at: number; seconds: number }[];
/** Picks from a chord's root, third and fifth, for a part's nth note since the chord began. */
type Figure = (count: number) => readonly number[];

const LAST_NOTE_SECONDS = 1.2;
/** Eighth notes any quicker than this sound hurried, and a part plays on the beats instead. */
const SHORTEST_PULSE = 0.24;
const STRUM_SECONDS = 0.025;
/** The lower trumpet recordings start flat, which is heard once they are slowed down for the bass. */
const STEADY_TRUMPET = 65;
/** A second voice goes this many semitones under the melody: by choice a third, or else a sixth. */
const SWEET_INTERVALS = [3, 4, 8, 9, 5, 7];

const measure = (song: Song): number => song.beatsPerMeasure * song.beatSeconds;

const every = (song: Song, seconds: number): ReturnType<Rhythm> =>
  pulses(song, seconds).map((at) => ({ at, seconds }));

const measures =
  (count: number): Rhythm =>
  (song) =>
    every(song, count * measure(song));
const beats: Rhythm = (song) => every(song, song.beatSeconds);
const eighths: Rhythm = (song) => {
  const eighth = song.beatSeconds / song.eighthsPerBeat;
  return every(song, eighth >= SHORTEST_PULSE ? eighth : song.beatSeconds);
};
const without =
  (rhythm: Rhythm, others: Rhythm): Rhythm =>
  (song) =>
    rhythm(song).filter(({ at }) => others(song).every((other) => Math.abs(other.at - at) > HAIR));
/** The "pah" of oom-pah. In six-eight every beat is strong, so it falls between them. */
const backbeats: Rhythm = (song) =>
  without(song.eighthsPerBeat === 3 ? eighths : beats, strongBeats)(song);
const strongBeats: Rhythm = (song) =>
  every(song, song.beatSeconds * (song.eighthsPerBeat === 3 ? 1 : 2 + (song.beatsPerMeasure % 2)));
/** A quick song has no room between its beats. */
const offbeats: Rhythm = (song) => {
  const between = without(eighths, beats)(song);
  return between.length > 0 ? between : backbeats(song);
};
/** Splits the last beat of every so many measures, as a lead into the next. */
const fills =
  (count: number): Rhythm =>
  (song) =>
    measures(count)(song)
      .flatMap(({ at, seconds }) =>
        Array.from({ length: song.eighthsPerBeat }, (_, eighth) => ({
          at: at + seconds - song.beatSeconds * (1 - eighth / song.eighthsPerBeat),
          seconds: song.beatSeconds / song.eighthsPerBeat,
        })),
      )
      .filter(({ at }) => at < lastOnset(song) - HAIR);
const together =
  (...rhythms: Rhythm[]): Rhythm =>
  (song) =>
    rhythms.flatMap((rhythm) => rhythm(song)).sort((a, b) => a.at - b.at);

/** Rounded, so that like notes share one clip. */
const lengthOf = (seconds: number): number =>
  Math.round(20 * Math.min(seconds, LAST_NOTE_SECONDS)) / 20;

/** A wind player breathes between notes, and anything struck rings on. */
const heldFor = (voice: Instrument, seconds: number): number =>
  lengthOf(voice === 'trumpet' || voice === 'flute' ? seconds * 0.92 : seconds + 0.2);

const tune =
  (voice: Instrument, shift: (pitch: number, tones: readonly number[]) => number = () => 0): Line =>
  (song) =>
    song.notes.map(({ at, pitch, seconds }) => ({
      at,
      sound: {
        voice,
        pitch: pitch + shift(pitch, chordAt(song, at).tones),
        seconds: at < lastOnset(song) ? heldFor(voice, seconds) : LAST_NOTE_SECONDS,
      },
    }));

const toChordToneBelow = (pitch: number, tones: readonly number[]): number =>
  -(SWEET_INTERVALS.find((gap) => tones.includes((pitch - gap) % OCTAVE)) ?? OCTAVE);

/** Plays the chords in the octave from `lowest`, and joins in the last one. */
const chords =
  (voice: Instrument, lowest: number, rhythm: Rhythm, figure: Figure, longest = Infinity): Line =>
  (song) => {
    let count = 0;
    let chordBefore: unknown;
    const ending = { at: lastOnset(song), seconds: Infinity };
    return [...rhythm(song), ending].flatMap((moment) => {
      const chord = chordAt(song, moment.at);
      count = chord === chordBefore && moment !== ending ? count + 1 : 0;
      chordBefore = chord;
      const seconds = heldFor(
        voice,
        moment === ending ? Infinity : Math.min(moment.seconds, longest),
      );
      const pitches = figure(count)
        .map((place) => lowest + (((chord.tones[place] ?? 0) + 10 * OCTAVE - lowest) % OCTAVE))
        .sort((a, b) => a - b);
      return pitches.map((pitch, string) => ({
        at: moment.at,
        sound: {
          voice,
          pitch,
          seconds,
          delay: voice === 'harp' ? string * STRUM_SECONDS : 0,
          ...(voice === 'trumpet' && { recordedNear: STEADY_TRUMPET }),
        },
      }));
    });
  };

const inTurn =
  (...places: number[]): Figure =>
  (count) => [places[count % places.length] ?? 0];
const atOnce =
  (...places: number[]): Figure =>
  () =>
    places;

/** The drum is repitched by each of `semitones` in turn. */
const hits =
  (voice: Drum, rhythm: Rhythm, seconds: number, semitones = [0]): Line =>
  (song) =>
    [...rhythm(song), { at: lastOnset(song) }].map(({ at }, index) => ({
      at,
      sound: { voice, seconds, semitones: semitones[index % semitones.length] },
    }));

/** Each part with its level in decibels. The first to join carry the music, and later ones add colour. */
const PARTS: Record<Player, readonly [Line, number]> = {
  fox: [tune('trumpet'), 0],
  panda: [hits('bass-drum', strongBeats, 0.35, [2]), -7],
  bear: [chords('harp', 48, accents, inTurn(0, 2)), -6],
  unicorn: [chords('harp', 60, eighths, inTurn(0, 1, 2, 1)), -10],
  rabbit: [tune('flute', toChordToneBelow), -7],
  monkey: [hits('bass-drum', together(offbeats, measures(1)), 0.15, [19, 24, 24]), -12],
  cat: [tune('xylophone'), -8],
  mouse: [hits('triangle', measures(1), 0.7), -11],
  penguin: [chords('piano', 60, backbeats, atOnce(1, 2), 0.1), -12],
  elephant: [chords('trumpet', 41, accents, inTurn(0, 2), 0.4), -10],
  frog: [hits('roll', eighths, 0.09, [14, 17]), -14],
  lion: [chords('harp', 52, accents, atOnce(0, 1, 2)), -17],
  owl: [tune('flute'), -10],
  raccoon: [hits('snare', backbeats, 0.2), -14],
  pig: [chords('trumpet', 55, accents, atOnce(1)), -15],
  koala: [chords('harp', 67, offbeats, inTurn(2, 1), 0.05), -15],
  chicken: [hits('woodblock', beats, 0.12, [0, -5]), -17],
  tiger: [hits('cymbal', measures(2), 1), -15],
  giraffe: [chords('trumpet', 48, accents, inTurn(2, 0)), -15],
  duck: [chords('flute', 77, accents, inTurn(1, 2)), -17],
  cow: [chords('xylophone', 84, accents, inTurn(0, 2)), -18],
  dog: [chords('piano', 69, beats, inTurn(2, 1, 0), 0), -16],
  crab: [hits('woodblock', fills(1), 0.06, [9, 12]), -14],
  hedgehog: [hits('cymbal', backbeats, 0.16, [12]), -16],
  zebra: [chords('flute', 60, accents, atOnce(0, 2)), -18],
  turtle: [tune('xylophone', () => -OCTAVE), -12],
  'polar-bear': [hits('cymbal', measures(2), 2.4, [-17]), -14],
  octopus: [hits('bass-drum', together(measures(1), fills(2)), 0.25, [7, 12, 9]), -13],
};

/** What these players play, in order of time, from the melody's first note. */
export function arrange(song: Song, players: readonly Player[]): PlayerBeat[] {
  const start = song.notes[0]?.at ?? 0;
  return players
    .flatMap((part) => {
      const [line, decibels] = PARTS[part];
      return line(song)
        .filter(({ at }) => at > start - HAIR)
        .map(({ at, sound }) => ({
          at: Math.max(0, at - start),
          part,
          sound: { ...sound, decibels },
        }));
    })
    .sort((a, b) => a.at - b.at);
}

/** How much of a change in the band's power is evened out. The rest lets a big band sound bigger. */
const EVENED_SHARE = 0.85;
const SOLO_DECIBELS = -2;

/** The level for the whole phrase at which these players are about as loud as any others. */
export function levelFor(playing: readonly Player[]): number {
  const power = playing.reduce((sum, player) => sum + 10 ** (PARTS[player][1] / 10), 0);
  return power > 0 ? SOLO_DECIBELS - EVENED_SHARE * 10 * Math.log10(power) : 0;
}
