import { expect } from 'chai';
import { claimAudioSession } from '../../../src/platform/audio/session.ts';
import { KEYS } from '../../../src/music/pitch.ts';
import type { Beat } from '../../../src/core/sound.ts';
import {
  latestContext,
  sleep,
  until,
  WatchedContext,
  watchContexts,
} from '../../support/live-audio.ts';
import { measureOnsets, measurePeak } from '../../support/measure-audio.ts';
import { heardUntil, loadedPlayer, NOTE, runningPlayer } from './players.ts';

const BLIP = { ...NOTE, seconds: 0.02 };

function stall(ms: number): void {
  const end = performance.now() + ms;
  while (performance.now() < end);
}

describe('playing in real time', () => {
  watchContexts();

  it('loses no note under fast tapping', async () => {
    const { player } = await runningPlayer();
    const context = latestContext();
    const finish = await context.record();
    for (let tap = 0; tap < 60; tap++) {
      player.play({ ...BLIP, pitch: 60 + (tap % 25) });
      await until(() => context.connected.size <= 2);
      await context.pass(0.015);
    }
    const onsets = measureOnsets(await finish(), context.sampleRate, { gapSeconds: 0.01 });
    expect(onsets).to.have.length(60);
  });

  it('keeps no nodes after thousands of notes and cancelled phrases', async () => {
    const { player } = await runningPlayer();
    const long = Array.from({ length: 50 }, (_, n) => ({ at: 1000 + n, sound: NOTE }));
    for (let round = 0; round < 20; round++) {
      for (let tap = 0; tap < 50; tap++) player.play(BLIP);
      player.playPhrase(long);
      await sleep(10);
    }
    player.stop();
    await until(() => latestContext().connected.size === 1);
  });

  it('schedules a long phrase bit by bit, on time, with a part that was muted before it began', async () => {
    const { player } = await runningPlayer();
    const context = latestContext();
    const finish = await context.record();
    // Sixty moments of six sounds each, and then the muted part.
    const beats = Array.from({ length: 400 }, (_, n) => ({
      at: 0.5 + 0.05 * Math.floor(n / 6),
      sound: { ...BLIP, decibels: -12 },
      part: n < 360 ? 'early' : 'late',
    }));
    player.playPhrase(beats);
    player.mutePart('late', true);
    expect(context.sources.length).to.be.below(200);
    await context.pass(4.2);
    const onsets = measureOnsets(await finish(), context.sampleRate, { gapSeconds: 0.01 });
    expect(onsets).to.have.length(60);
    onsets.forEach((onset, n) => expect(onset - onsets[0]).to.be.closeTo(0.05 * n, 0.001));
  });

  it('sets no timer and asks for no frame once it is quiet', async () => {
    const { player } = await runningPlayer();
    player.play(BLIP);
    await heardUntil(player, 0.1);
    await latestContext().pass(0.3);
    await sleep(150);
    const { setTimeout, setInterval, requestAnimationFrame } = window;
    let calls = 0;
    const count = () => ++calls;
    const watched = sleep(400);
    Object.assign(window, { setTimeout: count, setInterval: count, requestAnimationFrame: count });
    await watched;
    Object.assign(window, { setTimeout, setInterval, requestAnimationFrame });
    expect(calls).to.equal(0);
  });

  it('keeps time through a stalled page, then reports every beat in order', async () => {
    const { player, events } = await runningPlayer();
    const context = latestContext();
    const finish = await context.record();
    const beats = [0.3, 0.5, 0.9, 1.4, 2.6].map((at) => ({ at, sound: BLIP }));
    const heard: Beat[] = [];
    player.playPhrase(beats.toReversed(), (beat) => heard.push(beat));
    stall(2200);
    await until(() => heard.length === beats.length);
    await context.pass(0.05);
    const onsets = measureOnsets(await finish(), context.sampleRate);
    beats.forEach(({ at }, n) => expect(onsets[n] - onsets[0]).to.be.closeTo(at - 0.3, 0.001));
    expect(heard).to.deep.equal(beats);
    expect(events).to.deep.equal([]);
  });

  it('reports a beat only once it has left a slow headset', async () => {
    const { player } = await runningPlayer();
    const context = latestContext();
    Object.defineProperty(context, 'outputLatency', { value: 0.275 });
    const askedAt = context.currentTime;
    await heardUntil(player, 0.1);
    expect(context.currentTime - askedAt).to.be.at.least(0.375);
  });

  it('never asks Firefox on Linux for the output latency', async () => {
    const { player } = await runningPlayer();
    let reads = 0;
    Object.defineProperty(latestContext(), 'outputLatency', { get: () => (reads++, 0) });
    Object.defineProperty(navigator, 'userAgent', {
      value: 'Mozilla/5.0 (X11; Linux x86_64; rv:153.0) Gecko/20100101 Firefox/153.0',
      configurable: true,
    });
    await heardUntil(player, 0.1).finally(() => delete navigator.userAgent);
    expect(reads).to.equal(0);
    await heardUntil(player, 0.1);
    expect(reads).to.be.above(0);
  });

  it('lets a listener stop or replace the phrase', async () => {
    const { player } = await runningPlayer();
    const heard: string[] = [];
    const phrase = (name: string) => [1, 2].map((n) => ({ at: 0, name: `${name} ${n}` }));
    player.playPhrase(phrase('first'), (first) => {
      heard.push(first.name);
      player.play(BLIP);
      player.playPhrase(phrase('second'), (second) => {
        heard.push(second.name);
        player.stop();
      });
    });
    await until(() => heard.length >= 2);
    await latestContext().pass(0.2);
    expect(heard).to.deep.equal(['first 1', 'second 1']);
  });

  it('sounds every bar of a slide that began before the context ran', async () => {
    const { player } = await loadedPlayer();
    await player.load(['xylophone']);
    WatchedContext.locked = true;
    for (const pitch of KEYS) player.play({ voice: 'xylophone', pitch });
    expect(latestContext().sources).to.deep.equal([]);
    // The taps are as fresh as this, however busy the machine.
    const now = performance.now();
    performance.now = () => now - 1000;
    WatchedContext.locked = false;
    player.wake();
    await until(() => latestContext().sources.length > 0).finally(() => delete performance.now);
    expect(latestContext().sources).to.have.length(KEYS.length);
  });

  it('keeps a part muted that was muted before the context ran', async () => {
    const { player } = await loadedPlayer();
    player.playPhrase([{ at: 0.4, part: 'tune', sound: NOTE }]);
    player.mutePart('tune', true);
    const finish = await latestContext().record();
    await latestContext().pass(0.7);
    expect(measurePeak(await finish())).to.be.below(1e-4);
  });
});

