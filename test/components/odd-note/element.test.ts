import { expect } from 'chai';
import '../../../src/games/odd-note/element.ts';
import { rules } from '../../../src/games/odd-note/rules/rules.ts';
import { descendants } from '../../../src/ui/descendants.ts';
import { buttonsIn, deepMarkup, mountGame } from '../../support/elements.ts';

const given = (isRight) => ({ oddBird: 0, chosen: isRight ? 0 : 1 });

async function mount(oddBird, changes, route = {}) {
  const state = rules.start(rules.readOptions(route), oddBird);
  const question = { ...state.question, oddBird };
  return (await mountGame('odd-note', rules, { ...state, question, ...changes })).element;
}

const birdMarkup = (element, bird) => deepMarkup(buttonsIn(element)[bird]).replace(/Bird \d/, '');

describe('<odd-note>', () => {
  for (const moment of [{ phase: 'playing', notesHeard: 2 }, { phase: 'asking' }]) {
    it(`has the same markup whichever bird is odd, while ${moment.phase}`, async () => {
      const markups = new Set();
      for (const oddBird of [0, 1, 2]) markups.add(deepMarkup(await mount(oddBird, moment)));
      expect(markups.size).to.equal(1);
    });
  }

  it('shows every bird singing in the same way, and unlike a silent one', async () => {
    const singing = new Set();
    for (const singer of [0, 1, 2]) {
      const element = await mount(0, { phase: 'playing', notesHeard: singer + 1 });
      singing.add(birdMarkup(element, singer));
      expect(birdMarkup(element, singer)).not.to.equal(birdMarkup(element, (singer + 1) % 3));
    }
    expect(singing.size).to.equal(1);
  });

  it('shows the warm-up’s progress, and then the run’s in its place', async () => {
    async function progress(marks, phase = 'playing') {
      const answers = [...marks].map((mark) => given(mark === 'y'));
      const all = descendants(await mount(0, { answers, phase }));
      const bars = all.filter(
        (each) => each.role === 'progressbar' && each.checkVisibility({ visibilityProperty: true }),
      );
      const leaves = all.filter((each) => each.matches('.leaf')).length;
      return [...bars.map((bar) => `${bar.ariaLabel} ${bar.ariaValueNow}`), leaves].join();
    }
    expect(await progress('')).to.equal('Warm-up 0,0');
    expect(await progress('nyy')).to.equal('Warm-up 2,1');
    expect(await progress('nyyy', 'answered')).to.equal('Warm-up 3,1');
    expect(await progress('nyyy')).to.equal('Songs heard 0,0');
    expect(await progress('nnnnnn', 'answered')).to.equal('Warm-up 3,6');
  });

  it('changes its eggs and rainbow with every answer, the same whether right or not', async () => {
    async function scene(count, isRight) {
      const answers = [...Array(3).fill(given(true)), ...Array(count).fill(given(isRight))];
      const { shadowRoot } = await mount(0, { answers, phase: 'playing' });
      const partsOf = (selector) =>
        [...shadowRoot.querySelectorAll(selector)].map(deepMarkup).join();
      return [partsOf('hatching-egg'), partsOf('.rainbow')];
    }
    const seen = [];
    for (let answers = 0; answers <= 24; answers++) seen.push(...(await scene(answers, true)));
    expect(new Set(seen).size).to.equal(50);
    expect(await scene(9, false)).to.eql(await scene(9, true));
  });

  it('opens every flower and hatches every egg in a short round, which has no warm-up', async () => {
    const round = (count) =>
      mount(0, { answers: Array(count).fill(given(false)) }, { mode: 'round' });
    const partsOf = (element, selector) =>
      descendants(element).filter((each) => each.matches(selector));
    const bars = partsOf(await round(0), '[role=progressbar]');
    expect(bars.map(({ ariaLabel }) => ariaLabel)).to.eql(['Songs heard']);
    const count = Number(bars[0].ariaValueMax);
    const finished = await round(count);
    expect(partsOf(finished, '.bloom')).to.have.length(count);
    expect(partsOf(finished, 'hatching-egg').map(({ answers }) => answers)).to.eql([6, 6, 6, 6]);
  });

  it('enables its buttons only while an answer is awaited', async () => {
    for (const phase of ['playing', 'asking', 'answered']) {
      const enabled = buttonsIn(await mount(0, { phase })).map((button) => !button.disabled);
      expect(enabled).to.eql(Array(4).fill(phase === 'asking'));
    }
  });
});
