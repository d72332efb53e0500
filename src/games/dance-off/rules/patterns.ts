import type { Random } from '../../../core/random.ts';
import { hidesNumbers, type DanceOptions } from './options.ts';

export const MOVES = [1, 2, 3, 4, 5, 6] as const;
export type Move = (typeof MOVES)[number];

export const LONGEST_PATTERN = 64;
const LONGEST_HIDDEN_PATTERN = 8;

export const movesOf = ({ moves }: DanceOptions): Move[] => MOVES.slice(0, moves);

/** The pattern that follows `last`, which is empty before the first round. Seeds depend on it. */
export function nextPattern(options: DanceOptions, last: readonly Move[], random: Random): Move[] {
  const moves = movesOf(options);
  const longest = hidesNumbers(options) ? LONGEST_HIDDEN_PATTERN : LONGEST_PATTERN;
  if (options.mode === 'solo' || (options.patterns === 'add' && last.length > 0)) {
    return [...last, random.pick(moves)].slice(-longest);
  }
  const doubled = Math.max(moves.length, 2 * last.length);
  const length = doubled <= longest ? doubled : last.length;
  return random.shuffled(Array.from({ length: length / moves.length }, () => moves).flat());
}

/** The places after the start that a wrong move does not undo. */
export function checkpointsOf(options: DanceOptions, length: number): number[] {
  if (options.checkpoints === 'off' || options.mode === 'solo') return [];
  if (length <= LONGEST_HIDDEN_PATTERN) return [];
  const stretch = options.moves === 4 ? 8 : 6;
  return Array.from({ length: Math.ceil(length / stretch) - 1 }, (_, n) => (n + 1) * stretch);
}
