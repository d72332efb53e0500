// The notes that a child sings with ease, and how a play changes what is known of them.
import { clamp } from '../../../core/maths.ts';
import { OCTAVE } from '../../../music/pitch.ts';
import { centsOff, median } from './voice.ts';

export type Range = [low: number, high: number];

/** D4 to A4, where most young children sing. */
export const FIRST_RANGE: Range = [62, 69];
/** From G3 to E5: what the flute plays well and a phone's loudspeaker carries. */
const LOWEST = 55;
const HIGHEST = 76;
/** In less than a fifth, one sung note would lie near enough to most of the others. */
const NARROWEST = 7;
/** The notes this near to an end of the range show whether the voice reaches it. */
const END_SEMITONES = 2;
const OUT_OF_REACH_CENTS = 100;
/** Above A5 it is a whistle, which says nothing of the voice. */
export const WHISTLED = 81;

/** Any stored range as one to sing in: whole notes, from a fifth to an octave wide. */
export function singable([from, to]: Readonly<Range>): Range {
  const low = clamp(Math.round(from), LOWEST, HIGHEST - NARROWEST);
  return [low, clamp(Math.round(to), low + NARROWEST, Math.min(low + OCTAVE, HIGHEST))];
}

/** A man sings the same notes an octave or two lower. */
const octavesUp = (pitch: number): number =>
  OCTAVE * Math.max(0, Math.ceil((LOWEST - pitch) / OCTAVE));

/** Moves no further than it must to lie within the usual swoop: a squeal is no note to sing. */
export function rangeAfterSwoops([low, high]: Range, swoops: readonly Range[]): Range {
  const [from, to] = [median(swoops.map(([end]) => end)), median(swoops.map(([, end]) => end))];
  if (from > WHISTLED) return [low, high];
  const lift = octavesUp((from + to) / 2);
  const [below, above] = [from + lift - low, to + lift - high];
  const shift = Math.trunc(clamp(0, Math.min(below, above), Math.max(below, above)));
  return singable([low + shift, high + shift]);
}

/** A note that was asked for, and the first that was held in answer. */
export interface SungNote {
  readonly asked: number;
  readonly sung: number;
}

/** One note wider, on the side that has grown less. */
export function widened([low, high]: Range): Range {
  if (high - low >= OCTAVE) return [low, high];
  const growsDown = high - FIRST_RANGE[1] > FIRST_RANGE[0] - low && low > LOWEST;
  return singable(growsDown ? [low - 1, high] : [low, high + 1]);
}

/** Draws back by one note from an end that the voice mostly fell short of. */
export function rangeAfterNotes([low, high]: Range, notes: readonly SungNote[]): Range {
  const fallsShortOf = (end: number, outwards: number): boolean => {
    const near = notes.filter(
      ({ asked, sung }) => sung <= WHISTLED && Math.abs(asked - end) <= END_SEMITONES,
    );
    const short = near.filter(
      ({ asked, sung }) =>
        Math.abs(centsOff(sung, asked)) > OUT_OF_REACH_CENTS &&
        Math.sign(asked - sung - octavesUp(sung)) === outwards,
    );
    return short.length > 1 && short.length > near.length / 2;
  };
  const [up, down] = [Number(fallsShortOf(low, -1)), Number(fallsShortOf(high, 1))];
  const isRoomy = high - low - up - down >= NARROWEST;
  return singable(isRoomy ? [low + up, high - down] : [low + up - down, high + up - down]);
}
