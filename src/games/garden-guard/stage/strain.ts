/** Only the endless level gets this crowded, and it must thin out this far to count as over. */
const CROWD = 120;
const CROWD_OVER = 80;
const SLOW_FRAME_MS = 20;
const SLOW_FRAMES_BORNE = 8;

/** Notices a device that cannot keep up with a crowd. A slow frame at any other time is let pass. */
export class Strain {
  private slowFrames = 0;
  private drawnAt = 0;

  /** Call it once a frame. */
  isFelt(things: number, now: number): boolean {
    const wasSlow = now - this.drawnAt > SLOW_FRAME_MS;
    this.drawnAt = now;
    if (things < CROWD_OVER) this.slowFrames = 0;
    else if (things >= CROWD && this.slowFrames < SLOW_FRAMES_BORNE)
      this.slowFrames = Math.max(0, this.slowFrames + (wasSlow ? 1 : -0.25));
    return this.slowFrames >= SLOW_FRAMES_BORNE;
  }
}
