import type { ReactiveController, ReactiveControllerHost } from 'lit';
import { MINUTE_MS } from '../core/days.ts';

const IDLE_MS = 5 * MINUTE_MS;
const HIDDEN_MS = 2 * MINUTE_MS;
const SIGNS_OF_USE = ['pointerdown', 'keydown', 'click', 'input', 'wheel', 'focusin'];

/** Whether the gate has been passed. It shuts again when left alone, and sooner out of sight. */
export class Lock implements ReactiveController {
  isOpen = false;
  private shutsAt = 0;
  private listening?: AbortController;
  private timer?: ReturnType<typeof setInterval>;

  constructor(private readonly host: ReactiveControllerHost) {
    host.addController(this);
  }

  hostConnected(): void {
    const { signal } = (this.listening = new AbortController());
    for (const type of [...SIGNS_OF_USE, 'visibilitychange'])
      document.addEventListener(type, this.noteUse, { capture: true, passive: true, signal });
    // One long timer would sleep with the device.
    this.timer = setInterval(this.check, 1000);
  }

  hostDisconnected(): void {
    this.listening?.abort();
    clearInterval(this.timer);
  }

  open(): void {
    this.isOpen = true;
    this.shutsAt = Date.now() + IDLE_MS;
    this.host.requestUpdate();
  }

  private readonly check = (): void => {
    // A clock that was put back hides how long it has been.
    const msLeft = this.shutsAt - Date.now();
    if (!this.isOpen || (msLeft > 0 && msLeft <= IDLE_MS + MINUTE_MS)) return;
    this.isOpen = false;
    this.host.requestUpdate();
  };

  private readonly noteUse = (): void => {
    this.check();
    this.shutsAt = Date.now() + (document.hidden ? HIDDEN_MS : IDLE_MS);
  };
}
