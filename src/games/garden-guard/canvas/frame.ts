import type { Garden } from '../rules/state.ts';
import type { Layout } from './layout.ts';
import type { Sprites } from './sprites.ts';

/** All that it takes to draw one moment. A frame is a function of the state, so a pause holds it. */
export interface Frame {
  readonly garden: Garden;
  /** Game time, between steps too. */
  readonly now: number;
  readonly layout: Layout;
  readonly sprites: Sprites;
  /** The device asks for reduced motion: nothing sways, bobs or flies about for show. */
  readonly isCalm: boolean;
}

/** Rounds to one of a few values, so that a movement needs only a few sprites. */
export const snap = (value: number, steps: number): number => Math.round(value * steps) / steps;

export const wave = (turns: number): number => Math.sin(turns * 2 * Math.PI);

/** Up from 0 to 1 and down again, as a throw does, while `share` goes from 0 to 1. */
export const arc = (share: number): number => Math.max(0, 4 * share * (1 - share));

/** From 1 at an instant down to 0 so long afterwards. */
export const fading = (now: number, since: number | null, ms: number): number =>
  since === null || now < since ? 0 : Math.max(0, 1 - (now - since) / ms);
