import fc from 'fast-check';
import { levelOf } from './rules/options.ts';
import { isLit, echoesOf } from './rules/state.ts';
import { barsShown } from './rules/tunes.ts';

export { rightStrike as nextMove } from '../../../test/support/copycat-moves.ts';
export { STEPS as steps } from './rules/steps.ts';

const number = (most) => fc.integer({ min: 0, max: most }).map(String);

export const routes = fc.oneof(
  fc.record({ step: fc.oneof(number(47), fc.constant('three-notes')) }),
  fc.record({ song: fc.oneof(number(26), fc.constant('twinkle')) }),
  fc.record(
    { bars: number(9), notes: number(9), lights: fc.constantFrom('all', 'first', 'none', 'dim') },
    { requiredKeys: [] },
  ),
);

export const actions = fc.oneof(
  { weight: 1, arbitrary: fc.constant({ type: 'hear-again' }) },
  {
    weight: 6,
    arbitrary: fc.record({ type: fc.constant('strike'), place: fc.nat(7), isDouble: fc.boolean() }),
  },
);

export const movesOf = ({ places }) => places.map((place) => ({ type: 'strike', place }));

export const mistakesIn = (state) => echoesOf(state).reduce((sum, { misses }) => sum + misses, 0);

export function withOtherAnswer(state) {
  const shown = barsShown(levelOf(state.options));
  const bars = state.echo.bars.map((bar, note) =>
    note < state.played || isLit(state, note)
      ? bar
      : shown[(shown.indexOf(bar) + 1) % shown.length],
  );
  return { ...state, echo: { ...state.echo, bars } };
}
