/** Resolves once the next frame is on screen. A hidden page has no frames, and does not wait. */
export const afterPaint = (): Promise<void> =>
  new Promise((resolve) =>
    document.hidden ? resolve() : requestAnimationFrame(() => setTimeout(resolve)),
  );
