import type { Animal } from '../core/records.ts';

/** The band's players, in the order that they join. The first is there from the start. */
// prettier-ignore
export const PLAYERS = [
  'fox', 'panda', 'bear', 'unicorn', 'rabbit', 'monkey', 'cat',
  'mouse', 'penguin', 'elephant', 'frog', 'lion', 'owl', 'raccoon',
  'pig', 'koala', 'chicken', 'tiger', 'giraffe', 'duck', 'cow',
  'dog', 'crab', 'hedgehog', 'zebra', 'turtle', 'polar-bear', 'octopus',
] as const satisfies readonly Animal[];
export type Player = (typeof PLAYERS)[number];
