import type { ReactiveController, ReactiveControllerHost } from 'lit';

/** A device that was put down in mid-game may go to sleep after all. */
const PUT_DOWN_MS = 180_000;

/** Keeps the screen awake during play, where the browser can. */
export class Wakefulness implements ReactiveController {
  private lock?: Promise<WakeLockSentinel | undefined>;
  private timer?: ReturnType<typeof setTimeout>;
  private isPlaying = false;

  constructor(host: ReactiveControllerHost) {
    host.addController(this);
  }

  /** Call it when play starts or stops, and after each move. */
  note(isPlaying = this.isPlaying): void {
    this.isPlaying = isPlaying;
    clearTimeout(this.timer);
    if (!isPlaying || !('wakeLock' in navigator)) {
      this.release();
      return;
    }
    // A device that is saving power refuses, and then simply dims as usual.
    this.lock ??= navigator.wakeLock.request('screen').catch(() => undefined);
    this.timer = setTimeout(() => this.release(), PUT_DOWN_MS);
  }

  hostDisconnected(): void {
    this.note(false);
  }

  private release(): void {
    void this.lock?.then((lock) => lock?.release());
    this.lock = undefined;
  }
}
