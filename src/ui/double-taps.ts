/** Two taps further apart than this are both meant. */
const DOUBLE_TAP_MS = 300;

/** Tells a double tap from two taps, on a row of buttons where one may be wanted twice running. */
export class DoubleTaps {
  private last = { button: -1, at: 0 };

  /** Notes a tap, and says whether it is the second half of a double tap. */
  tap(button: number): boolean {
    const { last } = this;
    this.last = { button, at: performance.now() };
    return button === last.button && this.last.at - last.at < DOUBLE_TAP_MS;
  }
}
