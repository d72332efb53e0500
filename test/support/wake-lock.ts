/** Gives the locks that are held. `delete navigator.wakeLock` brings back the browser's own. */
export function standInForWakeLock() {
  const locks = new Set();
  async function request() {
    const lock = Object.assign(new EventTarget(), { release: async () => void locks.delete(lock) });
    locks.add(lock);
    return lock;
  }
  Object.defineProperty(navigator, 'wakeLock', { value: { request }, configurable: true });
  return locks;
}
