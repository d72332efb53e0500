/**
 * Keeps the screen lit while nobody touches it. Returns the function that lets it sleep again.
 * Hiding the page ends the lock: https://www.w3.org/TR/screen-wake-lock/#handling-document-loss-of-visibility
 */
export function keepAwake(): () => void {
  // A browser may lack the lock, or refuse it to save a low battery. The screen then dims as usual.
  const lock = (navigator as Partial<Navigator>).wakeLock?.request('screen').catch(() => null);
  return () => void lock?.then((held) => held?.release());
}
