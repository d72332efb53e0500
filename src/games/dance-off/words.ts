import { msg, str } from '@lit/localize';
import { formatParts, plural } from '../../platform/language/format.ts';
import { headStartOf, hidesNumbers, type DanceOptions, type Strength } from './rules/options.ts';
import { leaderOf, type DanceState } from './rules/state.ts';

export const modeName = (mode: DanceOptions['mode']): string =>
  ({ duel: msg('Duel'), robot: msg('Robot'), solo: msg('Solo') })[mode];

export const strengthName = (strength: Strength): string =>
  ({ easy: msg('Easy'), medium: msg('Medium'), hard: msg('Hard') })[strength];

export const roundsName = (rounds: number): string => msg(str`${rounds} rounds`);

export const movesName = (moves: number): string =>
  plural(moves, msg(str`${moves} move`), msg(str`${moves} moves`));

export const growthName = (patterns: DanceOptions['patterns']): string =>
  patterns === 'double' ? msg('Double') : msg('Add one');

export const curtainName = (curtain: DanceOptions['curtain']): string =>
  curtain === 'on' ? msg('By ear') : msg('Watch');

export const checkpointsName = (): string => msg('Checkpoints');
export const noNumbersName = (): string => msg('No numbers');

export const headStartName = (player: DanceOptions['headstart']): string =>
  ({
    0: msg('Same start'),
    1: msg('Head start for blue'),
    2: msg('Head start for orange'),
  })[player];

export function levelName(options: DanceOptions): string {
  const { mode, strength, rounds, patterns, moves, checkpoints, curtain } = options;
  if (mode === 'solo') return formatParts([modeName(mode), curtainName(curtain), movesName(moves)]);
  return formatParts([
    modeName(mode),
    mode === 'robot' && strengthName(strength),
    roundsName(rounds),
    growthName(patterns),
    movesName(moves),
    checkpoints === 'on' && checkpointsName(),
    hidesNumbers(options) && noNumbersName(),
    headStartOf(options) > 0 && headStartName(options.headstart),
  ]);
}

export function resultTitle(state: DanceState): string {
  const { mode } = state.options;
  if (mode === 'solo') return msg('All done');
  if (leaderOf(state) === 0) return msg('Player 1 wins');
  return mode === 'robot' ? msg('Robot wins') : msg('Player 2 wins');
}
