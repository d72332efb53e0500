import type { ReactiveController, ReactiveControllerHost } from 'lit';

/** Long enough to pick a file or print, which hide the page on a phone. */
const LOCK_AFTER_HIDDEN_MS = 120_000;

/** Whether the gate has been passed. It shuts again when the page has been out of sight for long. */
export class Lock implements ReactiveController {
  isOpen = false;
  private hiddenAt = 0;

  constructor(private readonly host: ReactiveControllerHost) {
    host.addController(this);
  }

  hostConnected(): void {
    document.addEventListener('visibilitychange', this.followVisibility);
  }

  hostDisconnected(): void {
    document.removeEventListener('visibilitychange', this.followVisibility);
  }

  open(): void {
    this.isOpen = true;
    this.host.requestUpdate();
  }

  private readonly followVisibility = (): void => {
    if (document.hidden) {
      this.hiddenAt = Date.now();
      return;
    }
    if (Date.now() - this.hiddenAt > LOCK_AFTER_HIDDEN_MS) this.isOpen = false;
    this.host.requestUpdate();
  };
}
