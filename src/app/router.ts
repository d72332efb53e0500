import type { ReactiveController, ReactiveControllerHost } from 'lit';
import type { RouteOptions } from '../core/game-rules.ts';
import { isAboveHome, markEntry, replaceRoute, switchTo } from '../ui/navigation.ts';

export interface Route {
  /** A game's id, or '' for the home screen. */
  readonly page: string;
  readonly options: RouteOptions;
}

/** What these show follows them in a form of its own, which the page reads from the address. */
export const SHARED_PAGES: readonly string[] = ['report', 'tune'];

/** Its page, too, reads the address, so that it can name whatever is damaged. */
export const PRACTICE = 'practice';
export const PARENTS = 'parents';

/** Nobody plays on these, so it does not matter whose turn it is. */
export const isForAnyone = ({ page }: Route): boolean =>
  [PARENTS, PRACTICE, ...SHARED_PAGES].includes(page);

/** Chat apps take the punctuation that follows a link into it, and in Chinese the next words too. */
const withoutSentence = (text: string): string => /^([!-~]*[\w-])?/.exec(text)?.[0] ?? '';

export function parseRoute(hash: string): Route {
  // Mail programs may escape the slashes.
  const shared = /^#?(?:\/|%2f)?(report(?![a-z])|tune(?![a-z-]))/i.exec(hash)?.[1];
  if (shared) return { page: shared.toLowerCase(), options: {} };
  // A tracker is added with `?`, `&` or `#`, whatever the link already holds.
  const query = hash.replace(/^#?(\/|%2f)?/i, 'page=').replace(/&amp;|[?#]/g, '&');
  const [page, ...options] = [...new URLSearchParams(query)].map(
    ([name, value]) => [name, withoutSentence(value)] as const,
  );
  return { page: page?.[1].toLowerCase() ?? '', options: Object.fromEntries(options) };
}

function followLinkInPlace(event: MouseEvent): void {
  const link = event.composedPath().find((target) => target instanceof HTMLAnchorElement);
  const opensElsewhere = event.ctrlKey || event.metaKey || event.shiftKey;
  if (!link?.hash || opensElsewhere || !isAboveHome()) return;
  event.preventDefault();
  switchTo(link.hash);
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

  private readonly follow = (event?: HashChangeEvent): void => {
    const wasHome = !!event && this.route.page === '';
    this.route = parseRoute(location.hash);
    if (this.route.page && !this.pages.includes(this.route.page)) {
      this.route = { page: '', options: {} };
      replaceRoute('');
    }
    markEntry(wasHome && this.route.page !== '');
    this.host.requestUpdate();
  };

  hostConnected(): void {
    addEventListener('hashchange', this.follow);
    addEventListener('click', followLinkInPlace);
    this.follow();
  }

  hostDisconnected(): void {
    removeEventListener('hashchange', this.follow);
    removeEventListener('click', followLinkInPlace);
  }
}
