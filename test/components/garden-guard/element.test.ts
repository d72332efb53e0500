import { sendKeys } from '@web/test-runner-commands';
import { expect } from 'chai';
import '../../../src/games/garden-guard/element.ts';
import '../../../src/games/garden-guard/map.ts';
import { optionsFor } from '../../../src/games/garden-guard/rules/campaign.ts';
import { rules } from '../../../src/games/garden-guard/rules/rules.ts';
import { descendants } from '../../../src/ui/descendants.ts';
import { buttonsIn, mountGame, settled } from '../../support/elements.ts';
import { plant, scene } from '../../unit/garden-guard/scenes.ts';

let element;
afterEach(() => element.remove());

const sun = (id) => ({ id, lane: 0.5, x: 1000 + 1000 * id, source: 'sky', goneAt: 12_000 });
const named = (start) => buttonsIn(element).find(({ ariaLabel }) => ariaLabel.startsWith(start));
const part = (selector) => descendants(element).find((each) => each.matches(selector));
const planted = () => element.state.plants.map(({ kind, lane, column }) => [kind, lane, column]);

async function mount(changes, level = 4) {
  ({ element } = await mountGame('garden-guard', rules, scene(level, changes)));
  // The lawn measures itself in the first frame.
  await new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve)));
  await settled(element);
}

function middleOf(target) {
  const { x, y, width, height } = target.getBoundingClientRect();
  return { clientX: x + width / 2, clientY: y + height / 2 };
}

/** An event of a finger that is not the first on the glass. */
async function finger(type, target, { over = target, at = 0, ...changes } = {}) {
  const init = { bubbles: true, composed: true, pointerId: 2, ...middleOf(over), ...changes };
  const event = new PointerEvent(`pointer${type}`, init);
  target.dispatchEvent(Object.defineProperty(event, 'timeStamp', { value: at }));
  await settled(element);
}

async function tap(target, changes) {
  await finger('down', target, changes);
  await finger('up', target, changes);
}

async function drag(tool, over) {
  await finger('down', tool);
  await finger('move', tool, { over });
  await finger('up', tool, { over });
}

describe('<garden-guard>', () => {
  it('shows a plant at the finger that drags it, whatever another finger does', async () => {
    await mount();
    const [walnut, over] = [named('Walnut'), named('Lane 2, column 3')];
    await finger('down', walnut);
    expect(part('.dragged').hidden).to.equal(true);
    await finger('move', walnut, { over });
    for (const type of ['move', 'up']) await finger(type, named('Lane 5,'), { pointerId: 1 });

    const { left, right, top, bottom } = part('.dragged').getBoundingClientRect();
    expect((left + right) / 2).to.be.closeTo(middleOf(over).clientX, 1);
    expect(middleOf(over).clientY).to.be.within(top, bottom);
    await finger('up', walnut, { over });
    expect([planted(), part('.dragged').hidden]).to.eql([[['walnut', 1, 2]], true]);
  });

  it('lets a plant that is already in hand be dragged, and the shovel too', async () => {
    await mount({ held: 'walnut', plants: [plant('buttercup', 0)] });
    await drag(named('Walnut'), named('Lane 2, column 3'));
    await drag(named('Shovel'), named('Lane 1, column 1'));
    expect(planted()).to.eql([['walnut', 1, 2]]);
  });

  it('keeps a double tap on a sun from the square beneath, for half a second', async () => {
    await mount({ held: 'walnut', suns: [sun(0)] });
    const spot = middleOf(named('Collect sun'));
    await tap(named('Collect sun'));
    await tap(named('Lane 1, column 1'), { ...spot, at: 500 });
    expect([element.state.bank, element.state.held, planted()]).to.eql([200, 'walnut', []]);
    await tap(named('Lane 1, column 1'), { ...spot, at: 501 });
    expect(planted()).to.eql([['walnut', 0, 0]]);
  });

  it('takes a tap on the middle of a square straight after a sun at its corner', async () => {
    await mount({ held: 'walnut', suns: [sun(0)] });
    await tap(named('Collect sun'));
    await tap(named('Lane 1, column 1'), { at: 100 });
    expect(planted()).to.eql([['walnut', 0, 0]]);
  });

  for (const digit of ['Digit1', 'Numpad1']) {
    it(`is played by keyboard, with ${digit} for the first plant`, async () => {
      await mount({ bank: 0, suns: [sun(0), sun(1)] }, 1);
      const press = async (...keys) => {
        for (const key of keys) await sendKeys({ press: key });
      };
      named('Lane 1, column 1').focus();
      await press('f', 's');
      await sendKeys({ down: 'Shift' });
      await press('Tab');
      await sendKeys({ up: 'Shift' });
      expect(part('button:focus').ariaLabel).to.equal('Collect sun');
      await press('Enter');
      expect(part('button:focus').ariaLabel).to.equal('Lane 1, column 1');
      await press(digit, 'ArrowRight', 'Space');
      expect(named('Lane 1, column 2').ariaDescription).to.equal('Pea shooter');
      expect(element.state).to.include({ speed: 2, bank: 0 });
    });
  }

  it('draws nothing over a bare lawn, and a plant once there is one', async () => {
    const isInked = (canvas) =>
      canvas.getContext('2d').getImageData(0, 0, canvas.width, canvas.height).data.some(Boolean);
    await mount({}, 1);
    expect(isInked(part('.front'))).to.equal(false);
    await mount({ plants: [plant('walnut', 2)], timeMs: 1000 }, 1);
    expect(isInked(part('.front'))).to.equal(true);
  });
});

describe('<garden-map>', () => {
  it('offers the plants already won on the first level too', async () => {
    const plays = [1, 2].map((level) => ({ level: `${level}-normal`, outcome: 'won', stars: 3 }));
    element = Object.assign(document.createElement('garden-map'), {
      options: optionsFor(1),
      plays,
    });
    document.body.replaceChildren(element);
    await settled(element);
    expect(element.shadowRoot.querySelectorAll('.seed:not(.unknown)')).to.have.length(4);
  });

  it('puts the same padlock on every locked level, the endless one included', async () => {
    element = Object.assign(document.createElement('garden-map'), { options: optionsFor(1) });
    document.body.replaceChildren(element);
    await settled(element);
    const locked = buttonsIn(element).filter(({ disabled }) => disabled);
    expect(locked).to.have.length(12);
    expect(new Set(locked.map((level) => level.querySelector('svg').innerHTML)).size).to.equal(1);
  });
});
