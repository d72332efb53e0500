import { sendKeys } from '@web/test-runner-commands';
import { expect } from 'chai';
import { KNEE } from '../../../src/platform/audio/limiter.ts';
import '../../../src/games/pitch-pairs/element.ts';
import { questionPhrase } from '../../../src/games/pitch-pairs/rules/quiz-sounds.ts';
import { rules } from '../../../src/games/pitch-pairs/rules/rules.ts';
import { descendants } from '../../../src/ui/descendants.ts';
import { buttonsIn, deepMarkup, mountGame, settled } from '../../support/elements.ts';
import {
  excerpt,
  measureLoudness,
  measurePeak,
  measurePitch,
  spread,
} from '../../support/measure-audio.ts';
import { answerQuestions, clearBoard } from '../../support/pairs-moves.ts';
import { stepOptions } from '../../support/pitch-steps.ts';
import { RENDER_RATE, renderPhrase } from '../../support/render-audio.ts';
import { Bench } from '../../support/rules-bench.ts';

const deal = (id, seed = 7, changes = {}) => rules.start(stepOptions(id, changes), seed);
const asking = (...game) => clearBoard(new Bench(rules, deal(...game)));
const mount = async (state) => (await mountGame('pitch-pairs', rules, state)).element;
const withQuiz = (state, changes) => ({ ...state, quiz: { ...state.quiz, ...changes } });
const moodOf = (element) =>
  descendants(element).find((each) => each.matches('.elephant')).classList[1];

describe('the markup of a step that needs the ear', () => {
  for (const id of ['two-sevenths-reminded', 'thirds-bird', 'tunes-close', 'octaves-duet-tones']) {
    it(`is the same for every deal and every answer, on ${id}`, async () => {
      const moments = [
        (seed) => rules.step(deal(id, seed), { type: 'tap', place: 1 }).state,
        (seed) => withQuiz(asking(id, seed).state, { phase: 'playing', heard: 1, sounding: 0 }),
        (seed) => asking(id, seed).state,
      ];
      const seeds = [1, 2, 3, 4, 5, 6];
      const answers = seeds.map((seed) => deal(id, seed).quiz.question.sought);
      expect(new Set(answers).size).to.be.above(1);
      for (const moment of moments) {
        const markups = new Set();
        for (const seed of seeds) markups.add(deepMarkup(await mount(moment(seed))));
        expect(markups.size).to.equal(1);
      }
    });
  }
});

describe('<pitch-quiz>', () => {
  it('enables each card once it has been heard', async () => {
    const { state } = asking('thirds');
    const element = await mount(withQuiz(state, { phase: 'playing', heard: 2 }));
    const enabled = buttonsIn(element).map(({ disabled }) => !disabled);
    expect(enabled).to.eql([true, true, false, false]);
  });

  it('names the colours in a lesson', async () => {
    const names = buttonsIn(await mount(asking('three-coloured-trumpet').state)).slice(0, 3);
    expect(names.map(({ ariaLabel }) => ariaLabel.replace(/^Choice \d, /, ''))).to.have.members([
      'red circle',
      'violet star',
      'teal boat',
    ]);
  });

  it('gains a balloon for a find, and loses none for a miss', async () => {
    const element = await mount(answerQuestions(asking('thirds'), 'yyn').state);
    expect(descendants(element).filter((each) => each.matches('.balloon'))).to.have.length(2);
  });

  for (const [offBy, mood] of [
    [0, 'happy'],
    [1, 'puzzled'],
  ]) {
    it(`is answered by keyboard, and the elephant is then ${mood}`, async () => {
      const { state } = asking('thirds');
      const element = await mount(state);
      element.focus();
      await new Promise(requestAnimationFrame);
      const chosen = (state.quiz.question.sought + offBy) % 3;
      for (const press of [...Array(chosen).fill('ArrowRight'), 'Enter']) await sendKeys({ press });
      await settled(element);
      expect(element.state.quiz.answers.map((answer) => answer.chosen)).to.eql([chosen]);
      expect(moodOf(element)).to.equal(mood);
    });
  }
});

describe('a rendered question of quarter-tones', () => {
  for (const variety of [0, 1, 2, 3]) {
    const { options, quiz } = deal('quarter-tones', 7, { variety });
    it(`on the ${options.instrument} has cards 50 cents apart and equally loud`, async () => {
      const { beats } = questionPhrase(options, quiz.question);
      const samples = await renderPhrase(beats);
      const notes = beats
        .filter(({ sound }) => sound?.pitch)
        .map(({ at }) => excerpt(samples, RENDER_RATE, at, at + 0.5));
      const [sought, ...cards] = notes.map((note) => measurePitch(note, RENDER_RATE));
      expect(cards[quiz.question.sought]).to.be.closeTo(sought, 0.01);
      const [low, middle, high] = cards.sort((a, b) => a - b);
      for (const gap of [middle - low, high - middle]) expect(gap).to.be.closeTo(0.5, 0.03);
      expect(spread(notes.map(measureLoudness))).to.be.below(0.5);
      expect(measurePeak(samples)).to.be.below(KNEE);
    });
  }
});

it('the bird sings no louder than the elephant, and is silent before the first card', async () => {
  const { options, quiz } = deal('thirds-bird');
  const { beats } = questionPhrase(options, quiz.question);
  const samples = await renderPhrase(beats);
  const startOf = (who) => beats.find(({ action }) => action?.who === who).at;
  const levelFrom = (at, seconds) =>
    measureLoudness(excerpt(samples, RENDER_RATE, at, at + seconds));
  const elephant = levelFrom(startOf('elephant'), 0.5);
  expect(levelFrom(startOf('bird'), 0.6) - elephant).to.be.within(-15, 0);
  expect(levelFrom(startOf(0) - 0.15, 0.1)).to.be.below(elephant - 40);
});
