type Vector = readonly [right: number, down: number];

export const ARROWS: Partial<Record<string, Vector>> = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, -1],
  ArrowDown: [0, 1],
};

/** So that the next button in line wins over a nearer one off to the side. */
const SIDESTEP_COST = 3;

/**
 * A `keydown` listener that moves the focus to the nearest button in the arrow's direction, within
 * one shadow root. It goes by what is on screen, so it follows a layout that turns or wraps.
 */
export function followArrow(event: KeyboardEvent): void {
  const arrow = ARROWS[event.key];
  if (!arrow || event.altKey || event.ctrlKey || event.metaKey) return;
  event.preventDefault();
  const [right, down] = arrow;
  const focused = event.target as Element;
  const from = focused.getBoundingClientRect();

  function distanceTo(button: Element): number {
    const to = button.getBoundingClientRect();
    const x = (to.left + to.right - from.left - from.right) / 2;
    const y = (to.top + to.bottom - from.top - from.bottom) / 2;
    const ahead = x * right + y * down;
    const isInSameRow = ahead < (right ? from.width : from.height) / 2;
    return isInSameRow ? Infinity : ahead + SIDESTEP_COST * Math.abs(x * down + y * right);
  }

  const board = focused.getRootNode() as ParentNode;
  const [nearest] = [...board.querySelectorAll<HTMLElement>('button:enabled')]
    .filter((button) => distanceTo(button) < Infinity)
    .sort((a, b) => distanceTo(a) - distanceTo(b));
  nearest?.focus();
}
