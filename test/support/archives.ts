export const checksOf = (games) =>
  new Map(games.map(({ entry, rules }) => [entry.id, rules.schemas]));

export const EMPTY = { children: [], joinings: [], settings: [], plays: [] };

export const childOf = (id, changes) => ({
  id,
  name: '',
  animal: 'fox',
  dailyLimitMinutes: null,
  createdAt: 1,
  changedAt: 1,
  ...changes,
});
