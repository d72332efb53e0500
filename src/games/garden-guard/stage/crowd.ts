import type { Sprites } from './sprites.ts';

/** Every third frame. Most zombies walk less than a pixel in that time. */
const REDRAWN_MS = 45;

/**
 * The standing figures of a strained stage, on a canvas of their own. A step of the rules, working the
 * crowd out and showing it each get a frame to themselves, so that none runs late.
 */
export class Crowd {
  private preparedAt = -Infinity;
  private show?: () => void;
  private stepMs?: number;
  private hasGivenWay = false;

  constructor(readonly sprites: Sprites) {}

  /** Call it once a frame, with the time of the rules' latest step. */
  update(stepMs: number, draw: () => void): void {
    const isBlank = this.stepMs === undefined;
    // Never twice running, or a device on which every frame has a step would show no movement.
    this.hasGivenWay = stepMs !== this.stepMs && !this.hasGivenWay;
    this.stepMs = stepMs;
    if (isBlank) this.sprites.prepare(draw)();
    else if (!this.hasGivenWay) this.work(draw);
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
