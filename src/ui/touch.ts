// What counts as a tap. Small hands rest on the glass, slide and bounce.

/** Two taps further apart than this are both meant. */
export const DOUBLE_TAP_MS = 500;
/** How far a finger may slide in a tap, and how near the two taps of a double tap land. */
const NEAR_PX = 40;
/** Every browser takes one finger that is this quick and this still for a tap. */
const PLAIN_TAP = { ms: 300, px: 8 };
/** A finger that stays down longer is holding the device: sooner, if others tap meanwhile. */
const HOLDING_MS = { alone: 5000, besideTaps: 1500 };

interface Tap {
  readonly control: HTMLElement;
  /** The control's label before the tap. */
  readonly label: string | null;
  readonly x: number;
  readonly y: number;
  readonly at: number;
}

type Point = Pick<Touch, 'clientX' | 'clientY'>;

const distance = (tap: Tap, { clientX, clientY }: Point): number =>
  Math.hypot(clientX - tap.x, clientY - tap.y);

/** Buttons with `onPress` have answered as the finger came down. Only their toggles need guarding. */
const CONTROL = 'a[href], button:not([data-press]), [aria-pressed]';

function tapOf(event: Event, { clientX: x, clientY: y }: Point): Tap | undefined {
  const control = event
    .composedPath()
    .find((node) => node instanceof Element && node.matches(CONTROL));
  if (!(control instanceof HTMLElement)) return undefined;
  return { control, label: control.getAttribute('aria-label'), x, y, at: event.timeStamp };
}

/** A second tap would undo the first, as on Record that has become Stop. */
const hasToggled = ({ control, label }: Tap): boolean =>
  control.matches('[aria-pressed], [aria-expanded]') ||
  control.getAttribute('aria-label') !== label;

/** Takes the taps at one spot. Unlike a dropped event, it shows in hit testing. */
let shield: HTMLElement;
let lastTap: Tap | undefined;
/** The browser's next click is unwanted: it is half of a double tap, or has been sent already. */
let isStray = false;

/** The elements under a spot, from the outermost shadow root inwards. */
function elementsAt(tap: Tap, root: Document | ShadowRoot = document): Element[] {
  const top = root.elementsFromPoint(tap.x, tap.y).find((element) => element !== shield);
  if (top?.getRootNode() !== root) return [];
  return top.shadowRoot ? [top, ...elementsAt(tap, top.shadowRoot)] : [top];
}

const hasLeft = (tap: Tap, elements = elementsAt(tap)): boolean =>
  !elements.some((element) => tap.control.contains(element));

/** Covers the spot that the tapped control has left. A toggle is covered without its neighbours. */
function shieldIfChanged(tap: Tap): void {
  const elements = elementsAt(tap);
  const isGone = hasLeft(tap, elements);
  if (!isGone && !hasToggled(tap)) {
    shield.remove();
    return;
  }
  const { x, y, width, height } = isGone
    ? new DOMRect(tap.x - NEAR_PX, tap.y - NEAR_PX, 2 * NEAR_PX, 2 * NEAR_PX)
    : tap.control.getBoundingClientRect();
  // Nothing outside a modal dialog can be hit, so the shield goes inside.
  const holder = elements.map((element) => element.closest('dialog')).findLast(Boolean);
  shield.style.cssText = `position: fixed; z-index: 99; border-radius: ${isGone ? 50 : 0}%;
    touch-action: none; left: ${x}px; top: ${y}px; width: ${width}px; height: ${height}px`;
  (holder ?? document.body).append(shield);
}

function guardAgainstDoubleTap(tap: Tap): void {
  lastTap = tap;
  const watch = (): void => {
    if (lastTap !== tap) return;
    if (performance.now() - tap.at > DOUBLE_TAP_MS) {
      shield.remove();
    } else {
      shieldIfChanged(tap);
      requestAnimationFrame(watch);
    }
  };
  requestAnimationFrame(watch);
}

function drop(event: Event): void {
  event.preventDefault();
  event.stopImmediatePropagation();
}

function isSecondTap(event: PointerEvent): boolean {
  const path = event.composedPath();
  if (path[0] === shield) return true;
  const tap = lastTap;
  if (!tap || event.timeStamp - tap.at > DOUBLE_TAP_MS || distance(tap, event) > NEAR_PX)
    return false;
  // The shield follows a frame behind.
  return hasLeft(tap) || (hasToggled(tap) && path.includes(tap.control));
}

