import { expect } from 'chai';
import { render } from 'lit';
import { NEW_LEARNER } from '../../../src/core/records.ts';
import { game } from '../../../src/games/up-or-down/game.ts';
import { descendants } from '../../../src/ui/descendants.ts';
import { buttonsIn, settled } from '../../support/elements.ts';

const { rules, view } = game;
const CHILD = { animal: 'fox' };
const won = (step, purpose = 'work') => ({ step, purpose, grade: 'good', stars: 3 });

async function show(template) {
  const holder = document.createElement('div');
  holder.style.cssText = 'display: grid; width: 600px; height: 500px';
  document.body.replaceChildren(holder);
  render(template, holder);
  await settled(holder);
  return holder;
}

const wordsIn = (holder) =>
  descendants(holder).flatMap((each) => (each.matches('p') ? each.textContent.trim() : []));

describe('a ladder’s screens', () => {
  it('open only the step that a link names', async () => {
    const options = rules.readOptions({ step: '30' });
    const { scene } = view.startScreen(options, [won('any-200', 'link')], CHILD, NEW_LEARNER);
    const stones = buttonsIn(await show(scene)).filter((each) => each.matches('.step'));
    expect(stones.length).to.be.above(1);
    expect(stones.filter(({ disabled }) => !disabled).map(({ ariaLabel }) => ariaLabel)).to.eql([
      'Step 30: Any four notes, 2 keys apart, stars: 3',
    ]);
  });

  const newsOf = async (plays) => wordsIn(await show(view.resultScene(undefined, plays, CHILD)));

  it('count a win, and announce a new step only when the child moves to one', async () => {
    const [own, linked] = [won('glide-seen'), won('loud-700', 'link')];
    expect(await newsOf([own])).to.eql(['Wins: 1 of 2']);
    expect(await newsOf([own, own])).to.eql(['A new step!']);
    expect(await newsOf([own, own, { ...own, grade: 'struggle' }])).to.eql([]);
    const byEar = won('glide-1200');
    expect(await newsOf([byEar, byEar, linked, linked])).to.eql(['You passed this step!']);
  });
});
