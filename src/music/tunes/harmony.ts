// Chooses a chord for each strong beat of a melody. Times are in sixteenth notes.
import { total } from '../../core/maths.ts';
import { OCTAVE } from '../pitch.ts';
import { cheapest, type Move } from './cheapest.ts';
import { BEAT, strideOf } from './rhythm.ts';

export interface PlacedNote {
  readonly pitch: number;
  readonly at: number;
  readonly length: number;
}

export interface Key {
  /** The pitch of its key note. */
  readonly home: number;
  readonly mode: keyof typeof CHORDS;
}

/** In semitones above the key note, with its own chord first. The plainer a chord, the less it costs. */
const CHORDS = {
  major: [
    { degree: 'I', tones: [0, 4, 7], cost: 0 },
    { degree: 'ii', tones: [2, 5, 9], cost: 0.35 },
    { degree: 'iii', tones: [4, 7, 11], cost: 0.6 },
    { degree: 'IV', tones: [5, 9, 0], cost: 0.1 },
    { degree: 'V', tones: [7, 11, 2], cost: 0.1 },
    { degree: 'vi', tones: [9, 0, 4], cost: 0.25 },
  ],
  // The bars have no leading note, so only the cadence has one, where the melody keeps clear of it.
  minor: [
    { degree: 'i', tones: [0, 3, 7], cost: 0 },
    { degree: 'III', tones: [3, 7, 10], cost: 0.35 },
    { degree: 'iv', tones: [5, 8, 0], cost: 0.1 },
    { degree: 'v', tones: [7, 10, 2], cost: 0.2 },
    { degree: 'VI', tones: [8, 0, 3], cost: 0.25 },
    { degree: 'VII', tones: [10, 2, 5], cost: 0.2 },
  ],
} as const;
const DOMINANT_SEVENTH = [7, 11, 2, 5];
/** These steps sound like going backwards. */
const RETREATS = ['V IV', 'V ii', 'ii I', 'iii I', 'iii ii', 'v iv', 'VII iv'];
const COSTS = { awayAtStart: 0.6, retreat: 0.4, changeInMeasure: 0.15, awayAtRest: 0.3 };
/** A chord grows dull with each bar line that it is held over. */
const DULLNESS = [0.15, 0.8, 2];
/** For each beat of a note outside the chord. One a semitone above a chord's tone grates most. */
const CLASH = { passing: 0.45, grating: 0.65 };

const isTonic = (degree: string): boolean => degree.toUpperCase() === 'I';

function costOfStep(from: string | undefined, to: string, isBarLine: boolean): number {
  if (!from) return isTonic(to) ? 0 : COSTS.awayAtStart;
  return (
    (RETREATS.includes(`${from} ${to}`) ? COSTS.retreat : 0) +
    (isBarLine ? 0 : COSTS.changeInMeasure)
  );
}

/** The note on the strong beat must be in the chord. */
function costOfClashes(
  notes: readonly PlacedNote[],
  tones: readonly number[],
  from: number,
  to: number,
): number {
  return total(
    notes.map(({ pitch, at, length }) => {
      if (tones.includes(pitch % OCTAVE)) return 0;
      if (at <= from) return Infinity;
      const beats = (Math.min(at + length, to) - at) / BEAT;
      // A long note cannot pass for a passing one.
      const weight = Math.max(beats, beats ** 3);
      return weight * (tones.includes((pitch - 1) % OCTAVE) ? CLASH.grating : CLASH.passing);
    }),
  );
}

/** A measure of the dominant seventh begins at `cadenceAt`, and the key's own chord follows it. */
export function chordsFor(
  notes: readonly PlacedNote[],
  { home, mode }: Key,
  measure: number,
  cadenceAt: number,
): { at: number; tones: number[] }[] {
  const chords = CHORDS[mode];
  const stride = strideOf(measure);
  const inKey = (tones: readonly number[]): number[] => tones.map((tone) => (home + tone) % OCTAVE);
  const steps = Array.from({ length: cadenceAt / stride }, (_, count) => {
    const [from, to] = [count * stride, (count + 1) * stride];
    const isBarLine = from % measure === 0;
    const heard = notes.filter(({ at, length }) => at < to && at + length > from);
    const restsOnKeyNote = heard.length === 1 && heard[0]?.pitch === home;
    const costs = chords.map(
      ({ degree, tones, cost }) =>
        cost +
        costOfClashes(heard, inKey(tones), from, to) +
        (restsOnKeyNote && !isTonic(degree) ? COSTS.awayAtRest : 0),
    );
    // The state's units are the chord's place, from 1, and its tens the bar lines that it has lasted.
    return (state: number): Move[] =>
      chords.map(({ degree }, place) => {
        const [before, held, cost] = [
          chords[(state % 10) - 1]?.degree,
          Math.floor(state / 10),
          costs[place] ?? 0,
        ];
        if (degree !== before)
          return [place, place + 1, cost + costOfStep(before, degree, isBarLine)];
        if (!isBarLine) return [place, state, cost];
        return [place, state + (held + 1 < DULLNESS.length ? 10 : 0), cost + (DULLNESS[held] ?? 0)];
      });
  });
  const chosen = cheapest(steps).choices.flatMap((place, count, all) =>
    place === all[count - 1]
      ? []
      : { at: count * stride, tones: inKey(chords[place]?.tones ?? []) },
  );
  return [
    ...chosen,
    { at: cadenceAt, tones: inKey(DOMINANT_SEVENTH) },
    { at: cadenceAt + measure, tones: inKey(chords[0].tones) },
  ];
}
