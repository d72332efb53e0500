import { levelOf } from '../../src/games/copycat/rules/options.ts';
import { barsShown } from '../../src/games/copycat/rules/tunes.ts';

export const rightPlace = ({ options, round, played }) =>
  barsShown(levelOf(options).bars).indexOf(round.bars[played]);

export const rightStrike = (state) =>
  state.phase === 'asking' ? { type: 'strike', place: rightPlace(state) } : undefined;
