/** The database answers only after the first paint, so `localStorage` notes the look last shown. */
export const LAST_LOOK_KEY = 'fanfare-look';

/** The class swaps the tokens in tokens.css, which reach every screen. */
export function showLook(isOlder: boolean): void {
  const { classList } = document.documentElement;
  if (classList.contains('older') === isOlder) return;
  classList.toggle('older');
  try {
    localStorage.setItem(LAST_LOOK_KEY, isOlder ? 'older' : 'young');
  } catch {
    // The next launch then opens in the other look for a moment.
  }
}
