import { msg, str } from '@lit/localize';
import { instrumentName } from '../../ui/instruments.ts';
import { boardFromId, type Board, type Level, type Spacing } from './rules/board.ts';
import { stepAt } from './rules/steps.ts';

export const levelName = (level: Level): string =>
  ({ easy: msg('Easy'), medium: msg('Medium'), hard: msg('Hard') })[level];

export const pairsName = (pairs: number): string => msg(str`${pairs} pairs`);

export const spacingName = (spacing: Spacing): string =>
  ({ wide: msg('Wide'), steps: msg('Steps'), semitones: msg('Semitones') })[spacing];

export const boardName = ({ level, pairs, spacing, instrument }: Board): string =>
  [levelName(level), pairsName(pairs), spacingName(spacing), instrumentName(instrument)].join(', ');

export const stepName = (index: number): string => boardName(stepAt(index).board);

/** A logged level id in words. */
export function describeLevel(level: string): string {
  const board = boardFromId(level);
  return board ? boardName(board) : level;
}
