import * as v from 'valibot';
import { TICK_MS } from '../../../core/game-rules.ts';
import { CountSchema } from '../../../core/records.ts';

const SECOND_MS = 1000;
/** The cards settle before the clock starts. */
const LEAD_IN_MS = 500;

export const ClockSchema = v.object({ leadInMs: CountSchema, leftMs: CountSchema });
export type Clock = v.InferOutput<typeof ClockSchema>;

export const startClock = (seconds: number): Clock => ({
  leadInMs: LEAD_IN_MS,
  leftMs: seconds * SECOND_MS,
});

export const tickClock = ({ leadInMs, leftMs }: Clock): Clock =>
  leadInMs > 0
    ? { leadInMs: Math.max(0, leadInMs - TICK_MS), leftMs }
    : { leadInMs, leftMs: Math.max(0, leftMs - TICK_MS) };

/** Rounded up, so that it reads 0 only once the time is up. */
export const secondsLeft = ({ leftMs }: Clock): number => Math.ceil(leftMs / SECOND_MS);
