import { expect } from 'chai';
import { SAMPLE_RATE } from '../../../src/platform/audio/samples.ts';
import {
  latestContext,
  sleep,
  until,
  WatchedContext,
  watchContexts,
} from '../../support/live-audio.ts';
import { measurePeak } from '../../support/measure-audio.ts';
import { heardUntil, loadedPlayer, NOTE, runningPlayer } from './players.ts';

const LATE_BEAT = [{ at: 0.5, sound: NOTE }];
const liftFinger = () => dispatchEvent(new PointerEvent('pointerup'));

describe('starting', () => {
  watchContexts();

  it('plays through the iOS silent switch', async () => {
    const audioSession = { type: 'auto' };
    Object.assign(navigator, { audioSession });
    await runningPlayer();
    Reflect.deleteProperty(navigator, 'audioSession');
    expect(audioSession.type).to.equal('playback');
  });

  it('sounds a first touch when the finger lifts, without the stale ones', async () => {
    const { player } = await loadedPlayer();
    WatchedContext.locked = true;
    for (let tap = 0; tap < 8; tap++) player.play(NOTE);
    await sleep(350);
    player.play({ ...NOTE, seconds: 0.25 });
    expect(latestContext().sources).to.deep.equal([]);

    WatchedContext.locked = false;
    liftFinger();
    await until(() => latestContext().sources.length > 0);
    expect(latestContext().sources.map(({ buffer }) => buffer?.length)).to.deep.equal([
      SAMPLE_RATE / 4,
    ]);
  });

  it('says when it is blocked, strands the phrase, and recovers on a wake', async () => {
    const { player, events } = await loadedPlayer();
    WatchedContext.locked = true;
    player.playPhrase([{ at: 0, sound: NOTE }], () => expect.fail('Nothing was heard'));
    await until(() => player.blocked);
    expect(events).to.deep.equal(['blocked', 'interrupted']);

    WatchedContext.locked = false;
    player.wake();
    await until(() => !player.blocked);
    expect(events).to.deep.equal(['blocked', 'interrupted', 'unblocked']);
    expect(latestContext().sources).to.deep.equal([]);
  });

  const BROKEN = {
    missing: undefined,
    throwing: function () {
      throw new DOMException('No device', 'NotSupportedError');
    },
  };
  for (const [fault, AudioContext] of Object.entries(BROKEN)) {
    it(`is blocked by a ${fault} AudioContext, and tries again`, async () => {
      const { player, events } = await loadedPlayer();
      Object.assign(window, { AudioContext });
      player.play(NOTE);
      await until(() => player.blocked);
      window.AudioContext = WatchedContext;
      await heardUntil(player, 0.2);
      await until(() => !player.blocked);
      expect(events).to.deep.equal(['blocked', 'unblocked']);
    });
  }
});

describe('losing sound', () => {
  watchContexts();

  for (const loss of ['suspend', 'close', 'freeze'] as const) {
    it(`cancels a phrase for good after a ${loss}, and plays the next`, async () => {
      const { player, events } = await runningPlayer();
      player.playPhrase(LATE_BEAT, () => expect.fail('A cancelled beat was reported'));
      await latestContext()[loss]();
      await until(() => events.length > 0);

      player.wake();
      const finish = await latestContext().record();
      await latestContext().pass(0.65);
      expect(measurePeak(await finish())).to.equal(0);
      player.play(NOTE);
      await heardUntil(player, 0.1);
      expect(measurePeak(await finish())).to.be.above(0.1);
      expect(events).to.deep.equal(['interrupted']);
    });

    it(`quietly sounds the next tap after a ${loss} while idle`, async () => {
      const { player, events } = await runningPlayer();
      await latestContext()[loss]();
      player.play(NOTE);
      if (loss === 'freeze') await until(() => WatchedContext.opened.length === 2);
      await until(() => latestContext().sources.length === 1);
      await latestContext().pass(0.1);
      expect(WatchedContext.opened.filter(({ state }) => state !== 'closed')).to.have.length(1);
      expect(events).to.deep.equal([]);
    });
  }

  it('reports a tapped note that is cut short', async () => {
    const { player, events } = await runningPlayer();
    player.play({ ...NOTE, pitch: 60, recordedNear: 84, seconds: 4 });
    await latestContext().pass(0.02);
    await latestContext().suspend();
    await until(() => events.length > 0);
    expect(events).to.deep.equal(['interrupted']);
  });

  it('replaces a context frozen by a screen lock within the next gesture', async () => {
    const { player, events } = await runningPlayer();
    await latestContext().freeze();
    document.dispatchEvent(new Event('visibilitychange'));
    await sleep(450);
    player.wake();
    expect(WatchedContext.opened).to.have.length(2);
    await heardUntil(player, 0);
    expect(events).to.deep.equal([]);
  });
});
