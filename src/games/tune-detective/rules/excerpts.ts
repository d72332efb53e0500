// The music that the owl plays: pieces of the songs, in beats and from their keynote.
import { OCTAVE } from '../../../music/pitch.ts';
import type { Chord } from '../../../music/songs/notation.ts';
import { songOf, type SongId } from '../../../music/songs/songs.ts';

export interface WrittenNote {
  readonly at: number;
  readonly beats: number;
  /** In semitones above the keynote, as a chord's tones are here too. */
  readonly pitch: number;
}

export interface Excerpt {
  /** A bare chord, or a tune played backwards, is from no song. */
  readonly song?: SongId;
  readonly metre: 2 | 3;
  readonly isMinor: boolean;
  readonly notes: readonly WrittenNote[];
  readonly chords: readonly Chord[];
}

/** Those that start on the beat, in plain two or three. Seeded links deal from them, so they never change. */
// prettier-ignore
const SONG_IDS: readonly SongId[] = [
  'twinkle', 'ducklings', 'frog-song', 'hot-cross-buns', 'little-lamb', 'shepherds', 'kitten',
  'cuckoo', 'london-bridge', 'spotted-calf', 'moonlight', 'old-man-noah', 'merry-geese',
  'little-hans', 'alouette', 'paper-hat', 'old-macdonald', 'birch-tree', 'lavenders-blue',
  'cockatoo', 'ode-to-joy', 'carol-of-the-bells', 'jingle-bells', 'kalinka', 'volga-boatmen',
  'amazing-grace', 'pedlars', 'lullaby', 'can-can',
];

export const degreeOf = (pitch: number): number => (pitch + 10 * OCTAVE) % OCTAVE;

export const lastNote = ({ notes }: Excerpt): WrittenNote => notes.at(-1) as WrittenNote;

export const chordAt = ({ chords }: Excerpt, at: number): Chord | undefined =>
  chords.findLast((chord) => chord.at <= at);

export const homeChord = ({ isMinor }: Excerpt): number[] => [0, isMinor ? 3 : 4, 7];

/** Whether it ends on the keynote, over its chord. */
export const comesHome = (excerpt: Excerpt): boolean =>
  degreeOf(lastNote(excerpt).pitch) === 0 && excerpt.chords.at(-1)?.tones[0] === 0;

/** The same music up to `at`, and there a last note over a chord. */
export const endingWith = (
  excerpt: Excerpt,
  { at, pitch }: Omit<WrittenNote, 'beats'>,
  tones: readonly number[],
): Excerpt => ({
  ...excerpt,
  notes: [...excerpt.notes.filter((note) => note.at < at), { at, pitch, beats: 2 }],
  chords: [...excerpt.chords.filter((chord) => chord.at < at), { at, tones }],
});

/** A new tune in the same rhythm: the pitches in reverse, each over the chord that it had. */
export function backwards(excerpt: Excerpt): Excerpt {
  const { metre, isMinor, notes } = excerpt;
  const turned = notes.map((note, index) => {
    const { at, pitch } = notes.at(-1 - index) ?? note;
    return { note: { ...note, pitch }, tones: chordAt(excerpt, at)?.tones ?? [] };
  });
  const chords = turned.flatMap(({ note: { at }, tones }, index) =>
    tones === turned[index - 1]?.tones ? [] : { at, tones },
  );
  return { metre, isMinor, notes: turned.map(({ note }) => note), chords };
}

interface Whole {
  readonly song: Excerpt;
  /** The beats at which an excerpt may begin, and those of the notes on which it may end. */
  readonly openings: readonly number[];
  readonly closes: readonly number[];
}

