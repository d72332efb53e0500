/** Resolves once the next frame is on screen. A hidden page has no frames, and does not wait. */
export function afterPaint(): Promise<void> {
  if (document.hidden) return Promise.resolve();
  return new Promise((resolve) => {
    // An observer gives its first report in a task that follows the next frame.
    const observer = new IntersectionObserver(() => {
      observer.disconnect();
      resolve();
    });
    observer.observe(document.documentElement);
  });
}
