// Version 1 of a link's body: fields between hyphens, with numbers in base 36. It is no longer
// written, but links that were sent must keep opening, so nothing here ever changes.
import * as v from 'valibot';
import { addDays, daysBetween } from '../../core/days.ts';
import { InstantSchema } from '../../core/records.ts';

// prettier-ignore
const VERDICTS = [
  'new', 'away', 'early', 'steady', 'climbing', 'better', 'stuck', 'unclear', 'worse',
] as const;
// prettier-ignore
const DIRECTIONS = [
  'untried', 'off', 'early', 'resting', 'steady', 'climbing', 'better', 'stuck', 'unclear', 'worse',
] as const;

export interface Version1 {
  readonly key: string;
  /** Its id, without hyphens. */
  readonly animal: string;
  readonly name: string;
  readonly madeAt: number;
  readonly day: string;
  readonly lastPractice: string | undefined;
  readonly verdict: (typeof VERDICTS)[number];
  /** The index of the skill that the verdict speaks of. */
  readonly focus: number;
  readonly songs: number;
  readonly otherMinutes: number;
  /** Minutes of listening games on each of the seven days up to `day`. */
  readonly week: readonly number[];
  /** Telling notes apart, remembering a note, up and down, playing a tune back, and singing. */
  readonly skills: readonly {
    readonly level: number;
    readonly direction: (typeof DIRECTIONS)[number];
    readonly now: number | undefined;
    readonly first: number | undefined;
    readonly step: number | undefined;
  }[];
}

export const DAY_ZERO = '1968-12-31';
const LAST_DAY = daysBetween(DAY_ZERO, '3001-01-01');

/** Throws if a field is missing, left over or out of range. Its advice and countdowns are passed over. */
export function readVersion1(body: string): Version1 {
  const [, key = '', animal = '', numbers = '', hex = ''] =
    /^(\w{1,7})-([a-z]+)-((?:\w+-){46})n((?:[\da-f]{2}){0,300})$/.exec(body) ?? [];
  const fields = numbers.split('-').map((field) => parseInt(field, 36));
  const count = (most = 36 ** 3 - 1): number =>
    v.parse(v.pipe(v.number(), v.maxValue(most)), fields.shift());
  const oneOf = <T extends string>(ids: readonly T[]): T => v.parse(v.picklist(ids), ids[count()]);
  /** Each is written one higher, so that 0 stands for none. */
  const figure = (): number | undefined => Math.max(0, count() - 1) || undefined;

  const madeAt = v.parse(InstantSchema, fields.shift());
  const [day, lastPractice, verdict] = [count(LAST_DAY), count(LAST_DAY), oneOf(VERDICTS)];
  const [, focus, , songs, otherMinutes] = [count(3), count(4), count(), count(), count()];
  const week = Array.from({ length: 7 }, () => count());
  const skills = Array.from({ length: 5 }, () => {
    const [level, direction] = [count(5), oneOf(DIRECTIONS)];
    const [now, first, step] = [figure(), figure(), figure(), figure()];
    return { level, direction, now, first, step };
  });
  const bytes = Uint8Array.from(hex.match(/../g) ?? [], (pair) => parseInt(pair, 16));
  return {
    ...{ key, animal, madeAt, verdict, focus, songs, otherMinutes, week, skills },
    name: new TextDecoder().decode(bytes),
    day: addDays(DAY_ZERO, day),
    lastPractice: lastPractice > 0 ? addDays(DAY_ZERO, lastPractice) : undefined,
  };
}
