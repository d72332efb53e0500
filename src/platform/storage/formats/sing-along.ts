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

const StateSchema = v.looseObject({
  options: v.looseObject({ step: v.string(), isHelped: v.boolean() }),
});

/** A saved turn was always an empty one. A helped step showed its perches, as only a lesson does now. */
export function state(old: unknown): unknown {
  const { options, ...rest } = v.parse(StateSchema, old);
  const lesson = /^(one|long)-/.test(options.step) ? 'one-in-view' : 'cuckoo-in-view';
  const step = options.isHelped ? lesson : options.step;
  return { ...rest, turn: undefined, options: { ...options, step } };
}