/** A song that runs in eighth notes takes them as its beat, so that all tunes go at one pace. */
function whole(id: SongId): Whole {
  const { phrases, notes, chords, beatSeconds, beatsPerMeasure } = songOf(id);
  const metre = beatsPerMeasure === 3 ? 3 : 2;
  const quick = notes.filter(({ seconds }) => seconds < 0.9 * beatSeconds);
  const beat = beatSeconds / (metre === 2 && quick.length > notes.length / 2 ? 2 : 1);
  const inBeats = (seconds: number): number => Math.round((4 * seconds) / beat) / 4;
  const [keynote = 0, third = 0] = chords.at(-1)?.tones ?? [];
  const song: Excerpt = {
    song: id,
    metre,
    isMinor: degreeOf(third - keynote) === 3,
    notes: notes.map(({ at, seconds, pitch }) => ({
      at: inBeats(at),
      beats: inBeats(seconds),
      pitch: pitch - keynote,
    })),
    chords: chords.map(({ at, tones }) => ({
      at: inBeats(at),
      tones: tones.map((tone) => degreeOf(tone - keynote)),
    })),
  };
  const isOnBar = (at: number): boolean => at % (metre === 3 ? 3 : 4) === 0;
  const lines = phrases.map((phrase) => phrase.map(({ at }) => inBeats(at)));
  const closes = song.notes.flatMap(({ at, beats }) => (beats >= 2 ? at : []));
  const openings = lines.flatMap((line) =>
    line.slice(0, -1).filter((at, index) => {
      const isFirst = !line.slice(0, index).some(isOnBar);
      return isOnBar(at) && (isFirst || closes.includes(line[index - 1] ?? -1));
    }),
  );
  return { song, openings, closes };
}

function cut(song: Excerpt, from: number, to: number): Excerpt {
  const within = <T extends { at: number }>(all: readonly T[], first = from): T[] =>
    all
      .filter(({ at }) => at >= first && at <= to)
      .map((each) => ({ ...each, at: Math.max(0, each.at - from) }));
  const chords = within(song.chords, chordAt(song, from)?.at);
  return { ...song, notes: within(song.notes), chords };
}

/** Phrases whose last note comes within these beats of their first. */
const phrases =
  (fewest: number, most: number, notes: number) =>
  ({ song, openings, closes }: Whole) =>
    openings.flatMap((from) =>
      closes
        .filter((to) => to - from >= fewest && to - from <= most)
        .map((to) => cut(song, from, to))
        .filter((excerpt) => excerpt.notes.length >= notes),
    );

/** So many beats, which both two and three divide, and then the nearest keynote. */
const bars =
  (beats: number) =>
  ({ song, openings }: Whole) =>
    openings
      .filter((from) => from + beats - 3 <= lastNote(song).at)
      .map((from) => {
        const excerpt = cut(song, from, from + beats - 0.25);
        const pitch = OCTAVE * Math.round(lastNote(excerpt).pitch / OCTAVE);
        return endingWith(excerpt, { at: beats, pitch }, homeChord(song));
      });

/** A note on every beat, or else the long notes of songs in three would give them away. */
function evened(excerpt: Excerpt): Excerpt {
  const last = lastNote(excerpt);
  const notes = Array.from({ length: last.at }, (_, at) => {
    const { pitch } = excerpt.notes.findLast((note) => note.at <= at) ?? last;
    return { at, beats: 1, pitch };
  });
  return { ...excerpt, notes: [...notes, last] };
}

const fromSongs = (cutUp: (song: Whole) => Excerpt[]) => (): Excerpt[] => {
  const all = SONG_IDS.map(whole).flatMap(cutUp);
  return [...new Map(all.map((each) => [JSON.stringify(each.notes), each])).values()];
};

/** These tones, first one by one if it is `broken`, and then together. */
const bare = (tones: readonly number[], isBroken: boolean) => (): Excerpt[] => {
  const inTurn = isBroken ? tones.map((pitch, at) => ({ at, pitch, beats: 1 })) : [];
  const together = tones.map((pitch) => ({ at: 1.25 * inTurn.length, pitch, beats: 4 }));
  return [{ metre: 2, isMinor: false, notes: [...inTurn, ...together], chords: [] }];
};

const FORMS = {
  motif: fromSongs(phrases(3, 5, 4)),
  line: fromSongs(phrases(6, 9, 6)),
  bars: fromSongs((song) => bars(12)(song).map(evened)),
  piece: fromSongs(bars(24)),
  'broken-chord': bare([0, 4, 7], true),
  chord: bare([0, 4, 7], false),
  'broken-third': bare([0, 4], true),
  third: bare([0, 4], false),
};
export type Form = keyof typeof FORMS;
export const FORM_IDS = Object.keys(FORMS) as Form[];

export const excerptsOf = (form: Form): Excerpt[] => FORMS[form]();
