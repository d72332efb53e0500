import { msg, str } from '@lit/localize';
import { formatParts, formatNumber, plural } from '../../platform/language/format.ts';
import { STANDARD } from '../../learning/ladder.ts';
import { instrumentName } from '../../listening/instruments.ts';
import { boardFromId, LEVELS, type Board, type Level, type Spacing } from './rules/board.ts';
import { stepAt } from '../../listening/rules/ladder-game.ts';
import { roundName } from '../../listening/words.ts';
import { PATH_STEPS, type Recall } from './rules/steps.ts';

export const levelName = (level: Level): string =>
  ({ easy: msg('Easy'), medium: msg('Medium'), hard: msg('Hard') })[level];

export const pairsName = (pairs: number): string => msg(str`${pairs} pairs`);

export const spacingName = (spacing: Spacing): string =>
  ({ wide: msg('Wide'), steps: msg('Steps'), semitones: msg('Semitones') })[spacing];

export const boardName = ({ level, pairs, spacing, instrument }: Board): string =>
  formatParts([
    levelName(level),
    pairsName(pairs),
    spacingName(spacing),
    instrumentName(instrument),
  ]);

function gapName(gap: number): string {
  const keys = formatNumber(gap, 2);
  return plural(gap, msg(str`${keys} piano key apart`), msg(str`${keys} piano keys apart`));
}

const recallName = (recall: Recall): string | undefined =>
  ({
    reminded: msg('With reminders'),
    'at-once': undefined,
    'short-wait': msg('After a short wait'),
    'long-wait': msg('After a long wait'),
    bird: msg('After a bird’s song'),
  })[recall];

export function stepName(index: number): string {
  const step = stepAt(PATH_STEPS, index);
  const { board, gap, tunes, hasTwoInstruments, hasOctaves, recall, isLesson, kind } = step;
  // The first step of a new kind is asked at whatever gap the child can hear.
  const isOwnGap = kind === STANDARD || PATH_STEPS.find((each) => each.kind === kind) !== step;
  return formatParts([
    isLesson && levelName(board.level),
    pairsName(board.pairs),
    tunes ? msg('Two-note tunes') : gap ? isOwnGap && gapName(gap) : spacingName(board.spacing),
    hasTwoInstruments && msg('Two instruments'),
    hasOctaves && msg('Octaves'),
    recall && recallName(recall),
  ]);
}

/** A logged level id in words: a board of free choice, a round, or a level and a step. */
export function describeLevel(id: string): string {
  const board = boardFromId(id);
  if (board) return boardName(board);
  const [played, step] = id.split(':');
  const [level, index] = [
    LEVELS.find((each) => each === played),
    PATH_STEPS.findIndex((each) => each.id === step),
  ];
  if (!level || index < 0) return id === 'round' ? roundName() : id;
  const name = msg(str`Step ${index + 1}: ${stepName(index)}`);
  return level === stepAt(PATH_STEPS, index).board.level ? name : `${name} (${levelName(level)})`;
}
