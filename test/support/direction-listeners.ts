// Seeded stand-ins for children playing Up or Down. Each answers from the notes that the rules cue,
// and none follows the fit's Weibull curve.
import { NEW_LEARNER } from '../../src/core/records.ts';
import { rules } from '../../src/games/up-or-down/rules/rules.ts';
import { heightsOf } from '../../src/games/up-or-down/rules/shapes.ts';
import { DIRECTION_CHECK, fitRun, trialsOf } from '../../src/learning/checks.ts';
import { gaussian } from './simulated-listeners.ts';

/** The threshold is the gap that is answered rightly 79% of the time while listening. */
export const DIRECTION_EARS = [12, 25, 50, 100, 200, 400].flatMap((thresholdCents) =>
  [0.02, 0.05, 0.1].map((lapse) => ({ thresholdCents, lapse })),
);

/** 79% of a normal distribution lies below this many deviations. */
const DEVIATIONS_AT_THRESHOLD = 0.8064;

const mean = (values) => values.reduce((sum, each) => sum + each, 0) / values.length;
const centred = (values) => values.map((value) => value - mean(values));

/** The choice whose outline, at the tune's own size, lies nearest these pitches. */
export function nearestShape(pitches, choices) {
  const moves = pitches.slice(1).map((pitch, index) => Math.abs(pitch - pitches[index]));
  // Anything under a fifth of a cent is no move, but an error of measurement.
  const size = Math.max(...moves, 0.002);
  const distance = (shape) =>
    mean(centred(heightsOf(shape)).map((at, n) => (at - centred(pitches)[n] / size) ** 2));
  return choices.reduce((best, shape) => (distance(shape) < distance(best) ? shape : best));
}

export const perfectEar = ({ pitches, choices }) => nearestShape(pitches, choices);

export const guesser = ({ choices, random }) => random.pick(choices);

const lapsing = (lapse, listener) => (heard) =>
  (heard.random.next() < lapse ? guesser : listener)(heard);

/** Hears each note a little off, and compares them. Its curve is a cumulative normal. */
export function noisyEar({ thresholdCents, lapse }) {
  const semitones = thresholdCents / 100 / DEVIATIONS_AT_THRESHOLD / Math.SQRT2;
  return lapsing(lapse, ({ pitches, choices, random }) =>
    nearestShape(
      pitches.map((pitch) => pitch + semitones * gaussian(random)),
      choices,
    ),
  );
}

/** Either hears the direction or guesses. Its curve is a steep logistic over log gap. */
export const steepEar = ({ thresholdCents, lapse }) =>
  lapsing(lapse, (heard) => {
    const gapCents = 100 * Math.abs(heard.pitches[1] - heard.pitches[0]);
    const odds = (0.58 / 0.42) * (gapCents / thresholdCents) ** 3;
    return (heard.random.next() < odds / (1 + odds) ? perfectEar : guesser)(heard);
  });

const MIDDLE = 74;
export const secondNoteOnly = ({ pitches }) => (pitches[1] > MIDDLE ? 'u' : 'd');
export const louderIsUp = ({ decibels }) => (decibels[1] > decibels[0] ? 'u' : 'd');

export const swapped = (listener) => (heard) => (listener(heard) === 'u' ? 'd' : 'u');

/** Hears nothing, follows the picture when it shows, and else names the rarest answer so far. */
export function eyesOnly({ choices, inView, earlier }) {
  const count = (shape) => earlier.filter((each) => each === shape).length;
  return inView ?? choices.reduce((best, shape) => (count(shape) < count(best) ? shape : best));
}

/** What a whole check comes to, if it gave a clear result. */
export const thresholdOf = (state) =>
  fitRun(DIRECTION_CHECK, trialsOf(rules.record(state).answers));

/** The notes of the question that these cues play. */
export const notesIn = (cues) =>
  cues.flatMap(({ phrase = [] }) => phrase.flatMap(({ sound }) => (sound?.pitch ? sound : [])));

/** Plays to the end without waiting for any sound, and returns the last state. */
export function playUpOrDown(options, listener, random) {
  let state = rules.start(options, random.below(2 ** 32), NEW_LEARNER);
  let cues = [];
  let demonstrations = 0;
  const act = (action) => ({ state, cues } = rules.step(state, action));
  while (!rules.outcome(state)) {
    act({ type: 'resume' });
    if (state.phase === 'demonstrating') {
      demonstrations++;
      act({ type: 'demonstrated' });
    }
    const notes = notesIn(cues);
    const shape = listener({
      pitches: notes.flatMap(({ pitch, glideTo }) => (glideTo ? [pitch, glideTo] : pitch)),
      decibels: notes.map(({ decibels }) => decibels),
      choices: state.choices,
      inView: state.question.isSeen ? state.question.shape : undefined,
      earlier: state.answers.map((answer) => answer.shape),
      demonstrations,
      random,
    });
    act({ type: 'ask' });
    act({ type: 'answer', choice: shape });
  }
  return state;
}