describe("the device's audio", () => {
  const audioSession = { type: 'auto' };
  const isTaken = () => WatchedContext.opened.some(({ state }) => state !== 'closed');
  const hide = (hidden: boolean) => {
    Object.defineProperty(document, 'hidden', { value: hidden, configurable: true });
    document.dispatchEvent(new Event('visibilitychange'));
  };
  watchContexts();
  beforeEach(() => {
    // Hiding makes the players of earlier tests let go.
    hide(true);
    hide(false);
    Object.assign(navigator, { audioSession: Object.assign(audioSession, { type: 'auto' }) });
  });
  afterEach(() => {
    delete navigator.audioSession;
    delete document.hidden;
  });

  it('is not taken while muted, and a phrase still keeps time', async () => {
    const { player, events } = await loadedPlayer();
    player.muted = true;
    player.wake();
    player.play(NOTE);
    const start = performance.now();
    const heard = [];
    const beats = [0, 0.15, 0.3].map((at) => ({ at, sound: NOTE }));
    player.playPhrase(beats, ({ at }) => heard.push([at, (performance.now() - start) / 1000]));
    await until(() => heard.length === beats.length);
    expect(heard.map(([at]) => at)).to.deep.equal([0, 0.15, 0.3]);
    for (const [at, seconds] of heard) expect(seconds).to.be.at.least(at);
    expect(WatchedContext.opened).to.deep.equal([]);
    expect(audioSession.type).to.equal('auto');
    expect(events).to.deep.equal([]);
  });

  it('is given up on muting, and the rest of a phrase sounds after unmuting', async () => {
    const { player, events } = await runningPlayer();
    expect(audioSession.type).to.equal('playback');
    const heard = [];
    const beats = [0, 0.2, 1000].map((at) => ({ at, sound: BLIP }));
    player.playPhrase(beats, ({ at }) => heard.push(at));
    await until(() => heard.length > 0);
    player.muted = true;
    await until(() => heard.length === 2 && !isTaken());
    expect(audioSession.type).to.equal('auto');

    player.muted = false;
    await until(() => WatchedContext.opened.length === 2 && latestContext().sources.length > 0);
    expect(latestContext().sources).to.have.length(1);
    expect(heard).to.deep.equal([0, 0.2]);
    expect(events).to.deep.equal([]);
  });

  it('is given up while hidden, and taken again by the next sound', async () => {
    const { player, events } = await runningPlayer();
    player.playPhrase([{ at: 1000, sound: NOTE }]);
    hide(true);
    player.play(NOTE);
    await until(() => !isTaken());
    expect(audioSession.type).to.equal('auto');
    expect(events).to.deep.equal(['interrupted']);

    hide(false);
    expect(isTaken()).to.equal(false);
    await heardUntil(player, 0);
    expect(audioSession.type).to.equal('playback');
  });

  it('stays fit for a live microphone while notes play', async () => {
    const release = claimAudioSession('microphone');
    const { player } = await runningPlayer();
    player.play(NOTE);
    expect(audioSession.type).to.equal('play-and-record');
    release();
    expect(audioSession.type).to.equal('playback');
  });
});
