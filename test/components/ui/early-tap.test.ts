import { sendMouse } from '@web/test-runner-commands';
import { expect } from 'chai';
import '../../../src/games/copycat/element.ts';
import { rules as copycat } from '../../../src/games/copycat/rules/rules.ts';
import '../../../src/games/dance-off/element.ts';
import '../../../src/games/odd-note/element.ts';
import { rules } from '../../../src/games/odd-note/rules/rules.ts';
import { descendants } from '../../../src/ui/descendants.ts';
import { startOn } from '../../support/copycat-moves.ts';
import { buttonsIn, mountGame } from '../../support/elements.ts';
import { benchOf } from '../../unit/dance-off/dancing.ts';

/** Taps a game's second button with a real pointer, and counts the signs given. */
async function tap(...game) {
  const { element, cues } = await mountGame(...game);
  const early = descendants(element).find(({ localName }) => localName === 'early-tap');
  let signs = 0;
  early.shadowRoot.querySelector('div').animate = () => void signs++;
  const { x, y, width, height } = buttonsIn(element)[1].getBoundingClientRect();
  await sendMouse({ type: 'click', position: [x + width / 2, y + height / 2].map(Math.round) });
  return { signs, isSilent: cues.length === 0, state: element.state };
}

async function tapWhile(phase) {
  const { state, ...seen } = await tap('odd-note', rules, {
    ...rules.start(rules.readOptions({}), 1),
    phase,
  });
  return { ...seen, answers: state.answers.length };
}

describe('<early-tap>', () => {
  it('gives a silent sign for a tap that comes too early, which does not count', async () => {
    expect(await tapWhile('playing')).to.eql({ signs: 1, answers: 0, isSilent: true });
  });

  it('also works straight inside a shadow root, as among the dance pads', async () => {
    const { rules, state } = benchOf();
    expect(await tap('dance-off', rules, state)).to.eql({ signs: 1, isSilent: true, state });
  });

  it('gives it on the bars while the cat plays', async () => {
    const state = { ...startOn({ bars: '4', lights: 'none' }), phase: 'playing' };
    expect(await tap('copy-cat', copycat, state)).to.eql({ signs: 1, isSilent: true, state });
  });

  it('gives none for a tap that counts, though that disables its button', async () => {
    expect(await tapWhile('asking')).to.eql({ signs: 0, answers: 1, isSilent: false });
  });
});
