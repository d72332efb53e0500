import * as v from 'valibot';

const StateSchema = v.looseObject({
  options: v.looseObject({ stretch: v.number() }),
  phase: v.string(),
  round: v.unknown(),
});

const PHASES = new Map([
  ['listening', 'playing'],
  ['missed', 'answered'],
  ['copied', 'answered'],
  ['over', 'answered'],
]);

export function state(old: unknown): unknown {
  const { options, phase, round: echo, ...rest } = v.parse(StateSchema, old);
  // Each stretch added a note to the last step's eight.
  const length = options.stretch > 0 && { length: Math.min(8 + options.stretch, 16) };
  return { ...rest, echo, options: { ...options, ...length }, phase: PHASES.get(phase) ?? phase };
}
