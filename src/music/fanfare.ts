import type { Cue } from '../core/game-rules.ts';
import type { Beat, Voice } from '../core/sound.ts';

export const FANFARE_VOICES: readonly Voice[] = ['trumpet', 'snare', 'bass-drum', 'cymbal'];

const trumpet = (at: number, pitch: number, seconds: number, decibels = -2): Beat => ({
  at,
  sound: { voice: 'trumpet', pitch, seconds, decibels },
});

/** A bugle call up the chord of C major, with two more trumpets and the drums on its last note. */
export const FANFARE: Cue = {
  phrase: [
    trumpet(0, 67, 0.12),
    trumpet(0.13, 67, 0.12),
    trumpet(0.26, 67, 0.12),
    trumpet(0.39, 72, 0.36),
    { at: 0.39, sound: { voice: 'snare', decibels: -9 } },
    trumpet(0.78, 76, 0.24),
    trumpet(1.04, 72, 0.12),
    trumpet(1.17, 79, 1, -3),
    trumpet(1.17, 76, 1, -10),
    trumpet(1.17, 72, 1, -10),
    { at: 1.17, sound: { voice: 'bass-drum', decibels: -8 } },
    { at: 1.17, sound: { voice: 'cymbal', decibels: -10 } },
  ],
};
