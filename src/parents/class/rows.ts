// The rows of the class table: the children on this device, and the reports that were kept.
import { msg } from '@lit/localize';
import type { Animal, Child, KeptReport } from '../../core/records.ts';
import { SKILLS } from '../../games/skills.ts';
import { needsHelp, type Verdict } from '../../learning/verdict.ts';
import { leadOf, skillIn, skillInWords, standingName } from '../report/verdict-words.ts';
import { animalName, childName } from '../../ui/animals.ts';
import { compareNames } from '../../platform/language/format.ts';
import { readLink, type SharedReport } from '../share/link.ts';
import type { Cell } from '../spreadsheet.ts';

export interface Row {
  readonly id: string;
  readonly name: string;
  readonly animal: Animal;
  readonly verdict: Verdict;
  /** Only for a kept report. */
  readonly shared?: SharedReport;
}

export const childRow = ({ id, name, animal }: Child, verdict: Verdict): Row => ({
  id,
  name,
  animal,
  verdict,
});

/** Nothing for a report that this release cannot read. It stays stored. */
export function keptRow({ id, name, code }: KeptReport): Row | undefined {
  const link = readLink(code);
  if (typeof link === 'string') return undefined;
  const { animal, verdict } = link.report;
  return { id, name, animal, verdict, shared: { ...link.report, name } };
}

/** How it is going, in a word or two, and for a child who needs help, why. */
export function standingOf(verdict: Verdict): [words: string, cause?: string] {
  const { standing, week } = verdict;
  const name = standingName(standing);
  if (standing === 'stopped') return [msg('Needs help'), msg('Has stopped practising')];
  if (needsHelp(verdict)) return [msg('Needs help'), name];
  if (standing === 'new') return [msg('Not started')];
  return [standing === 'practising' && !week.days.includes(true) ? standingName('stopped') : name];
}

/** `name`, `standing`, `practice`, or the id of a skill's game. */
export type Column = string;

export interface Order {
  readonly column: Column;
  readonly isReversed: boolean;
}

/** Those whom a teacher should look at first come first. */
const URGENCY = ['worse', 'guessing', 'stopped', 'new', 'finding', 'practising', 'better'];

function valueIn(column: Column, verdict: Verdict): number {
  if (column === 'standing') return URGENCY.indexOf(verdict.standing);
  if (column === 'practice') return Date.parse(verdict.lastDay ?? '0001-01-01');
  return skillIn(verdict, column).level;
}

/** Equal rows stand by name, whichever way the column runs. */
export function sorted(rows: readonly Row[], { column, isReversed }: Order): Row[] {
  const way = isReversed ? -1 : 1;
  return [...rows].sort(
    (a, b) =>
      way * (valueIn(column, a.verdict) - valueIn(column, b.verdict)) ||
      (column === 'name' ? way : 1) * compareNames(childName(a), childName(b)),
  );
}

export const columnName = (column: Column): string =>
  SKILLS.get(column)?.name() ??
  { name: msg('Child'), standing: msg('How it is going') }[column] ??
  msg('Last practice');

export function classAsCells(rows: readonly Row[]): Cell[][] {
  const header = [
    columnName('name'),
    msg('Picture'),
    msg('Source'),
    msg('Date'),
    columnName('standing'),
    msg('Needs help with'),
    columnName('practice'),
    msg('Days of practice this week'),
    ...[...SKILLS.values()].flatMap((skill) =>
      [msg('Level, out of 5'), msg('Direction'), msg('Result')].map(
        (part) => `${skill.name()}: ${part}`,
      ),
    ),
  ];
  const cells = (row: Row): Cell[] => {
    const { verdict } = row;
    const [standing, cause] = standingOf(verdict);
    return [
      childName(row),
      animalName(row.animal),
      row.shared ? msg('Shared report') : msg('This device'),
      verdict.day,
      standing,
      cause && verdict.standing !== 'stopped' ? leadOf(verdict)?.name() : cause,
      verdict.lastDay,
      verdict.week.days.filter(Boolean).length,
      ...[...SKILLS].flatMap(([game, skill]) => {
        const own = skillIn(verdict, game);
        return [own.level || undefined, standingName(own.standing), skillInWords(skill, own)];
      }),
    ];
  };
  return [header, ...rows.map(cells)];
}
