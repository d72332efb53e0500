import { sendKeys, sendMouse } from '@web/test-runner-commands';
import { expect } from 'chai';
import '../../../src/games/pitch-pairs/element.ts';
import { rules } from '../../../src/games/pitch-pairs/rules/rules.ts';
import {
  animationsFinished,
  buttonsIn,
  deepMarkup,
  mountGame,
  settled,
} from '../../support/elements.ts';

const deal = (route, seed = 7) => rules.start(rules.readOptions(route, []), seed);
const mount = (state) => mountGame('pitch-pairs', rules, state);
const cardsOf = (element) =>
  buttonsIn(element).filter(({ ariaLabel }) => ariaLabel.startsWith('Card'));
const tapped = (state, ...places) =>
  places.reduce((next, place) => rules.step(next, { type: 'tap', place }).state, state);
const lookOf = (card) => deepMarkup(card).replace(/Card \d+/, '');

describe('<pitch-pairs>', () => {
  it('on Hard shows every open card alike, whatever its note', async () => {
    const looks = new Set();
    for (let place = 0; place < 12; place++) {
      const card = cardsOf((await mount(tapped(deal({ level: 'hard' }), place))).element)[place];
      expect(card.ariaLabel).to.equal(`Card ${place + 1}, open`);
      looks.add(lookOf(card));
    }
    expect(looks.size).to.equal(1);
  });

  it('holds no face in a face-down card, even on Easy', async () => {
    const { element } = await mount(deal({}));
    expect(new Set(cardsOf(element).map(lookOf)).size).to.equal(1);
  });

  it('names the colour and shape of an open card on Easy, and follows a switch of level', async () => {
    const state = deal({});
    const place = state.table.deck.indexOf(60);
    const { element } = await mount(tapped(state, place));
    expect(cardsOf(element)[place].ariaLabel).to.equal(`Card ${place + 1}, open, red circle`);

    buttonsIn(element)
      .find(({ ariaLabel }) => ariaLabel === 'Hard')
      .click();
    await settled(element);
    expect(cardsOf(element)[place].ariaLabel).to.equal(`Card ${place + 1}, open`);
    expect(lookOf(cardsOf(element)[place])).not.to.contain('--note-');
  });

  it('turns a card back with its old face on a restart, never the new one', async () => {
    const [before, after] = [deal({}, 7), deal({}, 8)];
    const place = before.table.deck.findIndex(
      (note, index) => note === 60 && after.table.deck[index] !== 60,
    );
    const { element } = await mount(tapped(before, place));
    await animationsFinished(element);
    const colours = () =>
      deepMarkup(element.shadowRoot.querySelector('pairs-board')).match(/--note-[a-z-]+/g);

    element.state = after;
    await settled(element);
    expect(colours()).to.eql(['--note-c']);
    await animationsFinished(element);
    expect(colours()).to.equal(null);
  });

  it('sounds on mouse down, and not again on the click that follows', async () => {
    const { element, cues } = await mount(deal({}));
    const { x, y } = cardsOf(element)[0].getBoundingClientRect();
    await sendMouse({ type: 'move', position: [Math.round(x + 30), Math.round(y + 30)] });
    await sendMouse({ type: 'down' });
    expect(cues).to.have.length(1);
    await sendMouse({ type: 'up' });
    expect(cues).to.have.length(1);
  });

  it('plays by arrows, Enter and Space, and ignores a held key', async () => {
    const { element, cues } = await mount(deal({}));
    cardsOf(element)[0].focus();
    for (const press of ['ArrowRight', 'Enter', 'ArrowDown']) await sendKeys({ press });
    for (const step of [{ down: 'Space' }, { down: 'Space' }, { up: 'Space' }])
      await sendKeys(step);
    expect(element.state.table.flips).to.eql([1, 1 + element.state.table.columns]);
    expect(cues).to.have.length(2);
  });
});
