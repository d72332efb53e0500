/** True once whatever had the focus has been removed or disabled. */
export const isFocusLost = (): boolean => document.activeElement === document.body;

/** Marks the page while it is used by finger or mouse, which hides the focus ring. */
export function watchForPointing(): void {
  const { classList } = document.documentElement;
  addEventListener('pointerdown', () => classList.add('pointing'), true);
  addEventListener('keydown', () => classList.remove('pointing'), true);
}
