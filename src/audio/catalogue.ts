// Which recordings exist. The script that builds them reads this too.
import type { Drum, Instrument, Sound, Voice } from '../core/sound.ts';

export const RECORDED_PITCHES: Record<Instrument, readonly number[]> = {
  trumpet: [60, 63, 65, 67, 70, 74, 77, 81, 84],
  piano: [60, 63, 66, 69, 72, 75, 78, 81, 84],
  flute: [60, 64, 69, 72, 76, 81, 84],
  harp: [59, 62, 65, 69, 72, 76, 79, 83, 86],
};

export const noteFile = (instrument: Instrument, pitch: number): string =>
  `${instrument}-${pitch}.mp3`;

export const drumFile = (drum: Drum): string => `${drum}.mp3`;

const isInstrument = (voice: Voice): voice is Instrument => voice in RECORDED_PITCHES;

export function filesOf(voice: Voice): string[] {
  return isInstrument(voice)
    ? RECORDED_PITCHES[voice].map((pitch) => noteFile(voice, pitch))
    : [drumFile(voice)];
}

/** The recording that plays a sound, and how many semitones it must be raised. */
export function sourceOf(sound: Sound): { file: string; semitones: number } {
  if (!('pitch' in sound)) return { file: drumFile(sound.voice), semitones: sound.semitones ?? 0 };
  const wanted = sound.recordedNear ?? sound.pitch;
  // A tie goes to the higher recording, which is slowed down and so cannot run out.
  const recorded = RECORDED_PITCHES[sound.voice].reduce((nearest, pitch) =>
    Math.abs(pitch - wanted) <= Math.abs(nearest - wanted) ? pitch : nearest,
  );
  return { file: noteFile(sound.voice, recorded), semitones: sound.pitch - recorded };
}
