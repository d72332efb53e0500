import { expect } from 'chai';
import '../../../src/listening/xylophone-bars.ts';
import { buttonsIn, settled } from '../../support/elements.ts';

async function mount(properties) {
  const bars = Object.assign(document.createElement('xylophone-bars'), {
    pitches: [72, 76, 79],
    ...properties,
  });
  const strikes = [];
  bars.style.cssText = 'width: 400px; height: 400px';
  bars.addEventListener('strike', ({ detail }) => strikes.push(detail));
  document.body.replaceChildren(bars);
  await settled(bars);
  return { bars, strikes, buttons: buttonsIn(bars) };
}

const press = (code, target = document.body) =>
  target.dispatchEvent(new KeyboardEvent('keydown', { code, bubbles: true }));

/** Sends a pointer's event to a bar, from the point that lies this far along the way to another. */
function point(type, button, towards = button, share = 0) {
  const [from, to] = [button, towards].map((each) => each.getBoundingClientRect());
  const clientX = from.x + from.width / 2 + share * (to.x - from.x);
  const clientY = from.y + from.height / 2 + share * (to.y - from.y);
  button.dispatchEvent(new PointerEvent(type, { clientX, clientY, bubbles: true, composed: true }));
}

const animationsOf = (button) => button.getAnimations({ subtree: true });

describe('<xylophone-bars>', () => {
  it('has a key for each of its bars and no other, and none once it has gone', async () => {
    const { bars, strikes } = await mount();
    for (const code of ['Digit3', 'Digit4', 'Digit0', 'KeyS', 'KeyF', 'KeyQ', 'Numpad1'])
      press(code);
    bars.remove();
    press('Digit1');
    expect(strikes).to.eql([2, 1, 0]);
  });

  it('leaves the keys alone in a dialog', async () => {
    const { strikes } = await mount();
    press('Digit1', document.body.appendChild(document.createElement('dialog')));
    expect(strikes).to.eql([]);
  });

  it('answers with motion and nothing more while disabled', async () => {
    const { strikes, buttons } = await mount({ disabled: true });
    press('Digit2');
    expect(strikes).to.eql([]);
    expect(buttons.map((button) => animationsOf(button).length)).to.eql([0, 1, 0]);
  });

  for (const [slides, expected] of [
    [true, [0, 1]],
    [false, [0]],
  ]) {
    it(`strikes ${expected} under a finger that wavers on a border, if slides is ${slides}`, async () => {
      const { strikes, buttons } = await mount({ slides });
      const [first, second] = buttons;
      point('pointerdown', first);
      for (const share of [0.53, 0.47, 0.53, 1, 0.47, 0.53])
        point('pointermove', first, second, share);
      point('pointerup', first);
      point('pointermove', first);
      expect(strikes).to.eql(expected);
    });
  }

  it('shows someone else’s repeated note twice, and reports no strike for it', async () => {
    const { bars, strikes, buttons } = await mount();
    const moves = [];
    for (const beat of [1, 1, 2]) {
      Object.assign(bars, { struck: [1], beat });
      await settled(bars);
      moves.push(animationsOf(buttons[1]).length > 0);
      for (const animation of animationsOf(buttons[1])) animation.finish();
    }
    expect(moves).to.eql([true, false, true]);
    expect(strikes).to.eql([]);
  });
});
