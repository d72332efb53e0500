// What a piece sounds like, and when its taps are due on its phrase's clock.
import type { CuedBeat } from '../../../core/game-rules.ts';
import type { Beat, Hit, Note } from '../../../core/sound.ts';
import { arrange, levelFor } from '../../../music/arrangement.ts';
import { PLAYERS } from '../../../music/players.ts';
import { accompanimentOf, HAIR } from '../../../music/songs/accompaniment.ts';
import { melodyOf, songOf, type Song } from '../../../music/songs/songs.ts';
import { beatsIn } from './pieces.ts';
import type { Heard, Piece } from './state.ts';
import { EVERY_BEAT, type BeatTask } from './steps.ts';

type Phrase = CuedBeat<Heard>[];

/** The bass drum, tuned up to where a phone's loudspeaker can play it. */
export const DRUM: Hit = { voice: 'bass-drum', semitones: 19, seconds: 0.17 };
/** Under a song the partner has a smaller drum, so that the child can tell their own. */
const PARTNERS_DRUM: Hit = { ...DRUM, semitones: 25, seconds: 0.12, decibels: -5 };
const COUNT: Hit = { voice: 'woodblock', seconds: 0.12, decibels: -3 };
const PULSE: Hit = { ...COUNT, decibels: -13 };
/** Barely heard. A wireless headset swallows the first sound after a silence. */
const WAKE_HEADSET: Beat = { at: 0, sound: { voice: 'roll', seconds: 0.2, decibels: -40 } };
/** The child's drum is to stand out. */
const SONG_DECIBELS = -7;

/** In seconds: "Listen" shows, and the first stroke follows. */
const OPENING = { listen: 0.5, stroke: 1.1 };
/** From a rhythm's last stroke until the child's turn. */
const TURN_SECONDS = 0.3;
/** From a song's last beat until it is judged: the slowest device's delay and a stall, with room over. */
const ENDING_SECONDS = 1.2;

const heard = (at: number, type: Heard['type']): Phrase[number] => ({ at, action: { type } });
const stroke = (at: number, sound: Hit): Phrase[number] => ({ ...heard(at, 'stroke'), sound });
const opening = [WAKE_HEADSET, heard(OPENING.listen, 'listen')];

/** A rhythm from a song is played on its notes as well as on the drum. */
export function noteOf({ song, places }: Piece, index: number): Note[] {
  const note = song && index < places.length ? songOf(song).notes[index] : undefined;
  return note ? [{ voice: 'xylophone', pitch: note.pitch, seconds: 0.3, decibels: -7 }] : [];
}

const strokesOf = ({ places, beatSeconds }: Piece): number[] =>
  places.map((place) => OPENING.stroke + place * beatSeconds);

export const turnOpensAt = (piece: Piece): number => (strokesOf(piece).at(-1) ?? 0) + TURN_SECONDS;

export const rhythmPhrase = (piece: Piece): Phrase => [
  ...opening,
  ...strokesOf(piece).flatMap((at, index) => [
    stroke(at, DRUM),
    ...noteOf(piece, index).map((sound) => ({ at, sound })),
  ]),
  heard(turnOpensAt(piece), 'ask'),
];

const songIn = ({ song }: Piece): Song => songOf(song ?? 'twinkle');

/** Whole measures, and a pattern at least twice. */
function countIn(piece: Piece, { pattern = EVERY_BEAT }: BeatTask): number {
  const isInThree = songIn(piece).beatsPerMeasure === 3;
  return Math.max(isInThree ? 6 : 4, 2 * pattern.beats);
}

/** The time of a place in a song, whose first beat is 0. */
export const timeIn =
  (piece: Piece, task: BeatTask) =>
  (place: number): number =>
    OPENING.stroke + (countIn(piece, task) + place) * piece.beatSeconds;

