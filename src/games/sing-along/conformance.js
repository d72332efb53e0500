import fc from 'fast-check';
import { taskOf } from './rules/options.ts';
import { STEPS } from './rules/steps.ts';
import { perchesFor } from './rules/tunes.ts';

export const steps = STEPS;

export const routes = fc.record(
  {
    step: fc.constantFrom('1', '3', '0', '99', 'nowhere', ...STEPS.map(({ id }) => id)),
    mode: fc.constantFrom('practice', 'practice', 'match', 'opera'),
  },
  { requiredKeys: [] },
);

export const actions = fc.constant({ type: 'hear-again' });

export const nextMove = () => undefined;

const SWOOP_MS = 900;

export function sing({ phase, options, tunes, tune, turn }) {
  if (phase !== 'turn') return null;
  const task = taskOf(options);
  if (task.kind !== 'swoop') return perchesFor(task, tunes[tune])[turn.perch] ?? null;
  const [from, to] = tunes[tune].notes.map(({ pitch }) => pitch);
  const along = (turn.ms % (2 * SWOOP_MS)) / SWOOP_MS;
  return along <= 1 ? from + along * (to - from) : null;
}

/** The hand never shows anything: the big bird demonstrates. */
export const withOtherAnswer = (state) => state;
