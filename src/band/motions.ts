// How a player moves on a note. Every motion starts at its peak, because the note is already sounding.
import { clamp } from '../core/maths.ts';
import { OCTAVE } from '../music/pitch.ts';
import type { Sound } from '../core/sound.ts';
import { animate } from '../ui/motion.ts';

interface Stroke {
  /** 1 and -1 in turn. */
  readonly side: number;
  /** From -1 for a C to 1 for a B. */
  readonly height: number;
}

const turn = (...degrees: number[]): PropertyIndexedKeyframes => ({
  rotate: [...degrees, 0].map((each) => `${each}deg`),
});

const SHORTEST_MS = 260;
const LONGEST_MS = 900;

/** By the name of a group in the picture. */
const MOTIONS: Record<string, (stroke: Stroke) => PropertyIndexedKeyframes> = {
  head: ({ side }) => ({ ...turn(4 * side, 3 * side), translate: ['0 2px', '0 0'] }),
  ear: () => turn(14, -4),
  tail: ({ side }) => turn(0, 12 * side),
  swell: () => ({ scale: ['1.14', '0.98', '1'] }),
  lift: ({ height }) => turn(-7 - 4 * height, -8 - 4 * height, -6),
  press: () => ({ translate: ['0 2.5px', '0 2.5px', '0 0'] }),
  slide: ({ height }) => ({ translate: [`${-9 * height}px`, `${-9 * height}px`, '0'] }),
  rock: ({ side }) => turn(4 * side, -side),
  quiver: () => ({ translate: ['1.5px', '-1.5px', '1px', '-1px', '0'] }),
  strum: () => turn(-16, 14),
  clash: () => ({ ...turn(8, -22), translate: ['-14px', '2px', '0'] }),
  snap: () => turn(-14, 16),
  swing: ({ side }) => turn(14 * side, -10 * side, 5 * side),
  squeeze: ({ side }) => ({ scale: ['1 1', `${1 + 0.22 * side} 1`, '1 1'] }),
};

/** Where a player has several of these, they take turns. */
const TURNS: Record<string, PropertyIndexedKeyframes> = {
  strike: turn(26, -34, -14),
  pluck: turn(13, -7),
  shake: turn(20, -24),
};

/** Moves one player's picture on the notes of its part. */
export class Mover {
  private notes = 0;
  private readonly groups = new Map<string, Element[]>();

  constructor(private readonly picture: Element) {
    for (const group of picture.querySelectorAll('g[class]')) {
      const name = group.classList.value;
      this.groups.set(name, [...(this.groups.get(name) ?? []), group]);
    }
  }

  play(sound: Sound): void {
    const count = this.notes++;
    const pitch = 'pitch' in sound ? sound.pitch : 0;
    const stroke = { side: count % 2 === 0 ? 1 : -1, height: (pitch % OCTAVE) / 5.5 - 1 };
    const duration = clamp(1000 * (sound.seconds ?? 0), SHORTEST_MS, LONGEST_MS);
    const timing = { duration, easing: 'ease-out' };
    const isBlown = sound.voice === 'trumpet' || sound.voice === 'flute';
    animate(this.picture, { scale: ['1.04 0.94', '0.99 1.03', '1'] }, { duration: SHORTEST_MS });
    for (const [name, groups] of this.groups) {
      const motion = MOTIONS[name]?.(stroke);
      if (motion) for (const group of groups) animate(group, motion, timing);
      const inTurn = TURNS[name];
      if (inTurn) animate(groups[count % groups.length], inTurn, timing);
    }
    // The xylophone's six bars stand for C to A.
    const bar = this.groups.get('key')?.[Math.min(5, Math.round((pitch - 72) / 1.8))];
    animate(bar, { scale: ['1.35', '1'] }, timing);
    if (!isBlown) return;
    for (const cheek of this.groups.get('cheek') ?? [])
      animate(cheek, { scale: ['1.6', '1.6', '1'] }, timing);
  }
}
