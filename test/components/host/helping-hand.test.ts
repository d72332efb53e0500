import { expect } from 'chai';
import { game as danceOff } from '../../../src/games/dance-off/game.ts';
import { game as garden } from '../../../src/games/garden-guard/game.ts';
import { game as oddNote } from '../../../src/games/odd-note/game.ts';
import { game as picturePairs } from '../../../src/games/picture-pairs/game.ts';
import '../../../src/host/helping-hand.ts';
import { buttonsIn, mountGame, settled } from '../../support/elements.ts';
import { Bench } from '../../support/rules-bench.ts';

const { setTimeout: realTimeout } = window;
let hand, board, timer;

afterEach(() => (window.setTimeout = realTimeout));

/** Mounts a game that has waited so long, with the hand beside it on a timer that the test runs. */
async function mount(tag, { rules, view }, route, waitMs, isNew = true) {
  const bench = new Bench(rules, rules.start(rules.readOptions(route, []), 7));
  bench.wait(waitMs);
  ({ element: board } = await mountGame(tag, rules, bench.state));
  window.setTimeout = (run, ms) => void (timer = { run, ms });
  hand = document.createElement('helping-hand');
  Object.assign(hand, { isNew, board: () => board, hint: view.hint(board.state) });
  document.body.append(hand);
  await settled(hand);
}

async function show() {
  timer.run();
  await settled(hand);
}

const part = (selector) => hand.shadowRoot.querySelector(selector);
const isShown = (selector) => part(selector).getAnimations().length > 0;

const buttonAt = (x, y) =>
  buttonsIn(board).find((button) => {
    const { left, right, top, bottom } = button.getBoundingClientRect();
    return x > left && x < right && y > top && y < bottom;
  });

/** The buttons under the fingertip, in turn. */
const tapped = () =>
  part('.finger')
    .getAnimations()[0]
    .effect.getKeyframes()
    .filter((_, index) => index % 4 === 0)
    .map(({ translate }) => buttonAt(...translate.split(' ').map(parseFloat)));

const ringed = () =>
  [...hand.shadowRoot.querySelectorAll('.ring')].map((ring) => {
    const { x, y, width, height } = ring.getBoundingClientRect();
    return buttonAt(x + width / 2, y + height / 2);
  });

const names = (buttons) => buttons.map((button) => button.ariaLabel);

describe('<helping-hand>', () => {
  it('taps the moves on the strip of a race, which win the round', async () => {
    await mount('dance-off', danceOff, {}, 5000);
    await show();
    expect([isShown('.finger'), isShown('.choices')]).to.eql([true, false]);
    expect(names(tapped())).to.eql(board.state.pattern.map((move) => `Player 1, move ${move}`));
    for (const pad of tapped()) pad.click();
    expect(board.state.rounds).to.eql([{ length: 4, winner: 0, slips: [0, 0] }]);
  });

  it('taps nothing in Solo, and lights up all the pads together', async () => {
    await mount('dance-off', danceOff, { mode: 'solo' }, 2000);
    await show();
    expect([isShown('.finger'), isShown('.choices')]).to.eql([false, true]);
    expect(names(ringed())).to.eql([1, 2, 3, 4].map((move) => `Player 1, move ${move}`));
  });

  it('lights up every bird alike', async () => {
    await mount('odd-note', oddNote, {}, 15_000);
    await show();
    expect(names(ringed())).to.eql(['Bird 1', 'Bird 2', 'Bird 3']);
  });

  it('lights up the cards that are still face down, and lets taps through', async () => {
    await mount('picture-pairs', picturePairs, { level: 'tiny' }, 0);
    buttonsIn(board)[1].click();
    hand.hint = picturePairs.view.hint(board.state);
    await settled(document.body);
    await show();
    expect(names(ringed())).to.eql([1, 3, 4].map((card) => `Card ${card}, face down`));
    const { x, y } = part('.ring').getBoundingClientRect();
    expect(document.elementFromPoint(x + 20, y + 20)).to.equal(board);
  });

  it('leads any child through the first garden: two suns, the packet and a square', async () => {
    await mount('garden-guard', garden, {}, 8000, false);
    const led = [];
    while (hand.hint?.isTutorial) {
      expect(timer.ms).to.equal(700);
      await show();
      const [button] = tapped();
      led.push(button.ariaLabel);
      button.click();
      hand.hint = garden.view.hint(board.state);
      await settled(document.body);
    }
    expect(led).to.eql([
      'Collect sun',
      'Collect sun',
      'Pea shooter, costs 100',
      'Lane 1, column 2',
    ]);
    expect(board.state.plants.map(({ kind }) => kind)).to.eql(['pea-shooter']);
  });

  it('comes at once for a new player’s first four touches, and after 12 s from then on', async () => {
    await mount('odd-note', oddNote, {}, 15_000);
    await show();
    const waits = [1, 2, 3, 4].map(() => {
      dispatchEvent(new PointerEvent('pointerdown'));
      return timer.ms;
    });
    expect(waits).to.eql([700, 700, 700, 12_000]);
    expect(isShown('.choices')).to.equal(false);
  });
});
