import type { Cue, CuedBeat } from '../../../core/game-rules.ts';
import type { Sound, Voice } from '../../../core/sound.ts';
import type { SingAction } from './state.ts';
import type { Task } from './steps.ts';
import { secondsOf, type Tune } from './tunes.ts';

export const VOICES: readonly Voice[] = ['flute', 'harp', 'roll'];

const FIRST_NOTE_AT = 0.5;
/** Parts two notes, so that a repeated one is heard twice. */
const BREATH_SECONDS = 0.04;

/** Unpitched, like wings. A wireless headset swallows the first sound after a silence. */
const FLUTTER: Sound = { voice: 'roll', seconds: 0.2, decibels: -16 };

function notesOf(tune: Tune, task: Task): CuedBeat<SingAction>[] {
  let next = FIRST_NOTE_AT;
  const beats = tune.notes.map(({ pitch, seconds }, note): CuedBeat<SingAction> => {
    const at = next;
    next += seconds;
    const sound: Sound = { voice: 'flute', pitch, seconds: seconds - BREATH_SECONDS };
    return { at, sound, action: { type: 'sounding', note } };
  });
  const [from, to] = tune.notes;
  if (task.kind !== 'swoop' || !from || !to) return beats;
  const sound: Sound = {
    voice: 'flute',
    pitch: from.pitch,
    glideTo: to.pitch,
    seconds: secondsOf(tune),
  };
  return [{ at: FIRST_NOTE_AT, sound, action: { type: 'sounding', note: 0 } }];
}

/** What the child is to sing. */
export const model = (tune: Tune, task: Task): Cue<SingAction> => ({
  phrase: [
    { at: 0, sound: FLUTTER },
    ...notesOf(tune, task),
    { at: FIRST_NOTE_AT + secondsOf(tune), action: { type: 'model-ended' } },
  ],
});

/** Up the major chord of the note that was sung, so that the cheer is in the child's own key. */
export const cheer = ({ notes }: Tune): Cue[] =>
  [0, 4, 7, 12].map((semitones, index) => ({
    voice: 'harp',
    pitch: (notes.at(-1)?.pitch ?? 0) + semitones,
    delay: index * 0.09,
    seconds: 0.6,
    decibels: -4,
  }));
