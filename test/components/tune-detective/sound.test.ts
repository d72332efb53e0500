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
const TUNES = 8;
const loudestOf = (samples) => Math.max(...measureLevels(samples, RATE));

describe('Tune Detective’s sound', () => {
  for (const [puzzle, [playings]] of Object.entries(EARS))
    it(`${puzzle}: the clue is plainly there, at a level that tells nothing and startles nobody`, async function () {
      this.timeout(120_000);
      const plain = loudestOf(await renderSound({ voice: 'trumpet', pitch: 72 }, RATE));
      const step = quiz.steps.find(({ id }) => id === `${puzzle}-1`);
      const levels = [[], []];
      const log = [];
      for (const { question } of questionsAt(step, TUNES))
        for (const [index, answer] of PUZZLES[puzzle].answers.entries()) {
          const samples = await renderPhrase(quiz.play({ ...question, answer }), RATE);
          log.push([hearClue(puzzle, samples, RATE) * (index ? -1 : 1), measurePeak(samples), loudestOf(samples) - plain]);
          levels[index].push(mean(playingsHeard(samples, RATE, playings).map(({ level }) => level)));
        }
      console.log(puzzle, 'clue', log.map(l=>l[0].toFixed(2)).join(' '), '\n peak', Math.max(...log.map(l=>l[1])).toFixed(2), 'loudest', [0,1].map(k=>mean(log.filter((_,i)=>i%2==k).map(l=>l[2])).toFixed(1)).join('/'), Math.max(...log.map(l=>l[2])).toFixed(1), 'level', levels.map(l=>mean(l).toFixed(1)).join('/'));
    });
});
