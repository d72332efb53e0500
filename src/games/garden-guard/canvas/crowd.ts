import type { Sprites } from './sprites.ts';

/** Every third frame. Most zombies walk less than a pixel in that time. */
const REDRAWN_MS = 45;

/**
 * On a slow device the plants and zombies get a canvas of their own. A step of the rules, sorting
 * the crowd and painting it each take a different frame, so that no frame runs late.
 */
export class Crowd {
  private preparedAt = -Infinity;
  private show?: () => void;
  private stepMs?: number;
  private hasSkipped = false;

  constructor(readonly sprites: Sprites) {}

  /** Call it once a frame, with the time of the rules' latest step. */
  update(stepMs: number, draw: () => void): void {
    const isBlank = this.stepMs === undefined;
    // Skip a frame that has a step, but never two in a row, or a very slow device would never draw.
    this.hasSkipped = stepMs !== this.stepMs && !this.hasSkipped;
    this.stepMs = stepMs;
    if (isBlank) this.sprites.prepare(draw)();
    else if (!this.hasSkipped) this.work(draw);
  }

  private work(draw: () => void): void {
    if (this.show) {
      this.show();
      this.show = undefined;
    } else if (performance.now() - this.preparedAt >= REDRAWN_MS) {
      this.preparedAt = performance.now();
      this.show = this.sprites.prepare(draw);
    }
  }
}
