// Listeners who each attend to one feature of what Tune Detective plays. They read only its sounds.
import { mean, total } from '../../src/core/maths.ts';
import { Random } from '../../src/core/random.ts';
import { PUZZLES } from '../../src/games/tune-detective/rules/puzzles.ts';
import { quiz } from '../../src/games/tune-detective/rules/quiz.ts';
import { gaussian } from './simulated-listeners.ts';

const SILENCE_BETWEEN_PLAYINGS = 0.55;
const degree = (semitones) => (semitones + 120) % 12;

/** Each playing's notes, its tune, and the bass and harp under it. */
function playingsIn(phrase) {
  const playings = [];
  let silentFrom = -Infinity;
  for (const { at, sound, action } of phrase.filter(({ sound }) => sound?.pitch)) {
    if (at - silentFrom > SILENCE_BETWEEN_PLAYINGS)
      playings.push({ start: at, all: [], tune: [], bass: [], harp: [] });
    const playing = playings.at(-1);
    const note = { ...sound, at: at - playing.start };
    playing.all.push(note);
    playing[action ? 'tune' : sound.voice === 'harp' ? 'harp' : 'bass'].push(note);
    silentFrom = Math.max(silentFrom, at + sound.seconds);
  }
  return playings;
}

const lengthOf = (notes) => Math.max(...notes.map(({ at, seconds }) => at + seconds)) - notes[0].at;

/** Every recording has one level over its first half second, in which a string dies away. */
function levelOf(notes, seconds = lengthOf(notes)) {
  const energy = ({ voice, seconds, decibels }) => {
    const over = (time) =>
      voice === 'piano' || voice === 'harp' ? 1 - Math.exp(-time / 0.3) : time;
    return (10 ** (decibels / 10) * over(seconds - 0.03)) / over(0.5);
  };
  return 10 * Math.log10(total(notes.map(energy)) / seconds);
}

const gapsOf = (notes) => notes.slice(1).map(({ at }, index) => at - notes[index].at);
const placeOf = (note, tune) => note.at / (tune.at(-1).at || 1);
const together = (notes, at) => notes.filter((note) => note.at === at);

/** The first note that is not as it was, and by how many semitones. Tempo apart, a late one has 0. */
function changeIn({ tune: before }, { tune }) {
  const index = tune.findIndex(
    (note, at) =>
      note.pitch !== before[at].pitch ||
      Math.abs(placeOf(note, tune) - placeOf(before[at], before)) > 0.01,
  );
  if (index < 0) return undefined;
  return {
    place: placeOf(tune[index], tune),
    size: Math.abs(tune[index].pitch - before[index].pitch),
  };
}

function topPlace({ tune }) {
  const top = Math.max(...tune.map(({ pitch }) => pitch));
  return (
    0.5 - mean(tune.flatMap(({ pitch }, index) => (pitch === top ? index / (tune.length - 1) : [])))
  );
}

/** By puzzle: what tells its answer, from the first playing and the last. Above 0 it is the first answer. */
const READINGS = {
  loud: (first, last) => levelOf(last.all) - levelOf(first.all),
  swell({ tune }) {
    const [half, last] = [(tune.length - 1) >> 1, tune.length - 1];
    const between = (from, to) => levelOf(tune.slice(from, to), tune[to].at - tune[from].at);
    return between(last - half, last) - between(0, half) || 0;
  },
  faster: (first, last) => Math.log2((first.tune.at(-1).at || 1) / (last.tune.at(-1).at || 1)),
  drift({ tune }) {
    const gaps = gapsOf(tune);
    return Math.log2((gaps[0] || 1) / (gaps.at(-1) || 1));
  },
  touch: ({ tune }) => Math.min(1, tune[0].seconds / gapsOf(tune)[0]) - 0.88,
  top: topPlace,
  summit: topPlace,
  last: ({ tune }) => together(tune, tune.at(-1).at)[0].pitch - tune[0].pitch,
  /** How far the last chord is from one that has the tune's last note as its root. */
  finish({ tune, bass }) {
    const above = degree(tune.at(-1).pitch - (bass.at(-1) ?? tune[0]).pitch);
    return above === 0 ? 1 : above === 3 || above === 4 ? -0.5 : -1;
  },
  same: (first, last) => (changeIn(first, last) ? -changeIn(first, last).size || -1 : 3),
  where(first, last) {
    const { place = 0.5, size = 0 } = changeIn(first, last) ?? {};
    return Math.sign(0.5 - place) * size;
  },
  what: (first, last) => (changeIn(first, last) ? changeIn(first, last).size || -3 : 0),
  /** How far the bass stands above the chords, in decibels, and in which metre. */
  metre({ bass, harp }) {
    if (bass.length < 2 || harp[0].at === 0) return 0;
    const beats = Math.round(bass[1].at / harp[0].at);
    return (beats === 2 ? 1 : -1) * (bass[0].decibels - harp[0].decibels);
  },
  /** The third of the first chord, which is fainter with no tune over it. */
  mood({ tune, bass, harp }) {
    const chord = harp[0] ? together(harp, harp[0].at) : together(tune, tune.at(-1).at);
    const isMinor = chord.some(({ pitch }) => degree(pitch - (bass[0] ?? chord[0]).pitch) === 3);
    return (isMinor ? -1 : 1) * (harp[0] ? 1 : 0.25 * chord.length);
  },
};

