import { TICK_MS } from '../../core/game-rules.ts';

/** After a longer stall the game slows down, and does not jump ahead of the child. */
const MOST_CATCH_UP_MS = 500;

/** Turns animation frames into whole ticks, and asks for no frames while it is stopped. */
export class Ticker {
  private frame?: number;
  private tickedUntil = 0;

  constructor(private readonly onTicks: (count: number) => void) {}

  start(): void {
    if (this.frame !== undefined) return;
    this.tickedUntil = performance.now();
    this.frame = requestAnimationFrame(this.onFrame);
  }

  stop(): void {
    if (this.frame !== undefined) cancelAnimationFrame(this.frame);
    this.frame = undefined;
  }

  private readonly onFrame = (): void => {
    this.frame = requestAnimationFrame(this.onFrame);
    const now = performance.now();
    const from = Math.max(this.tickedUntil, now - MOST_CATCH_UP_MS);
    const count = Math.floor((now - from) / TICK_MS);
    this.tickedUntil = from + count * TICK_MS;
    if (count > 0) this.onTicks(count);
  };
}
