import { BLUSH, INK, PINK, SHADE, WHITE } from '../../../ui/paints.ts';
import { at, both, dot, group, line, oval, shape, type Part } from '../../../ui/parts.ts';

export type Mood = 'calm' | 'blink' | 'effort' | 'worry' | 'ouch' | 'cheer';

export const shadow = (width: number): Part => oval(0, 0, width, 6, SHADE);

/** An open eye on the origin. `gaze` runs from -1, to the left, to 1. */
export const eye = (radius: number, gaze: number, pupil = radius * 0.58): Part =>
  group(
    oval(0, 0, radius, radius * 1.1, WHITE),
    at(
      { x: gaze * (radius - pupil) * 0.8 },
      dot(0, 0, pupil, INK),
      dot(-pupil * 0.3, -pupil * 0.4, pupil * 0.34, WHITE),
    ),
  );

const openEyes = group(at({ x: -8 }, eye(6.4, 0.8)), at({ x: 8 }, eye(6.4, 0.8)));
const squeezedEyes = both(line('M12-4 5 0l7 3', INK, 2.4));
const smile = line('M-4 9q4 4.5 8 0', INK, 2.2);

const FEATURES: Record<Mood, Part> = {
  calm: group(openEyes, smile),
  blink: group(both(line('M4 0q4 4 8 0', INK, 2.4)), smile),
  effort: group(squeezedEyes, both(dot(14, 8, 6, BLUSH)), dot(0, 10, 2.2, INK)),
  worry: group(
    openEyes,
    both(line('M4-11 13-8', INK, 2.2)),
    line('M-5 12q2.5-3 5 0t5 0', INK, 2.2),
  ),
  ouch: group(squeezedEyes, oval(0, 11, 4, 4.5, INK)),
  cheer: group(
    both(line('M4 1q4-6 8 0', INK, 2.4)),
    shape('M-7 6H7A7 8 0 0 1-7 6', INK),
    oval(0, 11.5, 3.6, 2.2, PINK),
  ),
};

/** A plant's face, about 36 units wide, with its eyes level with the origin. */
export const face = (mood: Mood): Part => group(both(oval(14, 8, 4, 2.8, BLUSH)), FEATURES[mood]);
