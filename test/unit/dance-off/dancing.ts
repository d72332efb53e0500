// Ways to play Dance-Off's rules, for its tests and its benchmark.
import { rules } from '../../../src/games/dance-off/rules/rules.ts';
import { Bench } from '../../support/rules-bench.ts';

export const benchOf = (route = {}, seed = 7) =>
  new Bench(rules, rules.start(rules.readOptions(route, []), seed));

export const rightMove = ({ pattern, dancers }, seat) => ({
  type: 'press',
  seat,
  move: pattern[dancers[seat].place],
});

export function wrongMove(state, seat) {
  const right = rightMove(state, seat);
  return { ...right, move: (right.move % state.options.moves) + 1 };
}

export function waitUntil(bench, holds) {
  while (!holds(bench.state)) {
    if (bench.isIdle) throw new Error('Nothing more will happen');
    bench.wait(10);
  }
  return bench;
}

export const untilOpen = (bench) => waitUntil(bench, ({ phase }) => phase === 'open');

export function advance(bench, seat, moves) {
  for (let done = 0; done < moves; done++) bench.act(rightMove(bench.state, seat));
}

/** Plays one round for each winner, and returns their patterns. */
export const winRounds = (bench, winners) =>
  winners.map((seat) => {
    const { pattern } = untilOpen(bench).state;
    advance(bench, seat, pattern.length);
    return pattern;
  });

export const places = ({ state }) => state.dancers.map(({ place }) => place);
