// A play's answers are logged as columns, which IndexedDB reads much faster than rows.
import * as v from 'valibot';
import { column, isCount } from '../../core/records.ts';

export const amounts = column<number>(
  (value) => Number.isFinite(value) && (value as number) > 0,
  'positive numbers',
);
export const counts = column<number>(isCount, 'counts');
export const flags = column<boolean>((value) => typeof value === 'boolean', 'true or false');
export const oneOf = <T>(allowed: readonly T[]): v.GenericSchema<unknown, T[]> =>
  column((value) => allowed.includes(value as T), allowed.join(', '));

/** Columns of one length, and any single figures beside them. */
export function logSchema<Entries extends v.ObjectEntries>(
  entries: Entries,
): v.GenericSchema<unknown, v.InferOutput<v.ObjectSchema<Entries, undefined>>> {
  return v.pipe(
    v.object(entries),
    v.check((log) => {
      const columns = Object.values(log).filter((each) => Array.isArray(each));
      return new Set(columns.map(({ length }) => length)).size <= 1;
    }, 'The columns differ in length'),
  );
}

/** A column for each of these fields of the rows. */
export const inColumns = <Row, Key extends keyof Row>(
  rows: readonly Row[],
  keys: readonly Key[],
): { [Each in Key]: Row[Each][] } =>
  Object.fromEntries(keys.map((key) => [key, rows.map((row) => row[key])])) as {
    [Each in Key]: Row[Each][];
  };
