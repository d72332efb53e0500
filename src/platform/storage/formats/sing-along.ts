import * as v from 'valibot';
import type { Play } from '../../../core/records.ts';
import { detailOf, numbers } from './answers.ts';

/** Single notes sung by ear count. A helped step, whose level has a suffix, showed its perch. */
export function play(old: Play): Partial<Play> {
  if (!/^(match|one-\d+)$/.test(old.level)) return {};
  const { centsOff } = detailOf(old, { centsOff: numbers });
  return centsOff.length > 0 ? { answers: { values: centsOff.map(Math.abs) } } : {};
}

/** Version 2 set a game aside when a lesson passed it over before its first note. It holds nothing. */
export const wasFiledByMistake = (setAside: unknown): boolean =>
  v.is(
    v.object({
      reason: v.literal('Another game took its slot'),
      record: v.object({
        game: v.literal('sing-along'),
        state: v.object({ tries: v.strictTuple([]) }),
      }),
    }),
    setAside,
  );
