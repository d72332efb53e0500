import type { ReactiveControllerHost } from 'lit';
import type { Workbox } from 'workbox-window';
import { causeOf } from '../../core/errors.ts';
import { CHECK, SAVE_LANGUAGE, type PrecacheReport } from './messages.ts';

export type OfflineStatus =
  | { readonly phase: 'checking' | 'ready' | 'incomplete' | 'unsupported' }
  | { readonly phase: 'saving'; readonly share: number }
  | { readonly phase: 'refused'; readonly cause: string };

/** A connection can come back without any `online` event. */
const RETRY_MS = 30_000;
/** A message is lost if the browser stops the worker just then. */
const ASK_AGAIN_MS = 3000;
/** Nothing announces that another tab was closed or has come to rest. */
const REST_POLL_MS = 1000;

const wasReloaded = (): boolean =>
  performance
    .getEntriesByType('navigation')
    .some((entry) => (entry as PerformanceNavigationTiming).type === 'reload');

/** Installs the service worker, knows whether every file is on the device, and applies updates. */
export class Offline {
  status: OfflineStatus = { phase: 'checking' };

  private readonly workerUrl = new URL('sw.js', location.href).href;
  /** Held by every tab of this copy of the app that is not at rest. */
  private readonly inUseLock = `in-use ${this.workerUrl}`;
  private library?: Promise<typeof import('workbox-window') | undefined>;
  private workbox?: Workbox;
  private registration?: ServiceWorkerRegistration;
  /** Set while this tab is not at rest. */
  private releaseLock?: () => void;
  /** The one translation to keep on the device. Until it is known, none is dropped. */
  private language?: string;
  private needsReload = false;
  private retryTimer?: ReturnType<typeof setTimeout>;
  private pollTimer?: ReturnType<typeof setTimeout>;

  constructor(private readonly host: ReactiveControllerHost) {}

  start(): void {
    if (!('serviceWorker' in navigator)) {
      this.show({ phase: 'unsupported' });
      return;
    }
    // Workbox passes on only the messages of workers that this tab installed.
    navigator.serviceWorker.addEventListener('message', ({ source, data }) => {
      // Another copy of the app on this origin reports to every tab too.
      if (!(source instanceof ServiceWorker) || source.scriptURL !== this.workerUrl) return;
      // A worker's last report can arrive after the news that it failed.
      if (source.state !== 'redundant') this.follow(data as PrecacheReport, source === this.active);
    });
    addEventListener('vite:preloadError', () => {
      // A browser remembers a script that failed to load, even after the file is back.
      this.suspectPage();
      this.retry();
    });
    addEventListener('online', () => this.retry());
    document.addEventListener('visibilitychange', () => {
      if (!document.hidden) this.retry();
    });
    this.show({ phase: 'checking' });
    this.retry();
  }

  /** Fetches whatever is missing, and looks for a new version. */
  retry(): void {
    this.check();
    this.register().catch((error: unknown) => {
      this.show({ phase: 'refused', cause: causeOf(error) });
    });
  }

  /** Puts a language on the device in place of the last one, and returns whether it could. */
  readonly saveLanguage = async (language: string): Promise<boolean> => {
    const { controller } = this;
    const message = { type: SAVE_LANGUAGE, language };
    const library = controller && (await this.library);
    if (library && !(await library.messageSW(controller, message))) return false;
    this.language = language;
    this.check();
    return true;
  };

  /** An update waits until every tab is at rest, and a tab reloads only then. */
  setAtRest(atRest: boolean): void {
    if (!('locks' in navigator) || atRest === !this.releaseLock) return;
    if (atRest) {
      this.releaseLock?.();
      this.releaseLock = undefined;
      this.check();
      return;
    }
    const released = new Promise<void>((resolve) => (this.releaseLock = resolve));
    // A browser that blocks storage refuses locks, and then has no worker to update either.
    navigator.locks.request(this.inUseLock, { mode: 'shared' }, () => released).catch(() => null);
  }

  /** The worker that answers this tab's requests, unless it belongs to another copy of the app. */
  private get controller(): ServiceWorker | undefined {
    const worker = 'serviceWorker' in navigator ? navigator.serviceWorker.controller : null;
    return worker?.scriptURL === this.workerUrl ? worker : undefined;
  }

