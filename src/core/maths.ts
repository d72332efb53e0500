export const total = (values: readonly number[]): number =>
  values.reduce((sum, each) => sum + each, 0);

export const mean = (values: readonly number[]): number => total(values) / values.length;

export const clamp = (value: number, low: number, high: number): number =>
  Math.min(high, Math.max(low, value));

/** The probability that at least `count` of some independent events happen. */
export function chanceOfAtLeast(count: number, chances: readonly number[]): number {
  let exactly = [1];
  for (const chance of chances) {
    const before = exactly;
    exactly = [...before, 0].map((same, n) => same * (1 - chance) + (before[n - 1] ?? 0) * chance);
  }
  return total(exactly.slice(count));
}
