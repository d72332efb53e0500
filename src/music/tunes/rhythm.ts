// Finds the tempo, meter and note values nearest to what was played. Lengths are in sixteenth notes.
import { cheapest, type Move } from './cheapest.ts';

export const BEAT = 4;

export interface Rhythm {
  readonly beatSeconds: number;
  /** The length of a measure. */
  readonly measure: number;
  /** When each note begins, from the start of the first measure. */
  readonly onsets: readonly number[];
}

/** Beats a minute, from a stroll to a brisk march. */
const TEMPOS = [76, 82, 88, 94, 100, 108, 116, 124, 132];
const EASIEST_TEMPO = 104;
const [THREE_TIME, FOUR_TIME] = [3 * BEAT, 4 * BEAT];
/** A run any quicker is slowed down, so that each of its notes is heard. */
const SHORTEST_SECONDS = 0.14;
/** A longer gap is a pause for thought, whose length means little. */
const PAUSE_SECONDS = 2;

// A cost of 1 is that of a note at half or twice its played length.
// prettier-ignore
const LENGTH_COSTS = new Map([
  [1, 0.03], [2, 0], [3, 0.15], [4, 0], [6, 0.08], [7, 0.25], [8, 0],
  [10, 0.2], [11, 0.25], [12, 0.03], [14, 0.2], [15, 0.25], [16, 0],
]);
/** Dearer lengths are not tried, except for a plain beat, which always leaves a way on. */
const DEAREST = 2.6;
const COSTS = { upbeat: 0.35, threeTime: 0.3, overBarLine: 0.5, longOnWeak: 0.2, weakEnd: 0.3 };
/** For each sixteenth of a beat, how much stranger it is to begin there. */
const UPBEAT_ODDNESS = [1, 4, 1.5, 3];
const PAUSE_WEIGHT = 0.25;

/** From one strong beat to the next. */
export const strideOf = (measure: number): number => (measure === FOUR_TIME ? 2 * BEAT : measure);

function costOfPlacing(length: number, place: number, measure: number): number {
  // A note between beats ends by the next, or stray timing would blur the pulse.
  if (place % BEAT > 0 && (place % BEAT) + length > BEAT) return Infinity;
  if (place + length > measure) return COSTS.overBarLine;
  return length > BEAT && place % strideOf(measure) > 0 ? COSTS.longOnWeak : 0;
}

/** The state is a note's place in its measure. */
function fit(gaps: readonly number[], tempo: number, measure: number): Rhythm & { cost: number } {
  const beatSeconds = 60 / tempo;
  const opening = (): Move[] =>
    Array.from({ length: measure }, (_, place) => [
      place,
      place,
      place > 0 ? COSTS.upbeat * (UPBEAT_ODDNESS[place % BEAT] ?? 1) : 0,
    ]);
  const notes = gaps.map((gap) => {
    const wanted = Math.min(Math.max(gap, SHORTEST_SECONDS), PAUSE_SECONDS);
    const weight = gap > PAUSE_SECONDS ? PAUSE_WEIGHT : 1;
    const lengths = [...LENGTH_COSTS]
      .map(([length, cost]) => ({
        length,
        cost: cost + weight * Math.log2((length * beatSeconds) / BEAT / wanted) ** 2,
      }))
      .filter(({ length, cost }) => cost < DEAREST || length === BEAT);
    return (place: number): Move[] =>
      lengths.map(({ length, cost }) => [
        length,
        (place + length) % measure,
        cost + costOfPlacing(length, place, measure),
      ]);
  });
  const ending = (place: number): Move[] => [
    [0, 0, place % BEAT > 0 ? Infinity : place % strideOf(measure) > 0 ? COSTS.weakEnd : 0],
  ];
  const { cost, choices } = cheapest([opening, ...notes, ending]);
  const taste =
    Math.log2(tempo / EASIEST_TEMPO) ** 2 + (measure === THREE_TIME ? COSTS.threeTime : 0);
  let at = 0;
  const onsets = choices.slice(0, -1).map((length) => (at += length));
  return { beatSeconds, measure, onsets, cost: cost + taste };
}

/** `gaps` are the seconds from each note to the next. The last note falls on a beat. */
export const rhythmOf = (gaps: readonly number[]): Rhythm =>
  [FOUR_TIME, THREE_TIME]
    .flatMap((measure) => TEMPOS.map((tempo) => fit(gaps, tempo, measure)))
    .reduce((a, b) => (b.cost < a.cost ? b : a));
