// Makes every button and link in the page safe for small hands, with no code of its own.

/** A finger that stays down longer is holding the device. */
const LONGEST_TAP_MS = 1500;
/** How far a finger may slide in a tap, and how near the two taps of a double tap land. */
const NEAR_PX = 40;
const DOUBLE_TAP_MS = 400;

interface Tap {
  readonly control: HTMLElement;
  /** The control's label before the tap. */
  readonly label: string | null;
  readonly x: number;
  readonly y: number;
  readonly at: number;
}

type Place = Pick<Touch, 'clientX' | 'clientY'>;

const isNear = (tap: Tap, { clientX, clientY }: Place): boolean =>
  Math.hypot(clientX - tap.x, clientY - tap.y) <= NEAR_PX;

/** Buttons with `onPress` have answered as the finger came down. Only their toggles need guarding. */
const CONTROL = 'a[href], button:not([data-press]), [aria-pressed]';

function tapOf(event: Event, { clientX: x, clientY: y }: Place): Tap | undefined {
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
const shield = document.createElement('div');
let lastTap: Tap | undefined;
/** The latest finger came down as the second half of a double tap. */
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
  if (!tap || event.timeStamp - tap.at > DOUBLE_TAP_MS || !isNear(tap, event)) return false;
  // The shield follows a frame behind.
  return hasLeft(tap) || (hasToggled(tap) && path.includes(tap.control));
}

function onPointerDown(event: PointerEvent): void {
  isStray = isSecondTap(event);
  if (isStray) drop(event);
}

function onClick(event: MouseEvent): void {
  // A click with no count comes from a key or a script.
  if (event.detail === 0) return;
  const tap = tapOf(event, event);
  if (isStray) drop(event);
  else if (tap) guardAgainstDoubleTap(tap);
  isStray = false;
}

/** The fingers that are down on a control, by identifier. */
const fingers = new Map<number, Tap>();
/** Two fingers have been down at once since the glass was last clear. */
let isCrowded = false;

function onTouchStart(event: TouchEvent): void {
  isCrowded = event.touches.length > 1;
  for (const touch of event.changedTouches) {
    if (![...event.targetTouches].some(({ identifier }) => identifier === touch.identifier))
      continue;
    const tap = isStray ? undefined : tapOf(event, touch);
    if (tap) fingers.set(touch.identifier, tap);
    else fingers.delete(touch.identifier);
  }
}

/** Browsers send no click while another finger is down, so this sends it. */
function onTouchEnd(event: TouchEvent): void {
  for (const touch of event.changedTouches) {
    const tap = fingers.get(touch.identifier);
    fingers.delete(touch.identifier);
    // The end of a scroll cannot be cancelled.
    if (!tap || !isCrowded || !event.cancelable) continue;
    if (!isNear(tap, touch) || event.timeStamp - tap.at > LONGEST_TAP_MS) continue;
    // A browser that would click after all must not, and nor must a second finger on this control.
    event.preventDefault();
    for (const [id, other] of fingers) if (other.control === tap.control) fingers.delete(id);
    guardAgainstDoubleTap({ ...tap, at: event.timeStamp });
    // The end of a touch is a user activation, so sound and share sheets may start from this click.
    if (!tap.control.hasAttribute('data-press')) tap.control.click();
  }
}

/**
 * From now on a tap clicks once even while other fingers are down, and the second tap of a double
 * tap neither undoes the first nor reaches whatever that brought under the finger.
 */
export function watchTaps(): void {
  addEventListener('pointerdown', onPointerDown, true);
  addEventListener('click', onClick, true);
  // Otherwise a stray tap would take the focus from the new screen.
  addEventListener('mousedown', (event) => isStray && event.preventDefault(), true);
  addEventListener('touchstart', onTouchStart, { capture: true, passive: true });
  addEventListener('touchend', onTouchEnd, { capture: true, passive: false });
}
