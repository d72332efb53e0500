// The clues, as the real mixer renders them.
import { expect } from 'chai';
import { mean } from '../../../src/core/maths.ts';
import { PUZZLES } from '../../../src/games/tune-detective/rules/puzzles.ts';
import { quiz } from '../../../src/games/tune-detective/rules/quiz.ts';
import { KNEE } from '../../../src/platform/audio/limiter.ts';
import { measureLevels, measurePeak } from '../../support/measure-audio.ts';
import { renderPhrase, renderSound } from '../../support/render-audio.ts';
import { EARS, hearClue, playingsHeard } from '../../support/tune-ear.ts';
import { questionsAt } from '../../support/tune-listeners.ts';

const RATE = 24_000;
const TUNES = 3;
/** In the units of each ear: decibels, doublings, a share of silence, semitones, or moments. */
// prettier-ignore
const PLAIN = { loud: 7, faster: 0.3, swell: 8, touch: 0.03, last: 3, same: 0, metre: 6, mood: 0.1 };
const loudestOf = (samples) => Math.max(...measureLevels(samples, RATE));

describe('Tune Detective’s sound', () => {
  for (const [puzzle, [playings]] of Object.entries(EARS))
    it(`${puzzle}: the clue is plainly there, at a level that tells nothing and startles nobody`, async function () {
      this.timeout(120_000);
      const plain = loudestOf(await renderSound({ voice: 'trumpet', pitch: 72 }, RATE));
      const step = quiz.steps.find(({ id }) => id === `${puzzle}-1`);
      const levels = [[], []];
      for (const { question } of questionsAt(step, TUNES))
        for (const [index, answer] of PUZZLES[puzzle].answers.entries()) {
          const samples = await renderPhrase(quiz.play({ ...question, answer }), RATE);
          expect(hearClue(puzzle, samples, RATE) * (index ? -1 : 1)).to.be.above(PLAIN[puzzle]);
          expect(measurePeak(samples)).to.be.below(KNEE);
          expect(loudestOf(samples) - plain).to.be.within(-12, 6);
          levels[index].push(
            mean(playingsHeard(samples, RATE, playings).map(({ level }) => level)),
          );
        }
      if (puzzle !== 'loud') expect(mean(levels[0])).to.be.closeTo(mean(levels[1]), 1);
    });
});
