import { expect } from 'chai';
import { NEW_LEARNER } from '../../../src/core/records.ts';
import { emit } from '../../../src/ui/events.ts';
import { sleep } from '../../support/live-audio.ts';
import { eventually, openTab, setHidden, tapping } from './hosting.ts';

const outcomes = async (tab) =>
  (await tab.plays()).map(({ outcome, detail }) => [outcome, detail.taps]);

describe('a hosted game', () => {
  it('restarts at once before the first move, and logs nothing', async () => {
    const tab = (await openTab()).open();
    await tab.press('Play');
    const first = await tab.records.savedGame('tapping');
    await tab.press('Restart');
    expect(tab.dialog()).to.equal('');
    expect((await tab.records.savedGame('tapping')).id).not.to.equal(first.id);
    expect(await tab.plays()).to.eql([]);
  });

  it('asks before a restart wipes a move, from the top bar and from Paused', async () => {
    const tab = (await openTab()).open();
    await tab.press('Play', 'Tap', 'Restart');
    expect(tab.dialog()).to.equal('Start again?');
    expect(tab.buttons()).to.eql(['Tap', 'Keep', 'Continue', 'Restart']);
    await tab.press('Continue', 'Tap');
    expect(tab.taps()).to.equal('Taps 2');
    expect(await tab.plays()).to.eql([]);

    await tab.press('Pause', 'Restart');
    expect(tab.dialog()).to.equal('Start again?');
    await tab.press('Restart');
    expect([tab.dialog(), tab.taps()]).to.eql(['', 'Taps 0']);
    expect(await outcomes(tab)).to.eql([['abandoned', 2]]);
  });

  it('offers Continue on the start screen, and asks before Play replaces that game', async () => {
    const tab = (await openTab()).open();
    await tab.press('Play', 'Tap', 'Pause', 'Choose a game', 'Goal 5', 'Continue', 'Tap');
    expect(tab.taps()).to.equal('Taps 2');

    await tab.press('Pause', 'Choose a game', 'Play');
    expect(tab.dialog()).to.equal('Start again?');
    expect(tab.buttons().filter((name) => name === 'Continue')).to.have.length(1);
    expect(await tab.plays()).to.eql([]);
    await tab.press('New game');
    expect((await tab.records.savedGame('tapping')).state).to.eql({
      options: { goal: 5 },
      taps: 0,
    });
    expect(await outcomes(tab)).to.eql([['abandoned', 2]]);
  });

  it('asks before a link replaces a game, and leaves that link once the game differs from it', async () => {
    const tab = (await openTab()).open();
    await tab.press('Play', 'Tap');
    tab.open({ route: { goal: '1', seed: '7' } });
    await eventually(() => tab.buttons().includes('Continue'), true);
    await tab.press('Play');
    expect([tab.dialog(), await tab.plays()]).to.eql(['Start again?', []]);
    await tab.press('New game', 'Tap');
    expect((await tab.plays()).at(-1)).to.include({ seed: 7, outcome: 'won' });
    expect(tab.events).to.eql([]);
    await tab.press('Play again');
    expect(tab.events).to.eql(['leave-route']);
  });

  it('deals a shared board again on a restart, also without its link, and any other afresh', async () => {
    const seed = async () => (await tab.records.savedGame('tapping')).seed;
    const tab = (await openTab()).open({ route: { seed: '7' } });
    await tab.press('Play', 'Tap', 'Restart', 'Restart', 'Tap');
    expect(await seed()).to.equal(7);
    await tab.open().press('Restart', 'Restart', 'Tap', 'Tap', 'Tap', 'Play again');
    expect((await tab.plays()).map((play) => play.seed)).to.eql([7, 7, 7]);
    const own = await seed();
    await tab.press('Restart');
    expect(await seed()).not.to.be.oneOf([7, own]);
  });

  it('logs why each game was played, and a restart as answers but no try', async () => {
    const { record } = tapping();
    const rules = tapping({
      record: (state) =>
        record(state) && { ...record(state), grade: 'good', answers: { values: [state.taps] } },
    });
    const tab = (await openTab(rules)).open({ route: { goal: '2' } });
    await tab.press('Play', 'Tap');
    await tab.open().press('Restart', 'Restart', 'Tap', 'Tap', 'Play again', 'Tap', 'Tap');
    await tab.open({ route: { goal: '2' } }).press('Goal 3', 'Play', 'Tap', 'Tap', 'Tap');
    expect(
      (await tab.plays()).map(({ purpose, grade, answers }) => [purpose, grade, answers.values]),
    ).to.eql([
      ['link', undefined, [1]],
      ['link', 'good', [2]],
      ['free', 'good', [2]],
      ['free', 'good', [3]],
    ]);
  });

  it('gives a screen reader the words that are cued, each time', async () => {
    const tab = (await openTab()).open();
    const line = () => tab.host.shadowRoot.querySelector('[aria-live] > *');
    await tab.press('Play', 'Keep');
    const first = line();
    await tab.press('Tap');
    expect([line(), first.textContent]).to.eql([first, 'It is kept']);
    await tab.press('Keep');
    expect(line()).not.to.equal(first);
  });

  it('times a move by its event, on the clock of the beats, however late it is handled', async () => {
    const times = [];
    const beats = [0.3, 0.9].map((at) => ({ at, sound: { voice: 'snare' } }));
    let finger;
    const rules = tapping({
      voices: () => ['snare'],
      step(state, action) {
        if (action.type === 'beat') finger = [new Event('pointerdown'), tab.player.phraseSeconds];
        if (action.type === 'drum') times.push(action.at);
        const phrase = [beats[0], { ...beats[1], action: { type: 'beat' } }];
        return { state, cues: action.type === 'resume' ? [{ phrase }] : [] };
      },
    });
    const tab = (await openTab(rules)).open();
    await tab.press('Play');
    await eventually(() => !!finger, true);
    const [event, heard] = finger;
    await sleep(400);
    const board = tab.host.shadowRoot.querySelector('play-screen');
    emit(board, 'action', { type: 'drum' }, event);
    emit(board, 'action', { type: 'drum' });
    expect(heard).to.be.at.least(0.9);
    expect(times[0]).to.be.closeTo(heard, 0.1);
    expect(times[1]).to.be.above(heard + 0.3);
  });

  it('counts what an open-ended game reached as soon as it stops, and once however it goes on', async () => {
    const { record } = tapping();
    const reached = ({ taps }) => ({
      result: 'done',
      score: { value: taps, better: 'higher' },
      stars: 1,
    });
    const rules = tapping({
      outcome: () => undefined,
      record: (state) => record(state) && { ...record(state), reached: reached(state) },
    });
    const tab = (await openTab(rules)).open();
    await tab.press('Play', 'Tap', 'Restart', 'Restart', 'Tap', 'Tap');
    await tab.press('Pause', 'Choose a game');
    await eventually(() => tab.text('.best'), 'Best: 2 taps');
    tab.leave();
    await eventually(() => tab.store.outbox.waiting('play'), []);

    const reloaded = (await openTab(rules)).open();
    await reloaded.press('Continue', 'Tap', 'Pause', 'Choose a game', 'Play', 'New game');
    await eventually(() => reloaded.store.outbox.waiting('play'), []);
    const plays = await reloaded.plays();
    expect(plays.map(({ outcome, score, isInHand }) => [outcome, score.value, isInHand])).to.eql([
      ['done', 1, undefined],
      ['done', 3, undefined],
    ]);
    expect((await reloaded.records.summary()).bests).to.have.length(1);
    expect((await reloaded.records.summary()).bests[0].totalStars).to.equal(2);
  });

  it('shows the best for the options shown, and says when it is beaten', async () => {
    let value = 10;
    const outcome = ({ taps }) =>
      taps > 0 ? { result: 'won', score: { value, better: 'higher' }, stars: 1 } : undefined;
    const tab = (await openTab(tapping({ outcome }))).open();
    const scores = [];
    for (const [button, score] of [
      ['Play', 10],
      ['Play again', 12],
      ['Play again', 12],
    ]) {
      await tab.press(button);
      value = score;
      await tab.press('Tap');
      await eventually(tab.dialog, 'You won');
      scores.push(tab.text('.scores p:last-child'));
    }
    expect(scores).to.eql(['Best: 10 taps', 'New best: 12 taps', 'Best: 12 taps']);
    await tab.press('Choose a game', 'Goal 5');
    expect(tab.text('.best')).to.equal('');
    await tab.press('Goal 3');
    expect(tab.text('.best')).to.equal('Best: 12 taps');
  });

  it('goes on with one tap on "Sound on"', async () => {
    const tab = (await openTab(tapping({ needs: () => ({ sound: true }) }))).open();
    await tab.press('Play', 'Mute');
    expect(tab.dialog()).to.equal('Paused');
    await tab.press('Sound on', 'Tap');
    expect([tab.dialog(), tab.taps(), tab.player.muted]).to.eql(['', 'Taps 1', false]);
  });

  it('gives the rules what the child has learnt, and the play keeps it, except under a seed', async () => {
    const { record, start } = tapping();
    const seen = [];
    const rules = tapping({
      start: (options, _seed, learner) => (seen.push(learner.songs), start(options)),
      record: (state) => record(state) && { ...record(state), learnt: { songs: ['rain'] } },
    });
    const tab = (await openTab(rules)).open({ route: { goal: '1' } });
    await tab.press('Play', 'Tap', 'Play again', 'Tap');
    expect((await tab.plays()).map(({ learner }) => learner.songs)).to.eql([[], ['rain']]);
    await tab.open({ route: { seed: '7' } }).press('Play');
    expect(seen).to.eql([[], ['rain'], []]);
  });

  it('asks again for a wake lock that was refused, at the next tap', async () => {
    let asked = 0;
    navigator.wakeLock.request = async () => {
      if (++asked === 1) throw new DOMException('Saving power', 'NotAllowedError');
      return Object.assign(new EventTarget(), { release: async () => undefined });
    };
    try {
      const tab = (await openTab()).open();
      await tab.press('Play');
      await tab.plays();
      expect(asked).to.equal(1);
      await tab.press('Tap', 'Tap');
      expect(asked).to.equal(2);
    } finally {
      delete navigator.wakeLock.request;
    }
  });
});

