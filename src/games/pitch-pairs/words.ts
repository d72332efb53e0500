import { msg, str } from '@lit/localize';
import type { Board, Level, Spacing } from '../../core/pitch-board.ts';
import type { Instrument } from '../../core/sound.ts';

export const levelName = (level: Level): string =>
  ({ easy: msg('Easy'), medium: msg('Medium'), hard: msg('Hard') })[level];

export const pairsName = (pairs: number): string => msg(str`${pairs} pairs`);

export const spacingName = (spacing: Spacing): string =>
  ({ wide: msg('Wide'), steps: msg('Steps'), semitones: msg('Semitones') })[spacing];

export const instrumentName = (instrument: Instrument): string =>
  ({ trumpet: msg('Trumpet'), piano: msg('Piano'), flute: msg('Flute'), harp: msg('Harp') })[
    instrument
  ];

export const boardName = ({ level, pairs, spacing, instrument }: Board): string =>
  [levelName(level), pairsName(pairs), spacingName(spacing), instrumentName(instrument)].join(', ');
