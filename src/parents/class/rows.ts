// The rows of the class table: the children on this device, and the reports that were kept.
import { msg } from '@lit/localize';
import type { Animal } from '../../core/records.ts';
import { SKILLS } from '../../games/skills.ts';
import type { PracticeResult } from '../../learning/practice.ts';
import { needsHelp, type Verdict } from '../../learning/verdict.ts';
import { leadOf, skillIn, skillInWords, standingName } from '../report/verdict-words.ts';
import { animalName, childName } from '../../ui/animals.ts';
import { compareNames } from '../../platform/language/format.ts';
import { doneInWords, exerciseName, gameName, partInWords } from '../practice/words.ts';
import { isOld, type Kept } from '../share/kept.ts';
import type { SharedReport } from '../share/link.ts';
import type { Cell } from '../spreadsheet.ts';

export interface Row {
  /** A child's, or a kept report's if that is tied to nobody. */
  readonly id: string;
  readonly name: string;
  readonly animal: Animal;
  readonly verdict: Verdict;
  readonly practice?: PracticeResult | undefined;
  /** Only where the row tells of a kept report. */
  readonly shared?: SharedReport;
}

/** A pupil's row tells of their newest report, unless that is old and they have played here since. */
export function rowsOf(here: readonly Row[], kept: readonly Kept[]): Row[] {
  const pupils = here.map((row) => {
    const shared = kept.find(({ pupil }) => pupil?.id === row.id);
    if (!shared || (isOld(shared) && (row.verdict.lastDay ?? '') > shared.verdict.day)) return row;
    return { ...row, verdict: shared.verdict, practice: shared.practice ?? row.practice, shared };
  });
  return [...pupils, ...kept.flatMap((each) => (each.pupil ? [] : { ...each, shared: each }))];
}

export const isStale = ({ shared }: Row): boolean => !!shared && isOld(shared);

/** Unknown from an old report. */
export const daysThisWeek = (row: Row): number | undefined =>
  isStale(row) ? undefined : row.verdict.week.days.filter(Boolean).length;

/** How it is going, in a word or two, and for a child who needs help, why. */
export function standingOf(row: Row): [words: string, cause?: string] {
  const { standing, week } = row.verdict;
  const name = standingName(standing);
  if (standing === 'stopped') return [msg('Needs help'), msg('Has stopped practising')];
  if (needsHelp(row.verdict)) return [msg('Needs help'), name];
  if (isStale(row)) return [msg('No report this week')];
  if (standing === 'new') return [msg('Not started')];
  return [standing === 'practising' && !week.days.includes(true) ? standingName('stopped') : name];
}

/** `name`, `standing`, `week`, `last`, `practice`, or the id of a skill's game. */
export type Column = string;

export interface Order {
  readonly column: Column;
  readonly isReversed: boolean;
}

/** Those whom a teacher should look at first come first. */
const URGENCY = ['worse', 'guessing', 'stopped', 'new', 'finding', 'practising', 'better'];

function valueIn(column: Column, row: Row): number {
  const { verdict, practice } = row;
  if (column === 'week') return daysThisWeek(row) ?? -1;
  if (column === 'practice')
    return practice && !isStale(row) ? practice.daysDone / practice.days : -1;
  if (column === 'standing') return URGENCY.indexOf(verdict.standing);
  if (column === 'last') return Date.parse(verdict.lastDay ?? '0001-01-01');
  return skillIn(verdict, column).level;
}

/** Equal rows stand by name, whichever way the column runs. */
export function sorted(rows: readonly Row[], { column, isReversed }: Order): Row[] {
  const way = isReversed ? -1 : 1;
  return [...rows].sort(
    (a, b) =>
      way * (valueIn(column, a) - valueIn(column, b)) ||
      (column === 'name' ? way : 1) * compareNames(childName(a), childName(b)),
  );
}

export const columnName = (column: Column): string =>
  SKILLS.get(column)?.name() ??
  {
    name: msg('Child'),
    standing: msg('How it is going'),
    week: msg('Days this week'),
    practice: msg('Practice done'),
  }[column] ??
  msg('Last practice');

/** Those of the first release keep their places. Set practice follows, and then every later skill. */
const FIRST_COLUMNS = 23;

const practiceCell = (practice: PracticeResult): string =>
  [
    doneInWords(practice),
    ...practice.parts.map(
      (each) => `${gameName(each.part)} (${exerciseName(each.part)}): ${partInWords(each)}`,
    ),
  ].join('; ');

export function classAsCells(rows: readonly Row[]): Cell[][] {
  const header = [
    columnName('name'),
    msg('Picture'),
    msg('Source'),
    msg('Date'),
    columnName('standing'),
    msg('Needs help with'),
    columnName('last'),
    msg('Days of practice this week'),
    ...[...SKILLS.values()].flatMap((skill) =>
      [msg('Level, out of 5'), msg('Direction'), msg('Result')].map(
        (part) => `${skill.name()}: ${part}`,
      ),
    ),
  ];
  const cells = (row: Row): Cell[] => {
    const { verdict } = row;
    const [standing, cause] = standingOf(row);
    return [
      childName(row),
      animalName(row.animal),
      row.shared ? msg('Shared report') : msg('This device'),
      verdict.day,
      standing,
      cause && verdict.standing !== 'stopped' ? leadOf(verdict)?.name() : cause,
      verdict.lastDay,
      daysThisWeek(row),
      ...[...SKILLS].flatMap(([game, skill]) => {
        const own = skillIn(verdict, game);
        return [own.level || undefined, standingName(own.standing), skillInWords(skill, own)];
      }),
    ];
  };
  const including = (cell: Cell, others: Cell[]): Cell[] => [
    ...others.slice(0, FIRST_COLUMNS),
    cell,
    ...others.slice(FIRST_COLUMNS),
  ];
  return [
    including(columnName('practice'), header),
    ...rows.map((row) => including(row.practice && practiceCell(row.practice), cells(row))),
  ];
}