describe('slow recordings', () => {
  const { fetch } = window;
  afterEach(() => (window.fetch = fetch));

  it('are shown as loading, and Try again asks for them afresh', async () => {
    window.fetch = (_url, { signal }) =>
      new Promise((_resolve, reject) =>
        signal.addEventListener('abort', () => reject(signal.reason)),
      );
    const tab = (await openTab(tapping({ voices: () => ['snare'] }))).open();
    await eventually(() => tab.text('[role=status] p'), 'Loading the sounds…');
    await eventually(() => tab.buttons().includes('Try again'), true);
    window.fetch = fetch;
    await tab.press('Try again', 'Play', 'Tap');
    expect([tab.taps(), tab.text('.alert')]).to.eql(['Taps 1', '']);
  });
});

describe('a lesson', () => {
  const tag = { day: '2026-03-01', place: 1, length: 4 };
  const lesson = {
    options: { goal: 2 },
    slot: 'today',
    tag,
    purpose: 'work',
    learner: NEW_LEARNER,
  };

  it('starts at once, beside a paused game, and leaves what comes next to its caller', async () => {
    const tab = (await openTab()).open();
    await tab.press('Play', 'Tap');
    await tab.open({ lesson }, { nextLabel: 'Next' }).press('Tap');
    await tab.open({ lesson }, { nextLabel: 'Next' }).press('Continue', 'Tap');
    await eventually(tab.dialog, 'You won');
    expect(tab.buttons()).to.eql(['Tap', 'Keep', 'Next', 'Home']);
    await tab.press('Next', 'Home');

    const [play, ...others] = await tab.plays();
    expect(others).to.eql([]);
    expect(play).to.deep.include({
      lesson: tag,
      options: { goal: 2 },
      outcome: 'won',
      purpose: 'work',
    });
    expect(tab.events).to.eql(['next', 'leave']);
    expect((await tab.records.savedGame('tapping')).state.taps).to.equal(1);
  });

  it('can be a toy, which is logged by the time that its caller hears "next"', async () => {
    const tab = await openTab(tapping({ isToy: true, outcome: () => undefined }));
    tab.open({ lesson }, { nextLabel: 'Next' });
    let logged;
    tab.host.addEventListener('next', () => (logged = tab.plays()));
    await tab.press('Tap', 'Next');
    expect((await logged).map((play) => [play.outcome, play.lesson])).to.eql([['done', tag]]);
  });
});

