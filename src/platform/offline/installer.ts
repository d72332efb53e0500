import type { ReactiveControllerHost } from 'lit';

/** Chromium's offer to install, which TypeScript's DOM types leave out. */
interface InstallPrompt extends Event {
  prompt(): Promise<unknown>;
}

/** An iPad calls itself a Macintosh, but no Mac has a touch screen. */
const isIos = (): boolean =>
  /iPhone|iPad|iPod/.test(navigator.userAgent) ||
  (navigator.userAgent.includes('Macintosh') && navigator.maxTouchPoints > 1);

const isInstalled = (): boolean =>
  matchMedia('(display-mode: standalone)').matches ||
  ('standalone' in navigator && navigator.standalone === true);

/** Knows how, if at all, this browser can put the app on the home screen. */
export class Installer {
  private offer?: InstallPrompt;

  constructor(private readonly host: ReactiveControllerHost) {
    addEventListener('beforeinstallprompt', (event) => {
      event.preventDefault();
      this.keep(event as InstallPrompt);
    });
    addEventListener('appinstalled', () => this.keep(undefined));
  }

  get way(): 'prompt' | 'ios-steps' | 'none' {
    if (this.offer) return 'prompt';
    return isIos() && !isInstalled() ? 'ios-steps' : 'none';
  }

  /** An offer can be used once. If it is declined, the browser makes another. */
  prompt(): void {
    void this.offer?.prompt();
    this.keep(undefined);
  }

  private keep(offer: InstallPrompt | undefined): void {
    this.offer = offer;
    this.host.requestUpdate();
  }
}
