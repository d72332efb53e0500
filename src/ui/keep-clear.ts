import { ref } from 'lit/directives/ref.js';
import { lastClicked } from './touch.ts';

/** How far a second tap may land from the button that the first one hit. */
const CLEARANCE_PX = 16;
/** Where the answer may stand among its fellows, and its dialog's panel on the screen. */
const LAYOUTS = ['', 'start', 'end'].flatMap((alignItems) =>
  ['', '-1'].map((order) => ({ alignItems, order })),
);

/** Offsets give the place at which a dialog that is still bouncing in will come to rest. */
function distanceFrom({ left, right, top, bottom }: DOMRect, answer: HTMLElement): number {
  let [x, y] = [0, 0];
  for (let each: Element | null = answer; each instanceof HTMLElement; each = each.offsetParent)
    [x, y] = [x + each.offsetLeft, y + each.offsetTop];
  return Math.max(
    x - right,
    left - x - answer.offsetWidth,
    y - bottom,
    top - y - answer.offsetHeight,
  );
}

function moveAway(answer: HTMLElement, spot: DOMRect): void {
  const dialog = answer.closest('dialog');
  if (!dialog) return;
  const distanceIn = ({ alignItems, order }: (typeof LAYOUTS)[number]): number => {
    dialog.style.alignItems = alignItems;
    answer.style.order = order;
    return Math.min(distanceFrom(spot, answer), CLEARANCE_PX);
  };
  const distances = LAYOUTS.map(distanceIn);
  const best = LAYOUTS[distances.indexOf(Math.max(...distances))];
  if (best) distanceIn(best);
}

/** For a dialog's answer that destroys something. It never stands where its question was tapped. */
export const keepClear = ref((answer) => {
  const spot = lastClicked();
  if (spot && answer instanceof HTMLElement) requestAnimationFrame(() => moveAway(answer, spot));
});
