// The shared reports that this device has kept: what they are called, whose they are, and how old.
import { msg, str } from '@lit/localize';
import { daysBetween } from '../../core/days.ts';
import { ownerOf } from '../../core/profiles.ts';
import type { Child, KeptReport } from '../../core/records.ts';
import { localDay } from '../../platform/clock.ts';
import { formatAge, formatDay } from '../../platform/language/format.ts';
import type { Family } from '../../platform/storage/family.ts';
import { childName } from '../../ui/animals.ts';
import { readLink, type SharedReport } from './link.ts';

const WEEK = 7;

export interface Kept extends SharedReport {
  /** Its key, so that it can stand among the children. */
  readonly id: string;
  readonly code: string;
  /** The child on this device whom it is tied to. */
  readonly pupil: Child | undefined;
}

/** With four letters of the key, which are the same in all of a child's links. */
export const markedName = (report: SharedReport): string =>
  `${childName(report)} ${report.key.padStart(4, '0').slice(-4).toUpperCase()}`;

/**
 * Newest first. Left out, and still stored, are a removed child's and those that this release cannot
 * read. A name that another report or one of those `here` also has is marked.
 */
export function readKept(
  stored: readonly KeptReport[],
  { children, roster }: Pick<Family, 'children' | 'roster'>,
  here = children,
): Kept[] {
  const all = stored.flatMap(({ id, name, code, childId = '' }) => {
    const link = readLink(code);
    const report = typeof link === 'string' ? undefined : link.children[0]?.report;
    const owner = ownerOf(roster.joinings, childId);
    if (!report || roster.removedIds.includes(owner)) return [];
    const pupil = children.find((child) => child.id === owner);
    return {
      ...report,
      id,
      code,
      pupil,
      name: pupil?.name ?? name,
      animal: (pupil ?? report).animal,
    };
  });
  const names = [...here, ...all.filter(({ pupil }) => !pupil)].map(childName);
  const isShared = (name: string): boolean => names.indexOf(name) !== names.lastIndexOf(name);
  return all
    .map((kept) =>
      !kept.pupil && isShared(childName(kept)) ? { ...kept, name: markedName(kept) } : kept,
    )
    .sort((a, b) => b.madeAt - a.madeAt);
}

/** It does not tell of this week. Nor does one that a wrong clock dated far ahead. */
export const isOld = ({ verdict }: SharedReport): boolean =>
  Math.abs(daysBetween(verdict.day, localDay())) >= WEEK;

/** The year is left out where it is this one. */
export const shortDay = (day: string): string =>
  formatDay(day, day.startsWith(localDay().slice(0, 4)) ? 'day' : 'full');

export function sharedInWords(report: SharedReport): string {
  const { day } = report.verdict;
  const when = isOld(report) ? formatAge(daysBetween(day, localDay())) : '';
  return when ? msg(str`Shared ${shortDay(day)}, ${when}`) : msg(str`Shared ${shortDay(day)}`);
}
