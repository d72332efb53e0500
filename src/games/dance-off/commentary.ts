// What a screen reader is told about the dance.
import { msg, str } from '@lit/localize';
import { formatParts } from '../../platform/language/format.ts';
import { isShowingSolo, moveOnShow } from './rules/instructor.ts';
import { hidesNumbers, isByEar } from './rules/options.ts';
import { checkpointsOf } from './rules/patterns.ts';
import { humanSeats, isRoundOver, type DanceState, type Seat } from './rules/state.ts';

/** As many as a child can keep in mind. */
const MOVES_PER_CALL = 4;

function verdict({ options, rounds, miss }: DanceState): string {
  if (miss) return msg(str`The next move was ${miss.wanted}.`);
  if (options.mode === 'solo') return msg('Well done!');
  return msg(str`A point to player ${(rounds.at(-1)?.winner ?? 0) + 1}.`);
}

/** The stage in words. It names the moves where the strip does not, unless they are to be heard. */
export function commentary(state: DanceState): string {
  const { options, phase, dancers, danced } = state;
  if (isRoundOver(state)) return verdict(state);
  if (isByEar(options) && isShowingSolo(state)) return '';
  const slipped = humanSeats(options).find((seat) => dancers[seat].slipMs > 0);
  if (slipped !== undefined) {
    return msg(str`Player ${slipped + 1} slipped back to step ${dancers[slipped].place + 1}.`);
  }
  const move = (options.mode === 'solo' || hidesNumbers(options)) && moveOnShow(state);
  // The same words twice running would not be spoken, so every other move ends differently.
  if (move) return (danced ?? 0) % 2 ? `${move}` : `${move},`;
  return phase === 'open' ? msg('Dance now.') : msg('Get ready.');
}

/** Reads a race's strip to one player, a few moves at a time, and again after a slip. */
export function nextMoves(state: DanceState, seat: Seat): string {
  const { options, phase, danced, pattern } = state;
  const { place, slipMs } = state.dancers[seat];
  if (options.mode === 'solo' || hidesNumbers(options) || isRoundOver(state)) return '';
  // What a live region holds from the start is not spoken, so the first call waits for a beat.
  if (slipMs > 0 || (phase === 'countdown' && danced === 0)) return '';
  const call = Math.floor(place / MOVES_PER_CALL);
  const passed = checkpointsOf(options, pattern.length).filter((each) => each <= place);
  const from = Math.max(call * MOVES_PER_CALL, ...passed);
  const moves = formatParts(pattern.slice(from, (call + 1) * MOVES_PER_CALL).map(String));
  const words = options.mode === 'duel' ? msg(str`For player ${seat + 1}: ${moves}`) : moves;
  return call % 2 ? `${words},` : words;
}
