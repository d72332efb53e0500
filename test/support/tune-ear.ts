// Answers the plainest questions of Tune Detective from their sound alone.
import { mean, total } from '../../src/core/maths.ts';
import { hertzOf } from '../../src/music/pitch.ts';
import { excerpt, measureLength, measureLoudness, measureOnsets } from './measure-audio.ts';

const FRAME = 0.01;
const LAST_NOTE = 0.64;
const TOP_OF_CHORDS = 64;
const range = (from, count) => Array.from({ length: count }, (_, index) => from + index);
const best = (items, score) => items.reduce((a, b) => (score(b) > score(a) ? b : a));

/** The last `count` stretches of sound, which silence parts. */
export function playingsHeard(samples, rate, count) {
  const onsets = measureOnsets(samples, rate, { gapSeconds: 0.5 });
  return onsets.slice(-count).map((start, index, all) => {
    const own = excerpt(samples, rate, start, all[index + 1] - FRAME || samples.length / rate);
    const seconds = measureLength(own, rate);
    const part = (from, to) => excerpt(own, rate, from, to);
    return { seconds, rate, part, level: measureLoudness(part(0, seconds)) };
  });
}

/** The amplitude at one pitch, through a Hann window. */
function strength(samples, rate, pitch) {
  const turn = (2 * Math.PI * hertzOf(pitch)) / rate;
  let [real, imaginary] = [0, 0];
  for (let index = 0; index < samples.length; index += 2) {
    const sample = samples[index] * Math.sin((Math.PI * index) / samples.length) ** 2;
    real += sample * Math.cos(turn * index);
    imaginary += sample * Math.sin(turn * index);
  }
  return Math.hypot(real, imaginary);
}

/** The tune's note at a moment: the lowest strong one above the bass. Among the chords it must stand out. */
function tuneAt({ part, rate }, at) {
  const strengths = range(60, 32).map((pitch) => strength(part(at, at + 0.14), rate, pitch));
  const top = Math.max(...strengths);
  return (
    60 +
    strengths.findIndex(
      (each, index) =>
        each > (60 + index > TOP_OF_CHORDS ? 0.3 : 0.7) * top && !(strengths[index + 1] > each),
    )
  );
}

/** By puzzle: how many playings it has, and a figure that is above 0 for its first answer. */
export const EARS = {
  loud: [2, (first, second) => second.level - first.level],
  faster: [2, (first, second) => Math.log2(first.seconds / second.seconds)],
  swell: [
    1,
    ({ part, seconds }) =>
      measureLoudness(part(seconds / 2, seconds)) - measureLoudness(part(0, seconds / 2)),
  ],
  touch: [
    1,
    ({ part, seconds, level }) => {
      const frames = range(0, Math.floor(seconds / FRAME)).map((n) =>
        part(n * FRAME, (n + 1) * FRAME),
      );
      return 0.15 - mean(frames.map((frame) => Number(measureLoudness(frame) < level - 25)));
    },
  ],
  last: [
    1,
    (playing) => tuneAt(playing, playing.seconds - LAST_NOTE + 0.05) - tuneAt(playing, 0.03),
  ],
  same: [
    2,
    (first, second) => {
      const times = range(0, Math.floor(first.seconds / 0.1) - 2).map((n) => n * 0.1);
      return 1.5 - times.filter((at) => tuneAt(first, at) !== tuneAt(second, at)).length;
    },
  ],
  metre: [
    1,
    ({ part, seconds }) => {
      const beat = (seconds - LAST_NOTE) / 12;
      const levelOn = (beats) =>
        mean(beats.map((n) => measureLoudness(part(n * beat, (n + 0.6) * beat))));
      return levelOn([2, 4, 8, 10]) - levelOn([3, 9]);
    },
  ],
  mood: [
    1,
    ({ part, seconds, rate }) => {
      const ending = part(seconds - 0.55, seconds - 0.1);
      // A bare chord may lie between the piano's keys.
      const roots = range(0, 96).map((eighths) => eighths / 8);
      const chroma = roots.map((note) =>
        total([48, 60, 72, 84].map((c) => strength(ending, rate, c + note) ** 0.5)),
      );
      const fit = (third) => (root) =>
        total([0, third, 7].map((tone) => chroma[8 * ((root + tone) % 12)]));
      const [major, minor] = [4, 3].map((third) => fit(third)(best(roots, fit(third))));
      return Math.log2(major / minor);
    },
  ],
};

/** Above 0 for the puzzle's first answer. The question is the last thing in the recording. */
export function hearClue(puzzle, samples, rate) {
  const [count, read] = EARS[puzzle];
  return read(...playingsHeard(samples, rate, count));
}