  private get active(): ServiceWorker | undefined {
    return this.registration?.active ?? this.controller;
  }

  private async register(): Promise<void> {
    const library = await (this.library ??= import('workbox-window').catch(() => undefined));
    if (!library) return this.reloadOnceOnline();
    // Asked anew each time, because the browser may have evicted the worker itself.
    const found = await navigator.serviceWorker.getRegistration();
    if (this.registration && found !== this.registration) {
      this.workbox = this.registration = undefined;
      if (this.status.phase === 'ready') this.show({ phase: 'checking' });
    }
    if (!this.workbox) await this.watch(new library.Workbox(this.workerUrl));
    // This fails without a connection, which is no fault.
    if (this.registration?.active) this.workbox?.update().catch(() => null);
  }

  private async watch(workbox: Workbox): Promise<void> {
    this.workbox = workbox;
    let { controller } = this;
    workbox.addEventListener('controlling', () => {
      if (controller) this.needsReload = true;
      ({ controller } = this);
      this.check();
    });
    // A check at this moment would keep the old worker busy, and so hold up the new one.
    workbox.addEventListener('waiting', () => void this.applyUpdate());
    workbox.addEventListener('redundant', () => {
      // One Workbox follows only one download after its first, so the next try needs a new one.
      this.workbox = undefined;
      if (this.active) this.check();
      else this.show({ phase: 'incomplete' });
    });
    try {
      this.registration = await workbox.register();
    } catch (error) {
      this.workbox = undefined;
      throw error;
    }
    this.check();
  }

  /** Workbox itself failed to load. With no worker to answer it, a reload needs the host. */
  private async reloadOnceOnline(): Promise<void> {
    if (this.controller) return;
    const answer = await fetch(this.workerUrl, { cache: 'no-store' }).catch(() => undefined);
    if (answer?.ok && this.needsReload && !this.releaseLock) location.reload();
    else this.show({ phase: answer?.ok && this.needsReload ? 'checking' : 'incomplete' });
  }

  private check(): void {
    this.active?.postMessage({ type: CHECK, language: this.language });
    void this.applyUpdate();
  }

  /**
   * Chromium stops the old worker to let the new one in. A request in that moment restarts it, and
   * the update stalls. So the order is given only when a second look finds all tabs still at rest.
   */
  private async applyUpdate(wereAtRest = false): Promise<void> {
    if (!this.registration?.waiting) return;
    const { held = [] } = await navigator.locks.query();
    clearTimeout(this.pollTimer);
    if (this.releaseLock) return;
    const areAtRest = !held.some(({ name }) => name === this.inUseLock);
    if (areAtRest && wereAtRest) this.workbox?.messageSkipWaiting();
    else this.pollTimer = setTimeout(() => void this.applyUpdate(areAtRest), REST_POLL_MS);
  }

  private follow(report: PrecacheReport, isInCharge: boolean): void {
    const { phase } = this.status;
    // A new version downloads unseen, unless the app is not ready without it.
    if (!isInCharge && (phase === 'ready' || !('total' in report))) return;
    if (report.step === 'failed') {
      this.show({ phase: 'incomplete' });
    } else if (report.step === 'whole') {
      this.show({ phase: 'ready' });
      // The host changed version between sending this page and sending the worker.
      if (!report.files.includes(import.meta.url)) this.suspectPage();
      if (this.needsReload && !this.releaseLock) location.reload();
    } else if (report.step === 'fetched' || phase !== 'incomplete') {
      // An alert stays up until a retry gets somewhere.
      this.show({ phase: 'saving', share: report.cached / report.total });
    }
  }

  /** A reload may mend this page. One that has just been tried is not tried for ever. */
  private suspectPage(): void {
    this.needsReload ||= !wasReloaded();
  }

  /** Until the app is ready, it also keeps trying. */
  private show(status: OfflineStatus): void {
    this.status = status;
    this.host.requestUpdate();
    clearTimeout(this.retryTimer);
    if (status.phase === 'ready' || status.phase === 'unsupported') return;
    this.retryTimer = setTimeout(
      () => {
        this.show(status);
        this.retry();
      },
      status.phase === 'checking' ? ASK_AGAIN_MS : RETRY_MS,
    );
  }
}
