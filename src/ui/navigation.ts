// History never holds more than the home screen and one screen above it. So the device's back
// button leads home from anywhere, and from home out of the app.

const ABOVE_HOME = 'above-home';
const HOME = '#/';

let isGoingBack = false;

export const isAboveHome = (): boolean => history.state === ABOVE_HOME;

/** Notes, the first time that an entry of the history is shown, whether home lies right behind it. */
export function markEntry(cameFromHome: boolean): void {
  isGoingBack = false;
  if (history.state === null) history.replaceState(cameFromHome ? ABOVE_HOME : 'seen', '');
}

/** Goes to a route, such as '#/odd-note', in place of this one. */
export function switchTo(route: string): void {
  if (route === HOME && isAboveHome()) {
    // Going back takes a moment, and doing it twice would leave the app.
    if (!isGoingBack) history.back();
    isGoingBack = true;
    return;
  }
  const state: unknown = history.state;
  location.replace(route);
  history.replaceState(state, '');
}

/** Rewrites the address without a new history entry, and without telling the router. */
export function replaceRoute(page: string): void {
  history.replaceState(history.state, '', `#/${page}`);
}
