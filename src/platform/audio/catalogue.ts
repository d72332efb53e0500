// Which recordings exist. The script that builds them reads this too.
import type { Instrument, Sound, Voice } from '../../core/sound.ts';

/** The xylophone's are synthesised on the device. The rest are files. */
export type RecordedInstrument = Exclude<Instrument, 'xylophone'>;

export const RECORDED_PITCHES: Record<Instrument, readonly number[]> = {
  trumpet: [60, 63, 65, 67, 70, 74, 77, 81, 84],
  piano: [48, 54, 60, 63, 66, 69, 72, 75, 78, 81, 84],
  flute: [60, 64, 69, 72, 76, 81, 84],
  harp: [48, 55, 59, 62, 65, 69, 72, 76, 79, 83, 86],
  xylophone: [60, 65, 70, 75, 80, 85],
};

export const STRINGS: readonly Voice[] = ['piano', 'harp'];

export const noteName = (instrument: Instrument, pitch: number): string => `${instrument}-${pitch}`;

const isInstrument = (voice: Voice): voice is Instrument => voice in RECORDED_PITCHES;

export const fileOf = (name: string): string => `${name}.mp3`;

/** The names of a voice's recordings that must be fetched. */
export function fetchedFor(voice: Voice): string[] {
  if (voice === 'xylophone') return [];
  return isInstrument(voice)
    ? RECORDED_PITCHES[voice].map((pitch) => noteName(voice, pitch))
    : [voice];
}

export const filesOf = (voice: Voice): string[] => fetchedFor(voice).map(fileOf);

/** The recording that plays a sound, and how many semitones it must be raised as it starts. */
export function sourceOf(sound: Sound): { name: string; semitones: number } {
  if (!('pitch' in sound)) return { name: sound.voice, semitones: sound.semitones ?? 0 };
  const wanted = sound.recordedNear ?? (sound.pitch + (sound.glideTo ?? sound.pitch)) / 2;
  // A tie goes to the higher recording, which is slowed down and so cannot run out.
  const recorded = RECORDED_PITCHES[sound.voice].reduce((nearest, pitch) =>
    Math.abs(pitch - wanted) <= Math.abs(nearest - wanted) ? pitch : nearest,
  );
  return { name: noteName(sound.voice, recorded), semitones: sound.pitch - recorded };
}
