import { store, stored } from './app.ts';
import { openParents } from './parents.ts';

export const microphoneSwitch = (page) => page.getByRole('switch', { name: 'Microphone' });

export async function allowMicrophone(page) {
  await openParents(page, 'Children');
  await microphoneSwitch(page).click();
}

/** The same for the first child without the visit to the parents' area. The page must be at home. */
export async function consentToMicrophone(page) {
  await page.getByRole('button', { name: /^Who is playing/ }).waitFor();
  const [child] = await stored(page, 'children');
  await store(page, 'device', [[child.id]], 'microphoneFor');
  await page.reload();
  await page.getByRole('link', { name: 'Sing Along' }).waitFor();
}

/** Runs in the page. `voice.sing(pitch)` is a singer in a quiet room, and null is silence. */
export function standInForMicrophone() {
  let audio, tone, volume, outlet;
  window.voice = {
    sing(pitch) {
      if (pitch !== null) tone.frequency.value = 440 * 2 ** ((pitch - 69) / 12);
      volume.gain.value = pitch === null ? 1e-4 : 0.2;
    },
  };
  // WebKit forgets what is set on `navigator.mediaDevices` itself when it collects garbage.
  MediaDevices.prototype.getUserMedia = async () => {
    if (!audio) {
      audio = new AudioContext();
      tone = new OscillatorNode(audio, { type: 'sawtooth' });
      volume = tone.connect(new GainNode(audio, { gain: 1e-4 }));
      tone.start();
    }
    outlet ??= volume.connect(audio.createMediaStreamDestination());
    return outlet.stream.clone();
  };
}

/** tsx wraps named functions in a helper that a page lacks. */
export const giveVoice = (context) =>
  context.addInitScript(`window.__name = (named) => named; (${standInForMicrophone})()`);

export const sing = (page, pitch) => page.evaluate((note) => window.voice.sing(note), pitch);

export const yourTurn = (page) => page.getByText('Your turn');

export const notesAsked = (page) =>
  page
    .locator('sing-along')
    .evaluate(({ state }) => state.tunes[state.tune].notes.map(({ pitch }) => pitch));
