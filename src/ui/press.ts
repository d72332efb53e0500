// Buttons that answer as they go down, and double taps on them.
import { noChange, type ElementPart } from 'lit';
import { Directive, directive } from 'lit/directive.js';
import { DOUBLE_TAP_MS } from './touch.ts';

/** Only the event knows when the finger came down. */
type Handler = (button: HTMLButtonElement, event: Event) => void;

let lastLiftAt = -Infinity;

export const isPressKey = ({ key }: KeyboardEvent): boolean => key === 'Enter' || key === ' ';

class Press extends Directive {
  private handler?: Handler;

  render(_handler: Handler): typeof noChange {
    return noChange;
  }

  override update({ element }: ElementPart, [handler]: [Handler]): typeof noChange {
    if (!this.handler) this.listen(element as HTMLButtonElement);
    this.handler = handler;
    return noChange;
  }

  private listen(button: HTMLButtonElement): void {
    button.dataset.press = '';
    const press = (event: Event): void => {
      if (!button.disabled) this.handler?.(button, event);
    };
    button.addEventListener('pointerdown', (event) => {
      if (event.button === 0) press(event);
    });
    button.addEventListener('pointerup', (event) => (lastLiftAt = event.timeStamp));
    button.addEventListener('keydown', (event) => {
      if (!isPressKey(event)) return;
      event.preventDefault();
      if (!event.repeat) press(event);
    });
    button.addEventListener('keyup', (event) => {
      if (isPressKey(event)) event.preventDefault();
    });
    // Screen readers and switches may send a click and nothing else.
    button.addEventListener('click', (event) => {
      if (event.timeStamp - lastLiftAt > DOUBLE_TAP_MS) press(event);
    });
    button.addEventListener('contextmenu', (event) => event.preventDefault());
  }
}

/**
 * Calls the handler once, the moment that a button goes down: `<button ${onPress(handler)}>`.
 * A click would come late, and not at all from a finger that slides or a second finger.
 */
export const onPress = directive(Press);

/** Tells a double tap from two taps, on a row of buttons where one may be wanted twice running. */
export class DoubleTaps {
  private last = { button: -1, at: 0 };

  /** Notes a tap, and says whether it is the second half of a double tap. */
  tap(button: number, at = performance.now()): boolean {
    const { last } = this;
    this.last = { button, at };
    return button === last.button && at - last.at < DOUBLE_TAP_MS;
  }
}
