/** Only the endless level gets this crowded, and it must thin out this far to count as over. */
const CROWD = 120;
const CROWD_OVER = 80;
const SLOW_FRAME_MS = 20;
const SLOW_FRAMES_BORNE = 8;

/** Trades sharpness for speed while a device cannot keep up with a crowd, and at no other time. */
export class Sharpness {
  private strain = 0;
  private drawnAt = 0;

  /** Call it once a frame. Returns the canvas pixels to a CSS pixel. */
  densityFor(things: number, now: number, screenDensity: number): number {
    const wasSlow = now - this.drawnAt > SLOW_FRAME_MS;
    this.drawnAt = now;
    if (things < CROWD_OVER) this.strain = 0;
    else if (things >= CROWD && this.strain < SLOW_FRAMES_BORNE)
      this.strain = Math.max(0, this.strain + (wasSlow ? 1 : -0.25));
    return this.strain < SLOW_FRAMES_BORNE ? screenDensity : Math.min(1, screenDensity);
  }
}
