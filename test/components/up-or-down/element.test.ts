import { sendKeys } from '@web/test-runner-commands';
import { expect } from 'chai';
import { render } from 'lit';
import { game } from '../../../src/games/up-or-down/game.ts';
import { descendants } from '../../../src/ui/descendants.ts';
import { buttonsIn, deepMarkup, mountGame, settled } from '../../support/elements.ts';

const { rules, view } = game;

/** Draws the board as the host does. */
class Holder extends HTMLElement {
  #state;
  get state() {
    return this.#state;
  }
  set state(state) {
    render(view.board((this.#state = state)), this);
    this.firstElementChild.style.cssText = 'display: block; height: 500px';
  }
}
customElements.define('board-holder', Holder);

async function mount(route, shape, changes) {
  const state = rules.start(rules.readOptions(route), 1);
  const question = { ...state.question, shape: shape ?? state.question.shape };
  return (await mountGame('board-holder', rules, { ...state, question, ...changes })).element;
}

async function act(element, action) {
  element.state = rules.step(element.state, action).state;
  await settled(element);
}

const spoken = (element) =>
  element.firstElementChild.shadowRoot.querySelector('[aria-live]').textContent.trim();
const partOf = (element, selector) => descendants(element).find((each) => each.matches(selector));

describe('Up or Down’s board', () => {
  for (const route of [{ mode: 'check' }, { step: 'glide-1200' }, { step: 'four-400' }]) {
    it(`has the same markup whatever the tune, in ${Object.values(route)}`, async () => {
      const { choices } = rules.start(rules.readOptions(route), 1);
      for (const phase of ['playing', 'asking']) {
        const markups = new Set();
        for (const shape of choices) {
          const element = await mount(route, shape, { phase, notesHeard: 2 });
          markups.add(deepMarkup(element) + spoken(element));
        }
        expect(markups.size).to.equal(1);
      }
    });
  }

  it('moves the goat with the tune in a first lesson', async () => {
    async function heightAfter(shape) {
      const element = await mount({ step: 'two-seen' }, shape, { phase: 'asking', notesHeard: 2 });
      return partOf(element, '.leaning').getBoundingClientRect().top;
    }
    expect((await heightAfter('d')) - (await heightAfter('u'))).to.be.above(100);
  });

  it('enables its buttons only while an answer is awaited', async () => {
    for (const phase of ['demonstrating', 'playing', 'asking', 'answered']) {
      const buttons = buttonsIn(await mount({ mode: 'check' }, 'u', { phase, example: 'u' }));
      expect(buttons.map(({ disabled }) => !disabled)).to.eql(Array(3).fill(phase === 'asking'));
    }
  });

  it('takes an arrow key as the answer, and names the tune only after its replay', async () => {
    const element = await mount({ step: 'two-700' }, 'd', { phase: 'asking' });
    buttonsIn(element)
      .find(({ ariaLabel }) => ariaLabel === 'Up')
      .focus();
    await sendKeys({ press: 'ArrowUp' });
    await settled(element);
    expect(element.state.answers.map(({ chosen }) => chosen)).to.eql(['u']);
    expect(element.firstElementChild.shadowRoot.activeElement.className).to.contain('quiet-spot');
    expect(spoken(element)).to.equal('');
    await act(element, { type: 'point' });
    expect(spoken(element)).to.equal('That was: Down.');
  });

  it('travels through all six places in a check, on right answers and wrong', async () => {
    const element = await mount({ mode: 'check' }, 'u', { phase: 'asking' });
    const visited = new Set();
    for (let count = 1; count <= 38; count++) {
      const { shape } = element.state.question;
      visited.add(partOf(element, 'goat-hillside').place.name);
      await act(element, { type: 'answer', choice: count % 2 ? shape : { u: 'd', d: 'u' }[shape] });
      expect(partOf(element, '[role=progressbar]').ariaValueNow).to.equal(String(count));
      for (const type of ['resume', 'ask']) await act(element, { type });
    }
    expect(visited.size).to.equal(6);
  });
});