describe('a game in two tabs', () => {
  async function pausedThenPlayedElsewhere(...taps) {
    const first = (await openTab()).open();
    await first.press('Play', 'Tap', 'Pause');
    await eventually(() => first.store.outbox.waiting('savedGame'), []);
    const second = (await openTab()).open();
    await second.press('Continue', ...taps);
    second.leave();
    await eventually(
      () => [...second.store.outbox.waiting('savedGame'), ...second.store.outbox.waiting('play')],
      [],
    );
    return first;
  }

  it('continues from the further copy', async () => {
    const first = await pausedThenPlayedElsewhere('Tap');
    await first.press('Continue');
    await eventually(() => [first.dialog(), first.taps()], ['', 'Taps 2']);
    expect((await first.records.savedGame('tapping')).state.taps).to.equal(2);
  });

  it('shows the further copy on return to the tab', async () => {
    const first = await pausedThenPlayedElsewhere('Tap');
    setHidden(false);
    await eventually(() => [first.dialog(), first.taps()], ['Paused', 'Taps 2']);
  });

  it('does not bring back a game that was finished elsewhere', async () => {
    const first = await pausedThenPlayedElsewhere('Tap', 'Tap');
    await first.press('Continue');
    await eventually(() => first.buttons().includes('Play'), true);
    expect(await outcomes(first)).to.eql([['won', 3]]);
  });

  it('gives way when a move is made on a stale copy', async () => {
    const first = (await openTab()).open({ route: { goal: '9' } });
    await first.press('Play', 'Tap');
    await eventually(() => first.store.outbox.waiting('savedGame'), []);
    const second = (await openTab()).open();
    await second.press('Continue', 'Tap', 'Tap', 'Tap');
    second.leave();
    await eventually(() => second.store.outbox.waiting('savedGame'), []);
    await first.press('Tap');
    await eventually(() => [first.dialog(), first.taps()], ['Paused', 'Taps 4']);
  });
});
