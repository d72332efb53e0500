// Version 1 of a link's body: fields between hyphens, with numbers in base 36. Links that were sent
// must keep opening, so the lists here are copies that never follow a change to the overview.
import * as v from 'valibot';
import { ANIMALS, InstantSchema, type Animal } from '../../core/records.ts';
import type { Overview } from '../report/overview.ts';
import type { Assessment } from '../../listening/report/skill.ts';
import { addDays, daysBetween } from '../../core/days.ts';

export interface SharedReport {
  /** The same in all of one child's links. */
  readonly key: string;
  readonly madeAt: number;
  /** Empty unless the parent chose to send it. */
  readonly name: string;
  readonly animal: Animal;
  readonly overview: Overview;
}

const SKILLS = ['difference', 'memory', 'direction', 'tune', 'voice'] as const;
const ACTIONS = ['lesson', 'play', 'together', 'volume'] as const;
// prettier-ignore
const VERDICTS = [
  'new', 'away', 'early', 'steady', 'climbing', 'better', 'stuck', 'unclear', 'worse',
] as const;
// prettier-ignore
const DIRECTIONS = [
  'untried', 'off', 'early', 'resting', 'steady', 'climbing', 'better', 'stuck', 'unclear', 'worse',
] as const;
/** A skill may lack any of these. Each is written one higher, so that 0 stands for none. */
const FIGURES = ['now', 'first', 'step', 'daysNeeded'] as const;

const DAY_ZERO = '1968-12-31';
const LAST_DAY = daysBetween(DAY_ZERO, '3001-01-01');
const LARGEST = 36 ** 3 - 1;
const TOP_LEVEL = 5;
const DAYS_IN_WEEK = 7;

const bounded = (value: number): number => Math.min(Math.max(0, Math.round(value)), LARGEST);
const spelt = (animal: Animal): string => animal.replaceAll('-', '');

export function writeVersion1({ key, madeAt, name, animal, overview }: SharedReport): string {
  const skill = (each: Assessment): number[] => [
    each.level,
    DIRECTIONS.indexOf(each.direction),
    ...FIGURES.map((figure) => bounded((each[figure] ?? -1) + 1)),
  ];
  const numbers = [
    madeAt,
    daysBetween(DAY_ZERO, overview.day),
    daysBetween(DAY_ZERO, overview.lastPractice ?? DAY_ZERO),
    VERDICTS.indexOf(overview.verdict),
    ACTIONS.indexOf(overview.action),
    SKILLS.indexOf(overview.focus),
    ...[overview.daysNeeded, overview.songs, overview.otherMinutes, ...overview.week].map(bounded),
    ...SKILLS.flatMap((id) => skill(overview.skills[id])),
  ];
  const hex = Array.from(new TextEncoder().encode(name), (byte) =>
    byte.toString(16).padStart(2, '0'),
  );
  // The letter keeps a link with no name from ending in a hyphen, which messengers leave out.
  return [key, spelt(animal), ...numbers.map((each) => each.toString(36)), `n${hex.join('')}`].join(
    '-',
  );
}

/** Without the marks that would turn the text around it back to front. */
function readName(hex: string): string {
  const bytes = Uint8Array.from(hex.match(/../g) ?? [], (pair) => parseInt(pair, 16));
  return new TextDecoder()
    .decode(bytes)
    .replace(/[\p{Cc}\p{Bidi_Control}]/gu, '')
    .trim();
}

/** Nothing if a field is missing, left over or out of range. */
export function readVersion1(body: string): SharedReport | undefined {
  const [, key, animal, numbers, name = ''] =
    /^(\w{1,7})-([a-z]+)-((?:\w+-){46})n((?:[\da-f]{2}){0,300})$/.exec(body) ?? [];
  if (!key || !numbers) return undefined;
  const fields = numbers.split('-').map((field) => parseInt(field, 36));
  const count = (most = LARGEST): number =>
    v.parse(v.pipe(v.number(), v.maxValue(most)), fields.shift());
  const oneOf = <T extends string>(ids: readonly T[]): T => v.parse(v.picklist(ids), ids[count()]);
  const skill = (): Assessment => ({
    level: count(TOP_LEVEL),
    direction: oneOf(DIRECTIONS),
    ...Object.fromEntries(
      FIGURES.map((figure) => [figure, count() - 1] as const).filter(([, value]) => value >= 0),
    ),
  });
  try {
    const madeAt = v.parse(InstantSchema, fields.shift());
    const [day, lastPractice] = [count(LAST_DAY), count(LAST_DAY)];
    const overview: Overview = {
      day: addDays(DAY_ZERO, day),
      lastPractice: lastPractice > 0 ? addDays(DAY_ZERO, lastPractice) : null,
      verdict: oneOf(VERDICTS),
      action: oneOf(ACTIONS),
      focus: oneOf(SKILLS),
      daysNeeded: count(),
      songs: count(),
      otherMinutes: count(),
      week: Array.from({ length: DAYS_IN_WEEK }, () => count()),
      skills: {
        difference: skill(),
        memory: skill(),
        direction: skill(),
        tune: skill(),
        voice: skill(),
      },
    };
    // A later release may have more animals.
    const known = ANIMALS.find((each) => spelt(each) === animal) ?? 'fox';
    return { key, madeAt, name: readName(name), animal: known, overview };
  } catch {
    return undefined;
  }
}
