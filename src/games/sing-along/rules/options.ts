import * as v from 'valibot';
import { readOption, type RouteOptions } from '../../../core/game-rules.ts';
import { CountSchema } from '../../../core/records.ts';
import { helpedId, placeOnLadder, type Attempt } from '../../../learning/ladder.ts';
import { STEP_IDS, stepAt, STEPS } from './steps.ts';

const MODES = ['practice', 'match'] as const;

export const SingOptionsSchema = v.object({
  mode: v.picklist(MODES),
  step: v.picklist(STEP_IDS),
  isHelped: v.boolean(),
  stretch: CountSchema,
  /** A link with a seed deals alike for all, so its play must not replace a child's own range. */
  findsRange: v.boolean(),
});
export type SingOptions = v.InferOutput<typeof SingOptionsSchema>;

export const optionsAt = (index: number): SingOptions => ({
  mode: 'practice',
  step: stepAt(index).id,
  isHelped: false,
  stretch: 0,
  findsRange: true,
});

/** What the ladder asks for next. */
export function optionsOnLadder(plays: readonly Attempt[]): SingOptions {
  const { next, stretch } = placeOnLadder(STEPS, plays);
  return {
    ...optionsAt(next.index),
    isHelped: next.kind === 'helped',
    stretch: next.kind === 'beyond' ? stretch : 0,
  };
}

/** A step goes by its id, or by its number on the map. */
export const readOptions = ({ mode, step = '', seed }: RouteOptions): SingOptions => ({
  ...optionsAt(/^\d+$/.test(step) ? Number(step) - 1 : STEP_IDS.indexOf(step)),
  mode: readOption(mode, MODES, 'practice'),
  findsRange: seed === undefined,
});

export const levelOf = ({ mode, step, isHelped }: SingOptions): string =>
  mode === 'match' ? mode : isHelped ? helpedId(step) : step;
