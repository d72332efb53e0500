import * as v from 'valibot';

const RANGE = 2 ** 32;

/** A seed, or a generator's position: any 32-bit whole number. */
export const SeedSchema = v.pipe(v.number(), v.integer(), v.minValue(0), v.maxValue(RANGE - 1));

/**
 * A seeded generator: a counter passed through a 32-bit hash. Rules keep `position` in their state.
 * Shared links depend on its exact sequence, so it must never change.
 */
export class Random {
  constructor(public position: number) {}

  /** From 0 up to, but not including, 1. */
  next(): number {
    this.position = (this.position + 0x9e3779b9) % RANGE;
    let bits = this.position;
    bits = Math.imul(bits ^ (bits >>> 16), 0x85ebca6b);
    bits = Math.imul(bits ^ (bits >>> 13), 0xc2b2ae35);
    return ((bits ^ (bits >>> 16)) >>> 0) / RANGE;
  }

  between(low: number, high: number): number {
    return low + this.next() * (high - low);
  }

  /** A whole number from 0 to `count - 1`. */
  below(count: number): number {
    return Math.floor(this.next() * count);
  }

  pick<T>(items: readonly T[]): T {
    return items[this.below(items.length)] as T;
  }

  shuffled<T>(items: readonly T[]): T[] {
    const left = [...items];
    return items.flatMap(() => left.splice(this.below(left.length), 1));
  }
}
