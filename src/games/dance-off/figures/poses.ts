import type { Move } from '../rules/patterns.ts';

export type Point = readonly [x: number, y: number];
/** Degrees outward from hanging straight down: the upper part, then the lower part from that. */
export type Limb = readonly [upper: number, lower: number];
export type Mood = 'smile' | 'sing' | 'glee' | 'oops';

/** The floor is y = 0. Pairs are the screen's left, then its right. */
export interface Pose {
  readonly hip: Point;
  readonly arms: readonly [Limb, Limb];
  /** Where the ankles go. The knees bend to suit. */
  readonly feet: readonly [Point, Point];
  readonly mood: Mood;
  /** Degrees clockwise: of the trunk, of the head, and of the whole figure about its hip. */
  readonly lean?: number;
  readonly tilt?: number;
  readonly spin?: number;
  /** Where the eyes look. */
  readonly gaze?: Point;
}

export type PoseName = Move | 'rest' | 'cheer' | 'clap' | 'slip';

// prettier-ignore
/** Moves 1 to 4 go left, up, right and down, as player 2's arrow keys do. */
export const POSES: Record<PoseName, Pose> = {
  rest: { hip: [0, -46], arms: [[20, -12], [20, -12]], feet: [[-12, -7], [12, -7]], mood: 'smile' },
  1: { hip: [-5, -37], arms: [[106, 0], [52, -104]], feet: [[-22, -7], [28, -7]], mood: 'smile',
       lean: -13, tilt: -4, gaze: [-4, 0] },
  2: { hip: [0, -62], arms: [[134, 14], [134, 14]], feet: [[-9, -22], [9, -22]], mood: 'sing',
       gaze: [0, -3] },
  3: { hip: [2, -46], arms: [[84, 34], [122, 0]], feet: [[-36, -27], [7, -7]], mood: 'smile',
       lean: 19, tilt: 2, gaze: [4, 0] },
  4: { hip: [0, -20], arms: [[48, -26], [48, -26]], feet: [[-19, -7], [19, -7]], mood: 'sing',
       gaze: [0, 3] },
  5: { hip: [0, -29], arms: [[88, 78], [88, 78]], feet: [[-45, -12], [45, -12]], mood: 'glee' },
  6: { hip: [0, -78], arms: [[112, 62], [112, 62]], feet: [[-30, -46], [30, -46]], mood: 'glee',
       spin: 180 },
  cheer: { hip: [0, -50], arms: [[112, 40], [126, 6]], feet: [[-12, -11], [22, -24]], mood: 'glee',
           tilt: 6 },
  clap: { hip: [0, -45], arms: [[38, -158], [38, -158]], feet: [[-12, -7], [12, -7]], mood: 'glee',
          tilt: -6 },
  slip: { hip: [2, -42], arms: [[70, 55], [105, -40]], feet: [[-8, -7], [36, -32]], mood: 'oops',
          lean: -16, tilt: -10 },
};

export const THIGH = 20;
export const HIP_HALF_WIDTH = 7;

const degrees = (radians: number): number => (radians * 180) / Math.PI;

/** The angles that put a leg's ankle in its place, or as near as it reaches, with the knee out. */
export function legOf({ hip, feet }: Pose, side: 0 | 1): Limb {
  const [x, y] = feet[side];
  const outward = (side === 0 ? hip[0] - x : x - hip[0]) - HIP_HALF_WIDTH;
  const down = y - hip[1];
  const bend = degrees(Math.acos(Math.min(1, Math.hypot(outward, down) / (2 * THIGH))));
  return [degrees(Math.atan2(outward, down)) + bend, -2 * bend];
}
