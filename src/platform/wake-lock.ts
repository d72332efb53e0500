/**
 * Keeps the screen lit while nobody touches it. Hiding the page ends the lock:
 * https://www.w3.org/TR/screen-wake-lock/#handling-document-loss-of-visibility
 */
export class WakeLock {
  private asked?: Promise<WakeLockSentinel | undefined>;

  /** Asks again only if the lock was refused, as on a low battery, or taken back. */
  hold(): void {
    if (this.asked) return;
    const forget = (): undefined => {
      if (this.asked === asked) this.asked = undefined;
    };
    const asked = (navigator as Partial<Navigator>).wakeLock?.request('screen').then((lock) => {
      lock.addEventListener('release', forget);
      return lock;
    }, forget);
    this.asked = asked;
  }

  release(): void {
    void this.asked?.then((lock) => lock?.release());
    this.asked = undefined;
  }
}