/** The music drops out at the measure that leaves most on both sides. */
export function isInSilence(piece: Piece, { silence = 0 }: BeatTask, place: number): boolean {
  const song = songIn(piece);
  const { beatsPerMeasure } = song;
  const from = beatsPerMeasure * Math.round((beatsIn(song) - silence) / 2 / beatsPerMeasure);
  return place > from - HAIR && place < from + silence - HAIR;
}

function atTempo(song: Song, beatSeconds: number): Song {
  const stretch = beatSeconds / song.beatSeconds;
  const notes = song.notes.map((note) => ({
    ...note,
    at: note.at * stretch,
    seconds: note.seconds * stretch,
  }));
  const chords = song.chords.map((chord) => ({ ...chord, at: chord.at * stretch }));
  return { ...song, beatSeconds, seconds: song.seconds * stretch, notes, chords };
}

/** Timed from the song's first beat, and at the level of any other song. */
function musicOf(song: Song, { band }: BeatTask): Beat[] {
  const players = PLAYERS.slice(0, band?.players ?? 0);
  const upbeat = band ? (song.notes[0]?.at ?? 0) : 0;
  const beats = band
    ? arrange(song, players)
    : [...melodyOf(song.notes, 'piano'), ...accompanimentOf(song)];
  const level = SONG_DECIBELS + levelFor(players);
  return beats.flatMap(({ at, sound, part }) =>
    sound && part !== 'drums'
      ? { at: at + upbeat, sound: { ...sound, decibels: (sound.decibels ?? 0) + level } }
      : [],
  );
}

/** From the start of the count. */
function beatsOf(piece: Piece, task: BeatTask): number[] {
  const count = countIn(piece, task);
  return Array.from({ length: count + beatsIn(songIn(piece)) + 1 }, (_, index) => index - count);
}

/** The task's taps, as they fall in the count. */
function placesInCount(piece: Piece, task: BeatTask): number[] {
  const count = countIn(piece, task);
  return piece.places.filter((place) => place < count).map((place) => place - count);
}

export function partnersBeats(piece: Piece, task: BeatTask): number[] {
  const until = task.partner ? task.partner * beatsIn(songIn(piece)) : -Infinity;
  return [...placesInCount(piece, task), ...piece.places].filter((place) => place <= until);
}

/** A count, with the pattern if there is one, and then the song. */
export function songPhrase(piece: Piece, task: BeatTask): Phrase {
  const { pattern, partner, band } = task;
  const { beatSeconds } = piece;
  const song = atTempo(songIn(piece), beatSeconds);
  const [at, last] = [timeIn(piece, task), beatsIn(song)];
  const beats = beatsOf(piece, task);
  const counted = beats.filter((beat) => beat < 0);
  const shown = pattern && !partner ? placesInCount(piece, task) : [];
  // A pattern's strong beats are for the child to find, and the band has drums of its own.
  const pulse = pattern || band ? [] : beats.filter((beat) => beat >= 0);
  const music = [
    ...musicOf(song, task).map((beat) => ({ ...beat, at: beat.at / beatSeconds })),
    ...pulse.map((beat) => ({ at: beat, sound: PULSE })),
  ];
  return [
    ...opening,
    ...counted.map((beat) => ({ at: at(beat), sound: pattern || partner ? PULSE : COUNT })),
    ...shown.map((place) => ({ at: at(place), sound: DRUM })),
    ...partnersBeats(piece, task).map((beat) =>
      stroke(at(beat), pattern && beat < 0 ? DRUM : PARTNERS_DRUM),
    ),
    heard(at(-0.5), 'ask'),
    ...music.flatMap((beat) =>
      isInSilence(piece, task, beat.at) ? [] : { ...beat, at: at(beat.at) },
    ),
    heard(at(last) + ENDING_SECONDS, 'end'),
  ];
}

/** Answers a piece that was kept. It is over before the next one opens. */
export const CHEER: readonly Beat[] = [72, 76, 79, 84].map((pitch, index) => ({
  at: 0.09 * index,
  sound: { voice: 'xylophone', pitch, seconds: 0.4, decibels: -8 },
}));
