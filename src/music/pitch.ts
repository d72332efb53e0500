// A pitch is a MIDI note number: one step is a semitone, and fractions are allowed.

export const MIDDLE_C = 60;
export const HIGH_C = 84;
export const OCTAVE = 12;
export const CENTS_PER_SEMITONE = 100;

const WHITE_KEYS = [0, 2, 4, 5, 7, 9, 11];

export const isWhiteKey = (pitch: number): boolean => WHITE_KEYS.includes(pitch % OCTAVE);

/** Every key that the games use, from C4 to C6. */
export const KEYS: readonly number[] = Array.from(
  { length: HIGH_C - MIDDLE_C + 1 },
  (_, index) => MIDDLE_C + index,
);

const CONCERT_A = { pitch: 69, hertz: 440 };

export const hertzOf = (pitch: number): number =>
  CONCERT_A.hertz * 2 ** ((pitch - CONCERT_A.pitch) / OCTAVE);

export const pitchOf = (hertz: number): number =>
  CONCERT_A.pitch + OCTAVE * Math.log2(hertz / CONCERT_A.hertz);
