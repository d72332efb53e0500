import { expect } from 'chai';
import '../../../src/games/dance-off/element.ts';
import {
  advance,
  benchOf,
  untilOpen,
  waitUntil,
  winRounds,
  wrongMove,
} from '../../unit/dance-off/dancing.ts';

let element;
afterEach(() => element.remove());

async function show({ state }) {
  element?.remove();
  element = Object.assign(document.createElement('dance-off'), { state });
  document.body.append(element);
  await new Promise((resolve) => setTimeout(resolve));
}

const inside = (part, selector) => [
  ...element.shadowRoot.querySelector(part).shadowRoot.querySelectorAll(selector),
];
const strip = () => inside('pattern-strip', 'li').map((item) => item.textContent.trim());
const indexOnStrip = (selector) =>
  inside('pattern-strip', 'li').findIndex((item) => item.matches(selector));
const poses = () =>
  Object.fromEntries(inside('dance-scene', 'dancer-figure').map(({ cast, pose }) => [cast, pose]));
const marks = () =>
  inside('dance-scene', '.mark').map((mark) => [mark.parentElement.dataset.seat, mark.ariaLabel]);

function pressesFor(...keys) {
  const presses = [];
  element.addEventListener('action', ({ detail }) => presses.push([detail.seat, detail.move]));
  for (const key of keys) dispatchEvent(new KeyboardEvent('keydown', key));
  return presses;
}

describe('Dance-Off', () => {
  it('reads keys by their place, whatever the layout', async () => {
    await show(untilOpen(benchOf()));
    const presses = pressesFor(
      { code: 'Digit1', key: '&' },
      { code: 'Digit2', key: '2', shiftKey: true },
      { code: 'ArrowDown', key: 'ArrowDown' },
      { code: 'KeyL', key: 'д' },
      { code: 'Numpad3', key: '3' },
      { code: 'Numpad4', key: 'ArrowLeft' },
    );
    expect(presses.join(' ')).to.equal('0,1 0,2 1,4 1,6 0,3 0,4');
  });

  it('ignores auto-repeat, shortcuts and other keys', async () => {
    await show(untilOpen(benchOf()));
    const presses = pressesFor(
      { code: 'Digit1', key: '1', repeat: true },
      { code: 'Digit1', key: '1', ctrlKey: true },
      { code: 'ArrowLeft', key: 'ArrowLeft', altKey: true },
      { code: 'KeyA', key: 'a' },
    );
    expect(presses).to.deep.equal([]);
  });

  it('marks a quick second tap on one pad, whatever the other player does between', async () => {
    await show(untilOpen(benchOf()));
    const doubles = [];
    element.addEventListener('action', ({ detail }) => doubles.push(detail.isDouble));
    const tap = (seat, move) =>
      inside(`dance-pads[data-seat='${seat}']`, 'button')[move - 1].dispatchEvent(
        new PointerEvent('pointerdown'),
      );
    tap(0, 1);
    tap(1, 1);
    tap(0, 1);
    tap(0, 2);
    await new Promise((resolve) => setTimeout(resolve, 520));
    tap(0, 2);
    expect(doubles).to.deep.equal([false, false, true, false, false]);
  });

  it("keeps the instructor's pose in step with the strip", async () => {
    const bench = benchOf();
    for (const [index, move] of bench.state.pattern.entries()) {
      await show(waitUntil(bench, ({ danced }) => danced === index + 1));
      expect([indexOnStrip('[aria-current]'), poses().instructor]).to.deep.equal([index, move]);
    }
  });

  it("shows each player's press and place, an X for a slip and an O for the point", async () => {
    const bench = untilOpen(benchOf());
    const wrong = wrongMove(bench.state, 1);
    advance(bench, 0, 2);
    bench.act(wrong);
    await show(bench);
    expect(poses()).to.include({ blue: bench.state.pattern[1], orange: wrong.move });
    const pointer = (seat) => indexOnStrip(`:has(.next[data-seat='${seat}'])`);
    expect([pointer(0), pointer(1)]).to.deep.equal([2, 0]);
    expect(marks()).to.deep.equal([['1', 'Red X']]);

    advance(bench, 0, 2);
    bench.wait(1000);
    await show(bench);
    expect(marks()).to.deep.equal([['0', 'Green O']]);
  });

  it('hides the numbers until the round is over, when asked to', async () => {
    const bench = untilOpen(benchOf({ numbers: 'off' }));
    await show(bench);
    expect(strip().join('')).to.equal('????');
    const [pattern] = winRounds(bench, [0]);
    await show(bench);
    expect(strip().join('')).to.equal(pattern.join(''));
  });

  it('takes a Solo pattern away once it has been danced', async () => {
    const bench = benchOf({ mode: 'solo' });
    winRounds(bench, [0]);
    await show(waitUntil(bench, ({ danced }) => danced === 2));
    expect(strip().join('')).to.equal(bench.state.pattern.join(''));
    await show(waitUntil(bench, ({ danced }) => danced === null));
    expect(strip().join('')).to.equal('??');
  });

  it('counts down with a ring that empties, and shows no digit', async () => {
    const bench = benchOf({ headstart: '1' });
    const shares = [];
    for (const waitMs of [0, 3000, 2000, 2000]) {
      bench.wait(waitMs);
      await show(bench);
      const [timer] = inside('dance-scene', '[role=timer]');
      shares.push(Number(timer.style.getPropertyValue('--left')));
      timer.querySelector('.unseen').remove();
      expect(timer.textContent.trim()).to.equal('');
    }
    // The last two are player 2's wait for the head start.
    expect(shares).to.eql([1, 2 / 5, 1, 1 / 3]);
  });

  it('says nothing over the last note by ear, though the pads are open', async () => {
    await show(untilOpen(benchOf({ mode: 'solo', curtain: 'on' })));
    expect(inside('dance-pads', 'button:enabled')).to.have.length(4);
    expect(element.shadowRoot.querySelector('[role=status]').textContent).to.equal('');
  });

  it('gives nothing away from behind the curtain', async () => {
    const bench = benchOf({ mode: 'solo', curtain: 'on' });
    await show(waitUntil(bench, ({ phase, danced }) => phase !== 'warm-up' && danced === 1));
    expect(strip()).to.deep.equal(['?']);
    expect(poses().instructor).to.equal('rest');
    expect(inside('dance-scene', '.curtain.closed')).to.have.length(1);
    expect([
      ...inside('dance-scene', '[data-move]'),
      ...inside('dance-pads', '.lit'),
    ]).to.have.length(0);
    expect(element.shadowRoot.querySelector('[role=status]').textContent).not.to.match(/\d/);
  });
});
