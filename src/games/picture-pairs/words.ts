import { msg, str } from '@lit/localize';
import { duelOf, leader, type Seat } from './rules/duel.ts';
import { BOARDS, parseLevelId, type Level, type Mode } from './rules/options.ts';
import { isTimeUp, type PictureState } from './rules/state.ts';

export const levelName = (level: Level): string =>
  ({
    tiny: msg('Tiny'),
    easy: msg('Easy'),
    classic: msg('Classic'),
    hard: msg('Hard'),
    expert: msg('Expert'),
  })[level];

export const boardName = (level: Level): string =>
  msg(str`${levelName(level)}, ${2 * BOARDS[level].pairs} cards`);

export const modeName = (mode: Mode): string =>
  ({ timed: msg('Clock on'), untimed: msg('Clock off'), duel: msg('Take turns') })[mode];

export function describeLevel(id: string): string {
  const parsed = parseLevelId(id);
  if (!parsed) return id;
  const board = boardName(parsed.level);
  return {
    timed: msg(str`${board}, against the clock`),
    untimed: msg(str`${board}, no clock`),
    duel: msg(str`${board}, two players`),
  }[parsed.mode];
}

export const seatName = (seat: Seat): string => msg(str`Player ${seat + 1}`);

export const seatScore = (seat: Seat, pairs: number): string =>
  msg(str`Player ${seat + 1} score ${pairs}`);

export function resultTitle(state: PictureState): string {
  if (state.options.players === 1) return isTimeUp(state) ? msg('Time is up') : msg('You won');
  const winner = leader(duelOf(state));
  return winner === undefined ? msg('A draw') : msg(str`Player ${winner + 1} wins`);
}
