export interface Path {
  readonly cost: number;
  readonly choices: readonly number[];
}

/** What may be chosen, the state that it leads to, and its cost. */
export type Move = readonly [choice: number, state: number, cost: number];

interface Trail {
  readonly cost: number;
  readonly choice?: number;
  readonly before?: Trail;
}

/** Viterbi's algorithm: the cheapest way to make one move at each step, from the state 0. */
export function cheapest(steps: readonly ((state: number) => readonly Move[])[]): Path {
  let trails = new Map<number, Trail>([[0, { cost: 0 }]]);
  for (const movesFrom of steps) {
    const next = new Map<number, Trail>();
    for (const [from, before] of trails)
      for (const [choice, state, cost] of movesFrom(from))
        if (before.cost + cost < (next.get(state)?.cost ?? Infinity))
          next.set(state, { cost: before.cost + cost, choice, before });
    trails = next;
  }
  const best = [...trails.values()].reduce((a, b) => (b.cost < a.cost ? b : a));
  const choices: number[] = [];
  for (let trail: Trail | undefined = best; trail?.choice !== undefined; trail = trail.before)
    choices.unshift(trail.choice);
  return { cost: best.cost, choices };
}
