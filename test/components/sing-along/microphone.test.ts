import { expect } from 'chai';
import { microphone } from '../../../src/platform/audio/microphone.ts';
import { claimAudioSession } from '../../../src/platform/audio/session.ts';
import '../../../src/parents/children/microphone-setting.ts';
import { settled } from '../../support/elements.ts';
import { until } from '../../support/live-audio.ts';
import { setHidden } from '../host/hosting.ts';

/** The device's part is played by an oscillator at A4. */
let audio, tracks, volume, refusal, asked;
const NativeContext = AudioContext;
const isLive = () => tracks.some(({ readyState }) => readyState === 'live');

beforeEach(() => {
  [audio, tracks, volume, refusal] = [new AudioContext(), [], 0.1, undefined];
  navigator.mediaDevices.getUserMedia = async (constraints) => {
    asked = constraints;
    if (refusal) throw new DOMException('No', refusal);
    const [tone, device] = [new OscillatorNode(audio), audio.createMediaStreamDestination()];
    tone.connect(new GainNode(audio, { gain: volume })).connect(device);
    tone.start();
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
    document.body.append(Object.assign(element, { child: { id: 'child' }, microphone }));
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

  it('says that the microphone was refused, and then that it is silent', async () => {
    const { find } = await mount();
    const says = (words) => until(() => find('[role=alert]')?.textContent.includes(words));
    refusal = 'NotAllowedError';
    find('[role=switch]').click();
    await says('was refused');

    [refusal, volume] = [undefined, 0];
    // The checks for silence come a hundred times as fast.
    const { setInterval } = window;
    window.setInterval = (check, ms) => setInterval(check, ms / 100);
    find('.button').click();
    await says('is silent');
    window.setInterval = setInterval;
    expect(isLive()).to.equal(false);
  });
});
