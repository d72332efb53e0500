import { expect } from 'chai';
import { KNEE } from '../../../src/platform/audio/limiter.ts';
import { NEW_LEARNER } from '../../../src/core/records.ts';
import { sing } from '../../../src/games/sing-along/conformance.js';
import '../../../src/games/sing-along/element.ts';
import { rules } from '../../../src/games/sing-along/rules/rules.ts';
import { descendants } from '../../../src/ui/descendants.ts';
import { deepMarkup, mountGame, settled } from '../../support/elements.ts';
import { excerpt, measurePeak, measurePitch } from '../../support/measure-audio.ts';
import { RENDER_RATE } from '../../support/render-audio.ts';
import { renderGame } from '../../support/render-game.ts';
import { Bench, tickWith } from '../../support/rules-bench.ts';

const dealt = (route, seed = 7) =>
  rules.start(rules.readOptions(route, [], NEW_LEARNER), seed, NEW_LEARNER);
const firstNote = ({ tunes }) => tunes[0].notes[0].pitch;

/** The element at the start of the child's turn. `hear` gives it so much of a pitch, tick by tick. */
async function atTurn(route, seed?) {
  const bench = new Bench(rules, dealt(route, seed));
  while (bench.state.phase !== 'turn') bench.wait(10);
  const { element, cues } = await mountGame('sing-along', rules, bench.state);
  const find = (selector) => descendants(element).find((each) => each.matches(selector));
  async function hear(pitch, ms) {
    for (let tick = 0; tick < ms / 10; tick++) {
      element.state = rules.step(element.state, tickWith(pitch)).state;
      if (tick % 2) await settled(element);
    }
  }
  const height = () => 0 - parseFloat(find('.bird.small').style.translate.split(' ')[1] ?? 0);
  return { element, cues, find, hear, height, asked: firstNote(bench.state) };
}

describe('the Sing Along scene', () => {
  it('lifts the bird with the first reading, and higher for a higher voice, all through a siren', async () => {
    const { hear, height } = await atTurn({ step: 'swoop-down' });
    const heights = [height()];
    for (let pitch = 58; pitch <= 76; pitch += 2) {
      await hear(pitch, heights.length > 1 ? 60 : 20);
      heights.push(height());
    }
    expect(heights).to.eql([...new Set(heights)].sort((a, b) => a - b));
    expect(heights.at(-1)).to.be.below(100);
  });

  it('flies a voice an octave down at the height of the perch', async () => {
    const { hear, height, find, asked } = await atTurn({ step: 'one-in-view' });
    await hear(asked - 12, 200);
    expect(height()).to.be.closeTo(100 * find('.perch').style.getPropertyValue('--y'), 0.1);
  });

  it('gives nothing of a note away until one is held, and then shows the way', async () => {
    const other = await atTurn({ mode: 'match' }, 8);
    const markup = deepMarkup(other.element);
    const { element, hear, find, asked } = await atTurn({ mode: 'match' }, 7);
    expect(asked).not.to.equal(other.asked);
    expect(deepMarkup(element)).to.equal(markup);

    await hear(asked - 2, 600);
    expect([find('[data-hidden]'), !!find('.beam')]).to.eql([undefined, true]);
    await hear(null, 1300);
    expect(find('[aria-live]').textContent).to.contain('Sing higher');
  });

  it('flies a whistle at the height of the perch', async () => {
    const { hear, height, find, asked } = await atTurn({ step: 'one-in-view' });
    await hear(asked + 24, 200);
    expect(height()).to.be.closeTo(100 * find('.perch').style.getPropertyValue('--y'), 0.1);
  });

  it('says that it heard nothing, and offers the note again only in the turn', async () => {
    const { element, hear, find, cues } = await atTurn({ mode: 'match' });
    const { state } = element;
    await hear(null, 5100);
    expect(find('[aria-live]').textContent).to.contain("I didn't hear you");
    expect(find('button').disabled).to.equal(true);

    element.state = state;
    await settled(element);
    find('button').click();
    expect(cues[0].phrase.map(({ sound }) => sound?.pitch)).to.contain(firstNote(state));
  });
});

describe('the sound of Sing Along', () => {
  it('gives the note within 5 cents, is silent while it listens, and never clips', async () => {
    const state = dealt({ mode: 'match' });
    const listening = [];
    let modelAt;
    const samples = await renderGame(rules, state, (bench) => {
      bench.sing = (now) => {
        if (now.phase === 'room' && now.tries.length === 0) modelAt = bench.elapsedMs / 1000;
        if (now.phase === 'turn' || now.phase === 'room') listening.push(bench.elapsedMs / 1000);
        return sing(now);
      };
      bench.playOut(() => undefined);
    });
    const model = excerpt(samples, RENDER_RATE, modelAt + 0.7, modelAt + 1.5);
    expect(measurePitch(model, RENDER_RATE)).to.be.closeTo(firstNote(state), 0.05);
    const peaks = listening.map((at) => measurePeak(excerpt(samples, RENDER_RATE, at - 0.01, at)));
    expect(peaks.length).to.be.above(200);
    expect(Math.max(...peaks)).to.be.below(0.001);
    expect(measurePeak(samples)).to.be.within(0.1, KNEE);
  });
});