function onPointerDown(event: PointerEvent): void {
  isStray = isSecondTap(event);
  if (isStray) drop(event);
}

let clickedBox: DOMRect | undefined;

/** Where the control stood that was clicked last, by a finger or a key. */
export const lastClicked = (): DOMRect | undefined => clickedBox;

function onClick(event: MouseEvent): void {
  const tap = tapOf(event, event);
  clickedBox = tap?.control.getBoundingClientRect();
  // A click with no count comes from a key or a script.
  if (event.detail === 0) return;
  if (isStray) drop(event);
  else if (tap) guardAgainstDoubleTap(tap);
  isStray = false;
}

/** The fingers that are down on a control, by identifier. */
const fingers = new Map<number, Tap>();
/** Two fingers have been down at once since the glass was last clear. */
let isCrowded = false;
let lastFingerAt = 0;
let wasGesture = true;

/**
 * Whether the latest touch was one that cannot start sound on iOS, which wants one quick finger.
 * https://github.com/goldfire/howler.js/issues/795
 */
export const needsOneFinger = (): boolean => !wasGesture;

function onTouchStart(event: TouchEvent): void {
  isCrowded = event.touches.length > 1;
  lastFingerAt = event.timeStamp;
  for (const touch of event.changedTouches) {
    if (![...event.targetTouches].some(({ identifier }) => identifier === touch.identifier))
      continue;
    const tap = isStray ? undefined : tapOf(event, touch);
    if (tap) fingers.set(touch.identifier, tap);
    else fingers.delete(touch.identifier);
  }
}

const scrolls = (node: EventTarget): boolean =>
  node instanceof Element &&
  (node.scrollHeight > node.clientHeight || node.scrollWidth > node.clientWidth) &&
  (node === document.scrollingElement || getComputedStyle(node).overflow.includes('auto'));

/** Whether a finger that lifts meant a tap for which the browser may send no click. */
function needsClick(tap: Tap, touch: Touch, event: TouchEvent): boolean {
  const [ms, px] = [event.timeStamp - tap.at, distance(tap, touch)];
  const isStill = px <= PLAIN_TAP.px;
  if (!isCrowded && isStill && ms <= PLAIN_TAP.ms) return false;
  if (px > NEAR_PX || (!isStill && event.composedPath().some(scrolls))) return false;
  return ms <= (lastFingerAt > tap.at ? HOLDING_MS.besideTaps : HOLDING_MS.alone);
}

/**
 * Only a lone finger is promised a click: https://w3c.github.io/pointerevents/#the-primary-pointer
 * Touch events serve here, as they go on while a resting thumb scrolls, and pointer events do not.
 */
function onTouchEnd(event: TouchEvent): void {
  // eslint-disable-next-line compat/compat -- Used only where it exists.
  const isActive = !('userActivation' in navigator) || navigator.userActivation.isActive;
  wasGesture = !isCrowded && isActive;
  for (const touch of event.changedTouches) {
    const tap = fingers.get(touch.identifier);
    fingers.delete(touch.identifier);
    if (!tap || !needsClick(tap, touch, event)) continue;
    // A browser that would click after all must not, and nor must a second finger on this control.
    if (event.cancelable) event.preventDefault();
    isStray = true;
    for (const [id, other] of fingers) if (other.control === tap.control) fingers.delete(id);
    guardAgainstDoubleTap({ ...tap, at: event.timeStamp });
    if (!tap.control.hasAttribute('data-press')) tap.control.click();
  }
}

/**
 * From now on a tap clicks once even while other fingers are down, and the second tap of a double
 * tap neither undoes the first nor reaches whatever that brought under the finger.
 */
export function watchTaps(): void {
  shield = document.createElement('div');
  addEventListener('pointerdown', onPointerDown, true);
  addEventListener('click', onClick, true);
  // Otherwise a stray tap would take the focus from the new screen.
  addEventListener('mousedown', (event) => isStray && event.preventDefault(), true);
  // A long press must not open a menu in place of the button.
  addEventListener('contextmenu', (event) => fingers.size > 0 && event.preventDefault(), true);
  addEventListener(
    'touchcancel',
    ({ changedTouches }) => {
      for (const { identifier } of changedTouches) fingers.delete(identifier);
    },
    true,
  );
  addEventListener('touchstart', onTouchStart, { capture: true, passive: true });
  addEventListener('touchend', onTouchEnd, { capture: true, passive: false });
}