/** Features that are no puzzle's clue. */
const INCIDENTALS = {
  level: (first, last) => levelOf(first.all) + levelOf(last.all),
  loudest: ({ tune }) => Math.max(...tune.map(({ decibels }) => decibels)),
  tempo: (first, last) => mean([...gapsOf(first.tune), ...gapsOf(last.tune)]),
  length: (first, last) => last.start + lengthOf(last.all) - first.start,
  notes: ({ tune }) => tune.length,
  register: (first, last) => mean([...first.tune, ...last.tune].map(({ pitch }) => pitch)),
  instrument: ({ tune }) => ['piano', 'flute', 'trumpet'].indexOf(tune[0].voice),
};

/** Nobody hears a change of level that is much under a decibel. */
const FINEST_DECIBELS = 0.5;

function attendTo(feature, phrase) {
  const playings = playingsIn(phrase);
  return feature(playings[0], playings.at(-1));
}

export const readClue = (puzzle, phrase) => attendTo(READINGS[puzzle], phrase);

/** The answer that a reading points to. Three answers are the thirds of a tune. */
export const answerFor = (reading, choices) =>
  choices.length > 2 && Math.abs(reading) < 1 / 6 ? choices[1] : choices.at(reading > 0 ? 0 : -1);

/** Fresh questions of a step, each with its sounds. */
export function questionsAt(step, count, seed = 1) {
  const random = new Random(seed);
  return Array.from({ length: count }, (_, index) => {
    const answers = Array(index % step.tasks.length).fill({ seed: random.below(2 ** 32) });
    const question = quiz.draw({ step, answers, random });
    return { question, phrase: quiz.play(question, step) };
  });
}

/**
 * The share of answers that a feature gets right beyond luck, for a listener who learns the likeliest
 * answer for each quarter of its range from half of the questions, and is tried on the others.
 */
export function edgeOver(values, answers) {
  const sorted = values.toSorted((a, b) => a - b);
  const quarterOf = (value) =>
    [1, 2, 3].filter((n) => value > sorted[(n * sorted.length) >> 2] + 1e-6).length;
  const half = values.length >> 1;
  const choices = [...new Set(answers)];
  const learnt = [0, 1, 2, 3].map((quarter) => {
    const seen = answers.slice(0, half).filter((_, index) => quarterOf(values[index]) === quarter);
    const count = (choice) => seen.filter((each) => each === choice).length;
    return choices.toSorted((a, b) => count(b) - count(a))[0];
  });
  const right = values.map((value, index) => Number(learnt[quarterOf(value)] === answers[index]));
  return mean(right.slice(half)) - 1 / choices.length;
}

/** At a step of one clue: how often its own listener is right, and the best of all the others. */
export function listenersAt(step, count) {
  const asked = questionsAt(step, count);
  const [{ puzzle }] = step.tasks;
  const answers = asked.map(({ question }) => question.answer);
  const heard = asked.map(({ phrase }) => playingsIn(phrase));
  const read = (feature) => heard.map((playings) => feature(playings[0], playings.at(-1)));
  const random = new Random(2);
  const others = [
    ...Object.entries(READINGS).filter(([id]) => PUZZLES[id].clue !== step.clue),
    // Levels are the clue to loudness, however they are reckoned.
    ...Object.entries(INCIDENTALS).filter(
      ([name]) => step.clue !== 'loudness' || (name !== 'level' && name !== 'loudest'),
    ),
  ].map(([name, feature]) => {
    const noise = PUZZLES[name]?.clue === 'loudness' ? FINEST_DECIBELS : 0;
    const values = read(feature).map((value) => value + noise * gaussian(random));
    return { name, edge: edgeOver(values, answers) };
  });
  const own = read(READINGS[puzzle]).map((reading) => answerFor(reading, PUZZLES[puzzle].answers));
  return {
    right: mean(own.map((answer, index) => Number(answer === answers[index]))),
    best: others.reduce((a, b) => (b.edge > a.edge ? b : a)),
  };
}
