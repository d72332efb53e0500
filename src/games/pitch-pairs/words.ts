import { msg, str } from '@lit/localize';
import type { Board, Level, Spacing } from '../../core/pitch-board.ts';
import { instrumentName } from '../../ui/instruments.ts';

export const levelName = (level: Level): string =>
  ({ easy: msg('Easy'), medium: msg('Medium'), hard: msg('Hard') })[level];

export const pairsName = (pairs: number): string => msg(str`${pairs} pairs`);

export const spacingName = (spacing: Spacing): string =>
  ({ wide: msg('Wide'), steps: msg('Steps'), semitones: msg('Semitones') })[spacing];

export const boardName = ({ level, pairs, spacing, instrument }: Board): string =>
  [levelName(level), pairsName(pairs), spacingName(spacing), instrumentName(instrument)].join(', ');
