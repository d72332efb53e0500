import { expect } from 'chai';
import { drawQuestion } from '../../../src/games/odd-note/rules/questions.ts';
import { rules } from '../../../src/games/odd-note/rules/rules.ts';
import { trialSong } from '../../../src/games/odd-note/rules/songs.ts';
import { Bench } from '../../support/rules-bench.ts';
import {
  excerpt,
  measureLength,
  measureLoudness,
  measureOnsets,
  measurePitch,
  spread,
} from '../../support/measure-audio.ts';
import { rightAnswer } from '../../support/odd-note-moves.ts';
import { RENDER_RATE, renderPhrase } from '../../support/render-audio.ts';

/** How bright a note is, in multiples of its own frequency: timbre with the pitch taken out. */
function brightness(samples, pitch) {
  const slopes = samples.subarray(1).map((sample, index) => sample - samples[index]);
  const radians = (2 * Math.PI * 440 * 2 ** ((pitch - 69) / 12)) / RENDER_RATE;
  return 10 ** ((measureLoudness(slopes) - measureLoudness(samples)) / 20) / radians;
}

async function hearTrial(state) {
  const samples = await renderPhrase(trialSong(state).phrase);
  const [leadIn, ...onsets] = measureOnsets(samples, RENDER_RATE, { gapSeconds: 0.1 });
  const notes = onsets.map((at, bird) => {
    const note = excerpt(samples, RENDER_RATE, at, at + 0.7);
    const pitch = measurePitch(note, RENDER_RATE);
    return {
      at,
      pitch,
      seconds: measureLength(note, RENDER_RATE),
      unrovedDecibels: measureLoudness(note) - state.decibels[bird],
      brightness: brightness(note, pitch),
    };
  });
  return { notes, leadIn: excerpt(samples, RENDER_RATE, leadIn, leadIn + 0.3) };
}

describe('a rendered trial of Odd Note', () => {
  // A perfect listener is led from the widest gap down to 3.5 cents.
  const run = new Bench(rules, rules.start({}, 3)).playOut(rightAnswer);
  const logs = [
    { warmUp: [], trials: [] },
    ...[0, 1, 2, 3, 4, 6, 7, 8, 10, 14, 20, 22].map((count) => ({
      ...run,
      trials: run.trials.slice(0, count),
    })),
  ];
  const states = logs.map((log, seed) => ({ ...run, ...drawQuestion(log, seed) }));
  const narrowest = { gapCents: 3, commonPitch: 77.9, oddPitch: 77.93, oddBird: 1, repeats: 0 };
  states.push({ ...run, question: narrowest });
  let trials;

  before(async () => {
    trials = [];
    for (const state of states) trials.push({ ...state.question, ...(await hearTrial(state)) });
  });

  it('has a gap true to a cent, from 1000 cents down to 3', () => {
    expect(trials.map(({ gapCents }) => gapCents)).to.include.members([1000, 3]);
    for (const { notes, oddBird, gapCents } of trials) {
      const [first, second] = notes.filter((_, bird) => bird !== oddBird);
      expect(100 * Math.abs(notes[oddBird].pitch - first.pitch)).to.be.closeTo(gapCents, 1);
      expect(100 * (first.pitch - second.pitch)).to.be.closeTo(0, 0.2);
    }
  });

  it('has three notes of half a second, evenly spaced, after an unpitched lead-in', () => {
    for (const { notes, leadIn } of trials) {
      expect(measurePitch(leadIn, RENDER_RATE)).to.equal(undefined);
      expect(notes).to.have.length(3);
      for (const { seconds } of notes) expect(seconds).to.be.closeTo(0.5, 0.003);
      expect(notes[1].at - notes[0].at).to.be.closeTo(0.75, 0.001);
      expect(notes[2].at - notes[1].at).to.be.closeTo(0.75, 0.001);
    }
  });

  it('differs in loudness only by the random rove, and not in timbre', () => {
    for (const { notes } of trials) {
      expect(spread(notes.map((note) => note.unrovedDecibels))).to.be.below(0.2);
      expect(spread(notes.map((note) => Math.log2(note.brightness)))).to.be.below(0.1);
    }
  });
});
