// The rows of the class table: the children on this device, and the reports that were kept.
import { msg } from '@lit/localize';
import type { Animal, Child, KeptReport } from '../../core/records.ts';
import { directionName, figureInWords, skillName } from '../report/overview-words.ts';
import { daysPractised, needsHelp, type Overview, type Verdict } from '../report/overview.ts';
import { SKILL_IDS, type SkillId } from '../../listening/report/skill.ts';
import { animalName, childName } from '../../ui/animals.ts';
import { compareNames } from '../../platform/language/format.ts';
import { readLink, type SharedReport } from '../share/link.ts';
import type { Cell } from '../spreadsheet.ts';

export interface Row {
  readonly id: string;
  readonly name: string;
  readonly animal: Animal;
  readonly overview: Overview;
  /** Only for a kept report. */
  readonly shared?: SharedReport;
}

export const childRow = ({ id, name, animal }: Child, overview: Overview): Row => ({
  id,
  name,
  animal,
  overview,
});

/** Nothing for a report that this release cannot read. It stays stored. */
export function keptRow({ id, name, code }: KeptReport): Row | undefined {
  const link = readLink(code);
  if (typeof link === 'string') return undefined;
  const { animal, overview } = link.report;
  return { id, name, animal, overview, shared: { ...link.report, name } };
}

export function standingName(overview: Overview): string {
  const { verdict } = overview;
  if (verdict === 'new') return msg('Not started');
  if (verdict === 'away') return directionName('resting');
  return needsHelp(overview) ? msg('Needs help') : directionName(verdict);
}

export type Column = 'name' | 'standing' | 'practice' | SkillId;

export interface Order {
  readonly column: Column;
  readonly isReversed: boolean;
}

/** Those whom a teacher should look at first come first. */
const URGENCY: Record<Verdict, number> = {
  worse: 0,
  stuck: 0,
  unclear: 0,
  away: 1,
  new: 2,
  early: 3,
  steady: 4,
  climbing: 5,
  better: 6,
};

function valueIn(column: Column, overview: Overview): number {
  if (column === 'name') return 0;
  if (column === 'standing') return URGENCY[overview.verdict];
  if (column === 'practice') return Date.parse(overview.lastPractice ?? '0001-01-01');
  return overview.skills[column].level;
}

/** Equal rows stand by name, whichever way the column runs. */
export function sorted(rows: readonly Row[], { column, isReversed }: Order): Row[] {
  const way = isReversed ? -1 : 1;
  return [...rows].sort(
    (a, b) =>
      way * (valueIn(column, a.overview) - valueIn(column, b.overview)) ||
      (column === 'name' ? way : 1) * compareNames(childName(a), childName(b)),
  );
}

export const columnName = (column: Column): string =>
  column === 'name'
    ? msg('Child')
    : column === 'standing'
      ? msg('How it is going')
      : column === 'practice'
        ? msg('Last practice')
        : skillName(column);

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
    ...SKILL_IDS.flatMap((id) =>
      [msg('Level, out of 5'), msg('Direction'), msg('Result')].map(
        (part) => `${skillName(id)}: ${part}`,
      ),
    ),
  ];
  const cells = (row: Row): Cell[] => {
    const { overview } = row;
    return [
      childName(row),
      animalName(row.animal),
      row.shared ? msg('Shared report') : msg('This device'),
      overview.day,
      standingName(overview),
      needsHelp(overview) ? skillName(overview.focus) : undefined,
      overview.lastPractice ?? undefined,
      daysPractised(overview),
      ...SKILL_IDS.flatMap((id) => {
        const skill = overview.skills[id];
        return [skill.level || undefined, directionName(skill.direction), figureInWords(id, skill)];
      }),
    ];
  };
  return [header, ...rows.map(cells)];
}
