export const prefersStillness = (): boolean =>
  matchMedia('(prefers-reduced-motion: reduce)').matches;

/** Plays a one-off animation, unless the device asks for reduced motion. */
export function animate(
  element: Element | null | undefined,
  keyframes: PropertyIndexedKeyframes,
  options: KeyframeAnimationOptions,
): void {
  if (!prefersStillness()) element?.animate(keyframes, options);
}

/** The squash with which a thing answers a touch. */
export const squash = (element: Element | null | undefined): void =>
  animate(element, { scale: ['1', '0.92', '1.03', '1'] }, { duration: 240 });
