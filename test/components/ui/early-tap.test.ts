import { sendMouse } from '@web/test-runner-commands';
import { expect } from 'chai';
import '../../../src/games/odd-note/element.ts';
import { rules } from '../../../src/games/odd-note/rules/rules.ts';
import { descendants } from '../../../src/ui/descendants.ts';
import { buttonsIn, mountGame } from '../../support/elements.ts';

/** Taps the second bird with a real pointer, and counts the signs given. */
async function tapWhile(phase) {
  const state = { ...rules.start({}, 1), phase };
  const { element, cues } = await mountGame('odd-note', rules, state);
  const early = descendants(element).find(({ localName }) => localName === 'early-tap');
  let signs = 0;
  early.shadowRoot.querySelector('div').animate = () => void signs++;
  const { x, y, width, height } = buttonsIn(element)[1].getBoundingClientRect();
  await sendMouse({ type: 'click', position: [x + width / 2, y + height / 2].map(Math.round) });
  return { signs, answers: element.state.warmUp.length, isSilent: cues.length === 0 };
}

describe('<early-tap>', () => {
  it('gives a silent sign for a tap that comes too early, which does not count', async () => {
    expect(await tapWhile('singing')).to.eql({ signs: 1, answers: 0, isSilent: true });
  });

  it('gives none for a tap that counts, though that disables its button', async () => {
    expect(await tapWhile('asking')).to.eql({ signs: 0, answers: 1, isSilent: false });
  });
});
