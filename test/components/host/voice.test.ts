import { expect } from 'chai';
import { microphone } from '../../../src/platform/audio/microphone.ts';
import { quietly } from '../../../src/core/game-rules.ts';
import { eventually, openTab, setHidden, tapping } from './hosting.ts';

/** The device's part is played by an oscillator at A4. The microphone service is the real one. */
let tracks, refusal, audio;

async function singingTab({ isAllowed = true } = {}) {
  const heard = [];
  const { step } = tapping();
  const rules = tapping({
    needs: () => ({ microphone: true }),
    waitsOnTime: ({ taps }) => taps < 3,
    listens: ({ taps }) => taps === 1,
    toSave: (state) => ({ ...state, pitch: null }),
    step(state, action) {
      if (action.type !== 'tick') return step(state, action);
      heard.push(action.reading?.pitch);
      return quietly({ ...state, pitch: action.reading?.pitch ?? null });
    },
  });
  const tab = await openTab(rules, { microphone, entry: { needsMicrophone: true } });
  if (isAllowed) tab.household.changeDevice({ microphoneFor: [tab.childId] });
  return Object.assign(tab.open(), { heard });
}

const liveTracks = () => tracks.filter(({ readyState }) => readyState === 'live').length;
const picture = (tab) => tab.text('.microphone');

describe('a game for the voice', () => {
  beforeEach(() => {
    [tracks, refusal, audio] = [[], undefined, new AudioContext()];
    navigator.mediaDevices.getUserMedia = async () => {
      if (refusal) throw new DOMException('No', refusal);
      const [voice, device] = [new OscillatorNode(audio), audio.createMediaStreamDestination()];
      voice.connect(new GainNode(audio, { gain: 0.3 })).connect(device);
      voice.start();
      tracks.push(...device.stream.getTracks());
      return device.stream;
    };
  });

  afterEach(() => {
    delete navigator.mediaDevices.getUserMedia;
    return audio.close();
  });

  it('asks for a grown-up until the microphone is allowed for this child', async () => {
    const tab = await singingTab({ isAllowed: false });
    await eventually(tab.dialog, 'Ask a grown-up');
    tab.household.changeDevice({ microphoneFor: [tab.childId] });
    await tab.press('Play');
    await eventually(liveTracks, 1);
    tab.household.changeDevice({ microphoneFor: ['a sibling'] });
    await eventually(() => [tab.dialog(), liveTracks()], ['Ask a grown-up', 0]);
  });

  it('has the microphone, and shows it, only while it is on screen and unpaused', async () => {
    const tab = await singingTab();
    await eventually(() => tab.buttons().includes('Play'), true);
    expect(tracks).to.eql([]);
    await tab.press('Play');
    for (const stop of [
      () => tab.press('Pause'),
      () => (setHidden(true), setHidden(false)),
      () => tab.open(),
    ]) {
      await eventually(() => [picture(tab), liveTracks()], ['The microphone is on', 1]);
      await stop();
      expect(liveTracks()).to.equal(0);
      await eventually(() => [tab.dialog(), picture(tab)], ['Paused', '']);
      await tab.press('Continue');
    }
    await eventually(() => picture(tab), 'The microphone is on');
    await tab.press('Tap', 'Tap', 'Tap');
    expect(liveTracks()).to.equal(0);
  });

  it('gets the pitch with each tick while it listens, and saves neither it nor each tick', async () => {
    const tab = await singingTab();
    await tab.press('Play');
    await eventually(() => tab.heard.length > 0, true);
    expect(new Set(tab.heard)).to.eql(new Set([undefined]));
    await tab.press('Tap');

    let saves = 0;
    const { saveGame } = tab.records;
    tab.records.saveGame = (saved) => (saves++, saveGame.call(tab.records, saved));
    const began = performance.now();
    await eventually(() => tab.heard.filter((pitch) => Math.round(pitch) === 69).length > 30, true);
    expect(saves).to.be.at.most(1 + (performance.now() - began) / 1000);
    await tab.press('Pause');
    expect((await tab.records.savedGame('tapping')).state.pitch).to.equal(null);
  });

  for (const [name, words] of [
    ['NotAllowedError', 'was refused'],
    ['NotFoundError', 'No microphone'],
    ['NotReadableError', 'is busy'],
  ])
    it(`waits, with nothing played, and says "${words}" after ${name}`, async () => {
      const tab = await singingTab();
      refusal = name;
      await tab.press('Play');
      await eventually(tab.dialog, 'Paused');
      expect(tab.text('[role=alert]')).to.contain(words);
      expect([tab.heard, await tab.plays()]).to.eql([[], []]);
      const isOn = () => tab.household.family.device.microphoneFor.includes(tab.childId);
      expect(isOn()).to.equal(name !== 'NotAllowedError');
      refusal = undefined;
      await tab.press('Continue');
      await eventually(
        () => [picture(tab), tab.text('[role=alert]')],
        ['The microphone is on', ''],
      );
      expect(isOn()).to.equal(true);
    });

  it('pauses when the microphone is unplugged in play', async () => {
    const tab = await singingTab();
    await tab.press('Play');
    await eventually(() => picture(tab), 'The microphone is on');
    await tab.press('Tap');
    tracks[0].dispatchEvent(new Event('ended'));
    await eventually(tab.dialog, 'Paused');
    expect(tab.text('[role=alert]')).to.contain('unplugged');
    expect(await tab.plays()).to.eql([]);
  });
});
