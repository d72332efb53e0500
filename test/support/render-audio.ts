// Renders sound offline, in the browser, through the same Tone graph that the player uses.
import { Mixer } from '../../src/platform/audio/mixer.ts';
import { Recordings } from '../../src/platform/audio/recordings.ts';
import { DRUMS, INSTRUMENTS, type Beat, type Sound } from '../../src/core/sound.ts';
import { excerpt } from './measure-audio.ts';

export const NOTES_URL = new URL('../../public/notes/', import.meta.url);
export const RENDER_RATE = 48_000;

const recordings = new Recordings(NOTES_URL);

/** Something done to the mixer at a time, which is rounded up to a block of 128 samples. */
export type Step = readonly [at: number, act: (mixer: Mixer) => void];

export async function render(
  seconds: number,
  steps: readonly Step[],
  sampleRate = RENDER_RATE,
): Promise<Float32Array> {
  await recordings.load([...INSTRUMENTS, ...DRUMS]);
  const audio = new OfflineAudioContext(1, Math.ceil(seconds * sampleRate), sampleRate);
  const mixer = new Mixer(audio, recordings);
  const acted = steps.map(([at, act]) =>
    audio.suspend(at).then(() => {
      act(mixer);
      return audio.resume();
    }),
  );
  const [rendered] = await Promise.all([audio.startRendering(), ...acted]);
  return rendered.getChannelData(0);
}

/** One sound, as a tap plays it. */
export function renderSound(sound: Sound, sampleRate = RENDER_RATE): Promise<Float32Array> {
  return render(1.3, [[0, (mixer) => mixer.play(sound)]], sampleRate);
}

/** A phrase, from its start until 1.5 s after its last beat. */
export async function renderPhrase(
  beats: readonly Beat[],
  sampleRate = RENDER_RATE,
): Promise<Float32Array> {
  const seconds = Math.max(...beats.map(({ at }) => at)) + 1.5;
  let origin = 0;
  const start: Step = [0, (mixer) => (origin = mixer.playPhrase(beats))];
  const samples = await render(seconds + 0.5, [start], sampleRate);
  return excerpt(samples, sampleRate, origin, origin + seconds);
}
