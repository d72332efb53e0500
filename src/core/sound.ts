export const INSTRUMENTS = ['trumpet', 'piano', 'flute', 'harp', 'xylophone'] as const;
export type Instrument = (typeof INSTRUMENTS)[number];

export const DRUMS = ['bass-drum', 'snare', 'roll', 'cymbal', 'triangle', 'woodblock'] as const;
export type Drum = (typeof DRUMS)[number];

export type Voice = Instrument | Drum;

/** How long a note lasts unless it says otherwise, its fade included. A xylophone bar rings out. */
export const NOTE_SECONDS = 0.8;

interface Shaping {
  /** The length, its fade included. Flute and trumpet hold a note of any length steady. */
  readonly seconds?: number;
  /** Level relative to the voice's usual one. */
  readonly decibels?: number;
  /** Seconds to wait first. A few delayed sounds make a jingle that replaces no phrase. */
  readonly delay?: number;
}

export interface Note extends Shaping {
  readonly voice: Instrument;
  /** MIDI note number: 60 is middle C, and 0.01 is a cent. */
  readonly pitch: number;
  /**
   * Play the recording nearest this pitch, not the one nearest `pitch`. Notes that share it
   * share a timbre, so that only their pitch tells them apart.
   */
  readonly recordedNear?: number;
  /** Slides evenly from `pitch` to this one, which it reaches as the note ends. */
  readonly glideTo?: number;
}

export interface Hit extends Shaping {
  readonly voice: Drum;
  /** Repitches the recording. */
  readonly semitones?: number;
}

export type Sound = Note | Hit;

/** A moment in a phrase, `at` seconds after its start. One with no sound only marks the time. */
export interface Beat {
  readonly at: number;
  readonly sound?: Sound;
  /** The beats of one part can be muted together. */
  readonly part?: string;
}
