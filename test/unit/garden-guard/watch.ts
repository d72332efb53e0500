import { rules } from '../../../src/games/garden-guard/rules/rules.ts';
import { Bench } from '../../support/rules-bench.ts';

/** A bench that also keeps every happening, which the garden itself soon forgets. */
export function watch(garden) {
  const seen = new Set();
  const step = (state, action) => {
    const next = rules.step(state, action);
    for (const happening of next.state.happenings) seen.add(happening);
    return next;
  };
  const bench = new Bench({ ...rules, step }, garden);
  return Object.assign(bench, {
    all: (kind) => [...seen].filter((happening) => happening.kind === kind),
    times: (kind) => bench.all(kind).map(({ at }) => at),
    use(tool, column, lane = 0) {
      if (bench.state.held !== tool) bench.act({ type: 'pick', tool });
      bench.act({ type: 'use', lane, column });
    },
  });
}

export function after(ms, garden) {
  const bench = watch(garden);
  bench.wait(ms);
  return bench;
}
