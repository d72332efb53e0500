import { expect } from 'chai';
import { PRAISE, quietly, SAY_TASK } from '../../../src/core/game-rules.ts';
import { descendants } from '../../../src/ui/descendants.ts';
import { signal } from '../../../src/ui/events.ts';
import { sleep } from '../../support/live-audio.ts';
import { standInForSpeech } from '../../support/speech.js';
import { eventually, openTab, setHidden, tapping } from './hosting.ts';

const TASK = 'Tap it.';
const QUESTION = { phrase: [{ at: 0 }] };

/** It puts a question whenever play begins, and praises every tap. */
const asking = (changes) =>
  tapping({
    nextOptions: () => ({ goal: 99 }),
    step(state, { type }) {
      if (type === 'resume') return { state, cues: [QUESTION] };
      if (type === 'tap') return { state: { ...state, taps: state.taps + 1 }, cues: [PRAISE] };
      return quietly(state);
    },
    ...changes,
  });

/** `overheard` has what the voice was saying as each question began. */
async function begin(settings, { rules = asking(), child = {}, device = {}, ...setup } = {}) {
  const speech = standInForSpeech(settings);
  const tab = await openTab(rules, { view: { words: () => TASK }, ...setup });
  const { actions } = tab.household.family;
  actions.change(tab.childId, { name: 'Maya', ...child });
  actions.changeDevice({ microphoneFor: [tab.childId], ...device });
  const overheard = [];
  tab.player.playPhrase = (beats) => beats.length > 0 && overheard.push(speech.sounding ?? null);
  await tab.open().press('Play');
  await eventually(tab.taps, 'Taps 0');
  return { tab, speech, overheard, texts: () => speech.lines.map(({ text }) => text) };
}

const bornAgo = (years) => new Date().getFullYear() - years;

describe('the spoken guide', () => {
  afterEach(() => delete window.speechSynthesis);

  it('says the task once, in a local voice of the language, and the question follows', async () => {
    const rules = asking({ step: (state) => ({ state, cues: [SAY_TASK, QUESTION] }) });
    const { tab, speech, overheard } = await begin({}, { rules });
    await eventually(() => overheard, [null]);
    expect(speech.lines).to.eql([{ text: TASK, voice: 'Sam', lang: 'en-US' }]);
    expect(speech.cancels).to.equal(undefined);
    expect(tab.text('[aria-live]')).not.to.contain(TASK);
  });

  for (const fault of ['slow', 'endless', 'error'])
    it(`goes on without a voice that is ${fault}, which is never heard over the notes`, async () => {
      const { speech, overheard } = await begin({ fault });
      await eventually(() => overheard, [null]);
      expect(speech.cancels).to.equal(fault === 'error' ? undefined : 1);
    });

  for (const [why, settings, setup] of [
    ['with no voice', { voices: [] }],
    ['with only a remote voice', { voices: [{ lang: 'en-US', localService: false }] }],
    ['for an eight-year-old', {}, { child: { birthYear: bornAgo(8) } }],
    ['when it is switched off', {}, { child: { birthYear: bornAgo(4), spokenGuide: 'off' } }],
    ['when muted', {}, { device: { muted: true } }],
  ])
    it(`is silent ${why}, and the question comes at once`, async () => {
      const { speech, overheard } = await begin(settings, setup);
      expect([speech.lines, overheard]).to.eql([[], [null]]);
    });

  for (const child of [{ birthYear: bornAgo(7) }, { birthYear: bornAgo(10), spokenGuide: 'on' }])
    it(`speaks in the parent’s voice to ${JSON.stringify(child)}`, async () => {
      const { speech } = await begin({}, { child, device: { guideVoice: 'Kate' } });
      expect(speech.lines).to.eql([{ text: TASK, voice: 'Kate', lang: 'en-GB' }]);
    });

  for (const [what, interrupt] of [
    ['a tap', () => dispatchEvent(new Event('pointerdown'))],
    ['a key', () => dispatchEvent(new Event('keydown'))],
    ['mute', (tab) => tab.household.changeDevice({ muted: true })],
    ['a pause', (tab) => tab.press('Pause')],
    ['hiding the page', () => setHidden(true)],
    ['leaving', (tab) => tab.leave()],
  ])
    it(`is cut short by ${what}`, async () => {
      // With no question to come, nothing else would stop this voice.
      const { tab, speech } = await begin({ fault: 'endless' }, { rules: tapping() });
      await eventually(() => speech.sounding, TASK);
      await interrupt(tab);
      await eventually(() => speech.sounding, undefined);
    });

  it('praises some answers, in varied words', async () => {
    const { tab, texts } = await begin();
    await tab.press(...Array(14).fill('Tap'));
    expect(texts().slice(1)).to.have.length(4);
    expect(new Set(texts()).size).to.equal(5);
  });

  it('reminds a child who has stopped once, and then puts the question afresh', async () => {
    const { tab, overheard, texts } = await begin();
    const stop = () =>
      signal(
        descendants(tab.host).find((each) => each.matches('helping-hand')),
        'stopped',
      );
    await eventually(() => overheard, [null]);
    stop();
    await eventually(() => overheard, [null, null]);
    stop();
    expect(texts()).to.eql([TASK, TASK]);
  });

  it('is over before the microphone is read', async () => {
    const heard = [];
    const microphone = {
      state: 'open',
      ...Object.fromEntries(['ask', 'close', 'subscribe'].map((name) => [name, () => {}])),
      open: async () => undefined,
      read: () => void heard.push(window.speechSynthesis.sounding),
    };
    const listening = { waitsOnTime: () => true, listens: () => true, step: quietly };
    const { speech } = await begin({ fault: 'endless' }, { rules: asking(listening), microphone });
    await eventually(() => heard.length > 0, true);
    await sleep(50);
    expect(speech.lines).to.have.length(1);
    expect(heard.filter(Boolean)).to.eql([]);
  });
});
