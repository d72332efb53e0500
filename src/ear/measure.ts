// What a run of a check stores with its play, so that nothing later need fit its trials again.
import type { Check } from './checks.ts';
import { fitRun, type Trial } from './fit.ts';

export type Measure = Readonly<Record<string, number>>;

const toTenths = (cents: number): number => Math.round(cents * 10) / 10;

/** To spread into a play's record. A run with no clear result has no measure. */
export function measureRun(check: Check, trials: readonly Trial[]): { measure?: Measure } {
  const fit = fitRun(check, trials);
  if (!fit) return {};
  return {
    measure: {
      thresholdCents: toTenths(fit.cents),
      lowCents: toTenths(fit.lowCents),
      highCents: toTenths(fit.highCents),
    },
  };
}
