import { expect } from 'chai';
import { Random } from '../../../src/core/random.ts';
import { drawQuestion } from '../../../src/games/odd-note/rules/questions.ts';
import { singInTurn } from '../../../src/games/odd-note/rules/songs.ts';
import { questionPhrase } from '../../../src/listening/rules/quiz/phrases.ts';
import {
  excerpt,
  measureLength,
  measureLoudness,
  measureOnsets,
  measurePitch,
  spread,
} from '../../support/measure-audio.ts';
import { RENDER_RATE, renderPhrase } from '../../support/render-audio.ts';

/** How bright a note is, in multiples of its own frequency: timbre with the pitch taken out. */
function brightness(samples, pitch) {
  const slopes = samples.subarray(1).map((sample, index) => sample - samples[index]);
  const radians = (2 * Math.PI * 440 * 2 ** ((pitch - 69) / 12)) / RENDER_RATE;
  return 10 ** ((measureLoudness(slopes) - measureLoudness(samples)) / 20) / radians;
}

async function hearTrial(question) {
  const samples = await renderPhrase(questionPhrase(singInTurn(question)));
  const [leadIn, ...onsets] = measureOnsets(samples, RENDER_RATE, { gapSeconds: 0.1 });
  const notes = onsets.map((at, bird) => {
    const note = excerpt(samples, RENDER_RATE, at, at + 0.7);
    const pitch = measurePitch(note, RENDER_RATE);
    return {
      at,
      pitch,
      seconds: measureLength(note, RENDER_RATE),
      unrovedDecibels: measureLoudness(note) - question.decibels[bird],
      brightness: brightness(note, pitch),
    };
  });
  return { notes, leadIn: excerpt(samples, RENDER_RATE, leadIn, leadIn + 0.3) };
}

describe('a rendered trial of Odd Note', () => {
  const gaps = [1000, 700, 350, 175, 87.5, 43.8, 28.2, 20.8, 15.8, 10.1, 6.2, 4.2, 3.5, 3];
  const questions = gaps.map((gap, seed) => drawQuestion(gap, new Random(seed)));
  let trials;

  before(async () => {
    trials = [];
    for (const question of questions) trials.push({ ...question, ...(await hearTrial(question)) });
  });

  it('has a gap true to a cent, from 1000 cents down to 3', () => {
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
