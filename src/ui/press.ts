import { noChange, type ElementPart } from 'lit';
import { Directive, directive } from 'lit/directive.js';

type Handler = (button: HTMLButtonElement) => void;

/** A click this soon after a finger lifts belongs to a press that has been handled. */
const CLICK_FOLLOWS_MS = 500;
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
    // Tells taps.ts that this button needs no click.
    button.dataset.press = '';
    const press = (): void => {
      if (!button.disabled) this.handler?.(button);
    };
    button.addEventListener('pointerdown', (event) => {
      if (event.button === 0) press();
    });
    button.addEventListener('pointerup', (event) => (lastLiftAt = event.timeStamp));
    button.addEventListener('keydown', (event) => {
      if (!isPressKey(event)) return;
      event.preventDefault();
      if (!event.repeat) press();
    });
    button.addEventListener('keyup', (event) => {
      if (isPressKey(event)) event.preventDefault();
    });
    // Screen readers and switches may send a click and nothing else.
    button.addEventListener('click', (event) => {
      if (event.timeStamp - lastLiftAt > CLICK_FOLLOWS_MS) press();
    });
    button.addEventListener('contextmenu', (event) => event.preventDefault());
  }
}

/**
 * Calls the handler once, the moment that a button goes down: `<button ${onPress(handler)}>`.
 * A click would come late, and not at all from a finger that slides or a second finger.
 */
export const onPress = directive(Press);
