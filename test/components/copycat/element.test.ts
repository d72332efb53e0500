import { expect } from 'chai';
import { sendKeys } from '@web/test-runner-commands';
import '../../../src/games/copycat/element.ts';
import { levelOf } from '../../../src/games/copycat/rules/options.ts';
import { rules } from '../../../src/games/copycat/rules/rules.ts';
import { descendants } from '../../../src/ui/descendants.ts';
import { barsShown } from '../../../src/games/copycat/rules/tunes.ts';
import { nextTurn, rightPlace, startOn } from '../../support/copycat-moves.ts';
import { buttonsIn, deepMarkup, mountGame, settled } from '../../support/elements.ts';

const barsIn = (element) => buttonsIn(element).filter((each) => each.ariaLabel.startsWith('Bar'));
const spoken = (element) => element.shadowRoot.querySelector('[aria-live]').textContent;

async function show(element, changes) {
  element.state = { ...element.state, ...changes };
  await settled(element);
}

describe('Copycat', () => {
  /** All that the page holds as the cat plays each note of these places, and on the child's turn. */
  async function pagesOf(route, places) {
    const start = startOn(route);
    const bars = places.map((place) => barsShown(levelOf(start.options))[place]);
    const { element } = await mountGame('copy-cat', rules, {
      ...start,
      echo: { ...start.echo, bars },
    });
    const pages = [];
    for (const moment of [
      ...places.map((_, sounding) => ({ phase: 'playing', sounding })),
      { phase: 'asking' },
      { sounding: null },
    ]) {
      await show(element, moment);
      pages.push(deepMarkup(element) + descendants(element).map((each) => each.textContent));
    }
    return pages;
  }

  it('gives no unlit note away in its markup', async () => {
    const isSame = async (lights, tune, other) => {
      const route = { bars: '5', notes: '4', lights };
      return String(await pagesOf(route, tune)) === String(await pagesOf(route, other));
    };
    expect(await isSame('none', [0, 1, 1, 2], [3, 3, 2, 0])).to.equal(true);
    expect(await isSame('first', [2, 1, 1, 0], [2, 2, 3, 4])).to.equal(true);
    expect(await isSame('first', [2, 1, 1, 0], [1, 1, 1, 0])).to.equal(false);
    expect(await isSame('all', [2, 1, 1, 0], [2, 1, 1, 2])).to.equal(false);
  });

  it('writes a tune on the stave only once all of it has been played back', async () => {
    const turn = nextTurn(startOn({ bars: '8', notes: '3', lights: 'none' }));
    const echo = { ...turn.echo, bars: [0, 4, 7] };
    const { element } = await mountGame('copy-cat', rules, { ...turn, echo, played: 2 });
    const written = () => element.shadowRoot.querySelector('.stave')?.ariaLabel;
    element.keys = 'piano';
    await show(element, {});
    expect(written()).to.equal(undefined);
    await show(element, { phase: 'answered', echo: { ...echo, misses: 4 } });
    expect(written()).to.equal(undefined);
    await show(element, { played: 3, echo: { ...echo, isCopied: true } });
    expect(written()).to.equal('C, G, C');
  });

  it('enables the bars with the last note, and speaks only when that has ended', async () => {
    const turn = nextTurn(startOn({ bars: '3', notes: '3', lights: 'all' }));
    const { element } = await mountGame('copy-cat', rules, { ...turn, phase: 'playing' });
    const enabled = () => barsIn(element).filter((bar) => !bar.disabled).length;
    expect(enabled()).to.equal(0);
    await show(element, { phase: 'asking', sounding: 2 });
    expect([enabled(), spoken(element)]).to.eql([3, '']);
    await show(element, { sounding: null });
    expect(spoken(element)).to.equal(`Note 1 is on bar ${rightPlace(turn) + 1}.`);
  });

  it('is played by keyboard, and has the focus on the bars at each turn', async () => {
    const { element } = await mountGame('copy-cat', rules, nextTurn(startOn({ step: 'la' })));
    const focused = () => element.shadowRoot.activeElement?.localName;
    element.focus();
    for (const copied of [1, 2]) {
      await new Promise(requestAnimationFrame);
      expect(focused()).to.equal('xylophone-bars');
      while (element.state.phase === 'asking')
        await sendKeys({ press: `Digit${rightPlace(element.state) + 1}` });
      expect(element.shadowRoot.textContent).to.contain(`Tunes copied ${copied}`);
      expect(focused()).not.to.equal('xylophone-bars');
      await show(element, nextTurn(element.state));
    }
  });
});
