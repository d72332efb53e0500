// History never holds more than the home screen and one screen above it. So the device's back
// button leads home from anywhere, and never from home into an old game.

const ABOVE_HOME = 'above-home';

export const isAboveHome = (): boolean => history.state === ABOVE_HOME;

export const markAboveHome = (): void => history.replaceState(ABOVE_HOME, '');

/** Goes to a route, such as '#/odd-note', in place of this one. */
export function switchTo(route: string): void {
  const wasAboveHome = isAboveHome();
  location.replace(route);
  if (wasAboveHome) markAboveHome();
}
