import type { ReactiveControllerHost } from 'lit';
import { messageSW, Workbox } from 'workbox-window';
import { causeOf } from '../core/errors.ts';
import { CHECK, type PrecacheCount } from '../core/offline-messages.ts';

export type OfflineStatus =
  | { readonly phase: 'checking' | 'ready' | 'incomplete' | 'unsupported' }
  | { readonly phase: 'saving'; readonly share: number }
  | { readonly phase: 'refused'; readonly cause: string };

/** Held by every tab that is away from the home screen. */
const IN_USE_LOCK = 'fanfare-in-use';

/** Installs the service worker, knows whether every file is on the device, and applies updates. */
export class Offline {
  status: OfflineStatus = { phase: 'checking' };

  private workbox?: Workbox;
  private registration?: ServiceWorkerRegistration;
  private releaseLock?: () => void;

  constructor(private readonly host: ReactiveControllerHost) {}

  start(): void {
    if (!('serviceWorker' in navigator)) {
      this.show({ phase: 'unsupported' });
      return;
    }
    const { serviceWorker } = navigator;

    let controller = serviceWorker.controller;
    serviceWorker.addEventListener('controllerchange', () => {
      // The files of the version that this page runs have just been deleted.
      if (controller) location.reload();
      controller = serviceWorker.controller;
    });
    serviceWorker.addEventListener('message', ({ data }: MessageEvent<PrecacheCount>) => {
      if (this.status.phase === 'ready') return;
      this.show({ phase: 'saving', share: data.cached / data.total });
    });
    addEventListener('online', () => this.retry());
    document.addEventListener('visibilitychange', () => {
      if (!document.hidden) this.retry();
    });
    void this.register();
  }

  /** Goes on with a download that failed, and looks for a new version. */
  retry(): void {
    if (!this.registration?.active) return void this.register();
    // This fails without a connection, which is no fault.
    void Promise.allSettled([this.registration.update(), this.check()]);
  }

  /** An update reloads every tab, so it waits until all of them are on the home screen. */
  setAtHome(atHome: boolean): void {
    if (!('locks' in navigator) || atHome === !this.releaseLock) return;
    if (atHome) {
      this.releaseLock?.();
      this.releaseLock = undefined;
      return;
    }
    const released = new Promise<void>((resolve) => (this.releaseLock = resolve));
    void navigator.locks
      .request(IN_USE_LOCK, { mode: 'shared' }, () => released)
      .then(() => this.applyUpdate());
  }

  private async applyUpdate(): Promise<void> {
    if (!this.registration?.waiting) return;
    await navigator.locks.request(IN_USE_LOCK, { ifAvailable: true }, (lock) => {
      if (lock) this.workbox?.messageSkipWaiting();
    });
  }

  private async register(): Promise<void> {
    if (this.registration?.installing) return;
    const workbox = (this.workbox = new Workbox('./sw.js'));
    workbox.addEventListener('activated', () => void this.check());
    workbox.addEventListener('waiting', () => void this.applyUpdate());
    workbox.addEventListener('redundant', () => {
      if (!this.registration?.active) this.show({ phase: 'incomplete' });
    });
    try {
      this.registration = await workbox.register();
    } catch (error) {
      this.show({ phase: 'refused', cause: causeOf(error) });
      return;
    }
    await Promise.all([this.check(), this.applyUpdate()]);
  }

  private async check(): Promise<void> {
    const worker = this.registration?.active;
    if (!worker) return;
    const { cached, total } = (await messageSW(worker, { type: CHECK })) as PrecacheCount;
    this.show({ phase: cached === total ? 'ready' : 'incomplete' });
  }

  private show(status: OfflineStatus): void {
    this.status = status;
    this.host.requestUpdate();
  }
}
