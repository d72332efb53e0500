import type { ReactiveController, ReactiveControllerHost } from 'lit';
import type { RouteOptions } from '../core/game-rules.ts';

export interface Route {
  /** A game's id, or '' for the home screen. */
  readonly page: string;
  readonly options: RouteOptions;
}

export function parseRoute(hash: string): Route {
  const [, page = '', query = ''] = /^#?\/?([^?]*?)\/?(?:\?(.*))?$/s.exec(hash) ?? [];
  return { page, options: Object.fromEntries(new URLSearchParams(query)) };
}

/** Rewrites the address without a new history entry, and without telling the router. */
export function replaceRoute(page: string): void {
  history.replaceState(null, '', `#/${page}`);
}

/** Follows the address. A route to anything but one of `pages` goes home. */
export class Router implements ReactiveController {
  route: Route = { page: '', options: {} };

  constructor(
    private readonly host: ReactiveControllerHost,
    private readonly pages: readonly string[],
  ) {
    host.addController(this);
  }

  private readonly follow = (): void => {
    this.route = parseRoute(location.hash);
    if (this.route.page && !this.pages.includes(this.route.page)) {
      this.route = { page: '', options: {} };
      replaceRoute('');
    }
    this.host.requestUpdate();
  };

  hostConnected(): void {
    addEventListener('hashchange', this.follow);
    this.follow();
  }

  hostDisconnected(): void {
    removeEventListener('hashchange', this.follow);
  }
}
