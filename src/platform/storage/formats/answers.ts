import * as v from 'valibot';
import { column, type Play } from '../../../core/records.ts';

export const numbers = column<number>(Number.isFinite, 'numbers');
export const texts = column<string>((each) => typeof each === 'string', 'texts');

export const detailOf = <Entries extends v.ObjectEntries>(
  { detail }: Play,
  entries: Entries,
): v.InferOutput<v.ObjectSchema<Entries, undefined>> => v.parse(v.object(entries), detail);

/** The answers of a log's rows, without those that `isRight` does not judge. */
export function answersAmong(
  values: readonly number[],
  isRight: (row: number) => boolean | undefined,
): Pick<Play, 'answers'> {
  const judged = values.map((_, row) => isRight(row));
  const right = judged.filter((each) => each !== undefined);
  if (right.length === 0) return {};
  return { answers: { values: values.filter((_, row) => judged[row] !== undefined), right } };
}
