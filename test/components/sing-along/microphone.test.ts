import { expect } from 'chai';
import { microphone } from '../../../src/platform/audio/microphone.ts';
import { claimAudioSession } from '../../../src/platform/audio/session.ts';
import '../../../src/parents/children/microphone-setting.ts';
import { settled } from '../../support/elements.ts';
import { until } from '../../support/live-audio.ts';
import { standInForWakeLock } from '../../support/wake-lock.ts';
import { setHidden } from '../host/hosting.ts';

/** The device's part is played by an oscillator at A4. */
let audio, tracks, volume, offset, refusal, asked;
const NativeContext = AudioContext;
const isLive = () => tracks.some(({ readyState }) => readyState === 'live');

beforeEach(() => {
  [audio, tracks, volume, offset, refusal] = [new AudioContext(), [], 0.1, 0, undefined];
  navigator.mediaDevices.getUserMedia = async (constraints) => {
    asked = constraints;
    if (refusal) throw new DOMException('No', refusal);
    const [tone, device] = [new OscillatorNode(audio), audio.createMediaStreamDestination()];
    tone.connect(new GainNode(audio, { gain: volume })).connect(device);
    tone.start();
    const bias = new ConstantSourceNode(audio, { offset });
    bias.connect(device);
    bias.start();
    tracks.push(...device.stream.getTracks());
    return device.stream;
  };
});

afterEach(() => {
  document.body.replaceChildren();
  microphone.close();
  window.AudioContext = NativeContext;
  delete navigator.mediaDevices.getUserMedia;
  delete navigator.audioSession;
  delete navigator.wakeLock;
  return audio.close();
});

describe('the microphone', () => {
  for (const sampleRate of [16_000, 44_100, 48_000])
    it(`finds a note on a device that runs at ${sampleRate} Hz`, async () => {
      window.AudioContext = class extends NativeContext {
        constructor() {
          super({ sampleRate });
        }
      };
      await microphone.open();
      await until(() => Math.abs(microphone.read().pitch - 69) < 0.02);
      expect(Object.values(asked.audio)).to.eql([false, false, false]);
    });

  it('keeps iOS recording while the model plays, and gives playback back afterwards', async () => {
    navigator.audioSession = { type: 'auto' };
    const opening = microphone.open();
    const stopPlaying = claimAudioSession('playback');
    expect(navigator.audioSession.type).to.equal('play-and-record');
    await opening;
    microphone.close();
    expect(navigator.audioSession.type).to.equal('playback');

    refusal = 'NotAllowedError';
    await microphone.open();
    expect(navigator.audioSession.type).to.equal('playback');
    stopPlaying();
  });

  it('asks the browser before `ask` returns, and opens later with that one answer', async () => {
    microphone.ask();
    expect(tracks.length).to.equal(1);
    // A screen that is loading closes the microphone, which must not waste the tap.
    microphone.close();
    refusal = 'NotAllowedError';
    await microphone.open();
    expect([microphone.state, tracks.length, isLive()]).to.eql(['open', 1, true]);
  });

  it('lets go of a device that was asked for and never opened', async () => {
    const { setTimeout } = window;
    window.setTimeout = (then, ms) => setTimeout(then, ms / 100);
    microphone.ask();
    await until(() => tracks.length === 1 && !isLive());
    window.setTimeout = setTimeout;
  });

  it('keeps the screen awake while it is open', async () => {
    const locks = standInForWakeLock();
    await microphone.open();
    await until(() => locks.size === 1);
    microphone.close();
    await until(() => locks.size === 0);
  });

  it('lets go of a device that is granted only after it was closed', async () => {
    const opening = microphone.open();
    microphone.close();
    await opening;
    expect([tracks.length, isLive(), microphone.state]).to.eql([1, false, 'closed']);
  });
});

describe('the parents’ switch', () => {
  async function mount() {
    const element = document.createElement('microphone-setting');
    const show = (device) => (element.family = { device, actions: { changeDevice: show } });
    show({ microphoneFor: ['sibling'] });
    document.body.append(
      Object.assign(element, { child: { id: 'child', profileIds: ['child'] }, microphone }),
    );
    await settled(element);
    const find = (selector) => element.shadowRoot.querySelector(selector);
    return { element, find, allowed: () => element.family.device.microphoneFor };
  }

  it('is off at first, and asks the browser only when it is turned on for this child', async () => {
    const { find, allowed } = await mount();
    expect([find('[role=switch]').ariaChecked, tracks]).to.eql(['false', []]);
    find('[role=switch]').click();
    await until(() => find('meter')?.value > 0.5);
    expect(allowed()).to.eql(['sibling', 'child']);
    find('[role=switch]').click();
    expect([allowed(), isLive()]).to.eql([['sibling'], false]);
  });

  it('closes the microphone on Stop, when the page is hidden and when the parent leaves', async () => {
    const { element, find } = await mount();
    find('[role=switch]').click();
    for (const stop of [
      () => find('.button').click(),
      () => (setHidden(true), setHidden(false)),
      () => element.remove(),
    ]) {
      await until(() => find('meter'));
      stop();
      expect(isLive()).to.equal(false);
      if (!element.isConnected) return;
      await until(() => !find('meter'));
      find('.button').click();
    }
  });

  const says = (find, words) => until(() => find('[role=alert]')?.textContent.includes(words));

  for (const [name, words] of [
    ['NotAllowedError', 'was refused'],
    ['NotFoundError', 'No microphone'],
  ])
    it(`goes off again and says "${words}" after ${name}`, async () => {
      const { find, allowed } = await mount();
      refusal = name;
      find('[role=switch]').click();
      await says(find, words);
      expect([allowed(), find('[role=switch]').ariaChecked]).to.eql([['sibling'], 'false']);

      refusal = undefined;
      find('[role=switch]').click();
      await until(() => find('meter'));
      expect([allowed(), find('[role=alert]')]).to.eql([['sibling', 'child'], null]);
    });

  it('leaves the meter empty for a faint sound on a DC offset', async () => {
    const { find } = await mount();
    [volume, offset] = [0.0005, 0.02];
    find('[role=switch]').click();
    await until(() => Math.abs(microphone.read().decibels + 69) < 3);
    await until(() => find('meter')?.value === 0);
  });

  it('says that a microphone with nothing but a DC offset is silent', async () => {
    const { find } = await mount();
    [volume, offset] = [0, 0.02];
    // The checks for silence come a hundred times as fast.
    const { setInterval } = window;
    window.setInterval = (check, ms) => setInterval(check, ms / 100);
    find('[role=switch]').click();
    await says(find, 'is silent');
    window.setInterval = setInterval;
    expect(isLive()).to.equal(false);
  });
});
