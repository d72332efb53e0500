import * as v from 'valibot';
import type { Play } from '../../../core/records.ts';
import { answersAmong, detailOf, numbers, texts } from './answers.ts';

const LOG = {
  unscored: v.number(),
  gapCents: numbers,
  shape: texts,
  chosen: texts,
  wasSeen: v.array(v.boolean()),
};

/** The check and the steps of two plain notes count, wherever the hill was out of view. */
export function play(old: Play): Partial<Play> {
  if (!/^(check|two-\d+)$/.test(old.level)) return {};
  const { unscored, gapCents, shape, chosen, wasSeen } = detailOf(old, LOG);
  return answersAmong(gapCents, (row) =>
    row < unscored || wasSeen[row] ? undefined : shape[row] === chosen[row],
  );
}
