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

/** In semitones above the key note. The plainer a chord, the less it costs. */
const CHORDS = {
  I: { tones: [0, 4, 7], cost: 0 },
  ii: { tones: [2, 5, 9], cost: 0.35 },
  iii: { tones: [4, 7, 11], cost: 0.6 },
  IV: { tones: [5, 9, 0], cost: 0.1 },
  V: { tones: [7, 11, 2], cost: 0.1 },
  vi: { tones: [9, 0, 4], cost: 0.25 },
};
type Degree = keyof typeof CHORDS;
const DEGREES = Object.keys(CHORDS) as Degree[];
const DOMINANT_SEVENTH = [...CHORDS.V.tones, 5];
/** These steps sound like going backwards. */
const RETREATS = ['V IV', 'V ii', 'ii I', 'iii I', 'iii ii'];
const COSTS = { awayAtStart: 0.6, retreat: 0.4, changeInMeasure: 0.15, awayAtRest: 0.3 };
/** A chord grows dull with each bar line that it is held over. */
const DULLNESS = [0.15, 0.8, 2];
/** For each beat of a note outside the chord. One a semitone above a chord's tone grates most. */
const CLASH = { passing: 0.45, grating: 0.65 };

function costOfStep(from: Degree | undefined, to: Degree, isBarLine: boolean): number {
  if (!from) return to === 'I' ? 0 : COSTS.awayAtStart;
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
  key: number,
  measure: number,
  cadenceAt: number,
): { at: number; tones: number[] }[] {
  const stride = strideOf(measure);
  const inKey = (tones: readonly number[]): number[] => tones.map((tone) => (key + tone) % OCTAVE);
  const steps = Array.from({ length: cadenceAt / stride }, (_, count) => {
    const [from, to] = [count * stride, (count + 1) * stride];
    const isBarLine = from % measure === 0;
    const heard = notes.filter(({ at, length }) => at < to && at + length > from);
    const restsOnKeyNote = heard.length === 1 && heard[0]?.pitch === key;
    const costs = DEGREES.map(
      (degree) =>
        CHORDS[degree].cost +
        costOfClashes(heard, inKey(CHORDS[degree].tones), from, to) +
        (restsOnKeyNote && degree !== 'I' ? COSTS.awayAtRest : 0),
    );
    // The state's units are the chord's place, from 1, and its tens the bar lines that it has lasted.
    return (state: number): Move[] =>
      DEGREES.map((degree, place) => {
        const [before, held, cost] = [
          DEGREES[(state % 10) - 1],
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
      : { at: count * stride, tones: inKey(CHORDS[DEGREES[place] ?? 'I'].tones) },
  );
  return [
    ...chosen,
    { at: cadenceAt, tones: inKey(DOMINANT_SEVENTH) },
    { at: cadenceAt + measure, tones: inKey(CHORDS.I.tones) },
  ];
}
