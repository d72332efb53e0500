import { expect } from '@playwright/test';

/** Runs in the page. Describes the visible elements that match, looking into shadow roots. */
function describe(selector, pattern, scrollTo) {
  const within = (root) =>
    [...root.querySelectorAll(':not([inert])')].flatMap((element) => [
      element,
      ...(element.shadowRoot ? within(element.shadowRoot) : []),
    ]);
  const nameOf = (element) =>
    (element.getAttribute('aria-label') ?? element.textContent).replace(/\s+/g, ' ').trim();
  const isVisible = (element) => element.checkVisibility({ visibilityProperty: true });
  // On a busy machine a dialog can seem to stand still at the first frame of its entrance.
  const isArriving = (element) =>
    element !== null &&
    (element
      .getAnimations()
      .some(
        ({ effect, playState }) => playState === 'running' && effect.getTiming().iterations === 1,
      ) ||
      isArriving(element.parentElement));
  return within(document)
    .filter((element) => element.matches(selector) && isVisible(element))
    .filter((element) => new RegExp(pattern).test(nameOf(element)))
    .map((element) => {
      if (scrollTo) element.scrollIntoView({ block: 'nearest' });
      const { left, top, width, height } = element.getBoundingClientRect();
      const [x, y] = [Math.round(left + width / 2), Math.round(top + height / 2)];
      const front = element.getRootNode().elementFromPoint(x, y);
      const isOnTop = element.contains(front);
      // One target may lie on another, as a sun does on the lawn.
      const isHidden = !isOnTop && !front?.closest('button');
      const size = Math.min(width, height);
      return {
        name: nameOf(element),
        x,
        y,
        size,
        isOnTop,
        isHidden,
        isReady: !element.disabled && !isArriving(element),
      };
    });
}

/** Finds and presses things by name, in the same way for either browser. */
export function pageOf(browser) {
  const all = (selector, name = /(?:)/, scrollTo = false) =>
    browser.evaluate(describe, selector, name.source, scrollTo);

  async function eventually(look, message) {
    let found;
    await expect
      .poll(async () => (found = await look()), { message, intervals: [80] })
      .toBeTruthy();
    return found;
  }

  return {
    ...browser,
    all,
    find: (selector, name) =>
      eventually(async () => (await all(selector, name))[0], `${selector} ${name}`),
    /** Waits until the target is enabled, uncovered and still, and clicks it with the real mouse. */
    async press(name, selector = 'button, a') {
      let last;
      const target = await eventually(async () => {
        const before = last;
        last = (await all(selector, name, true)).find(({ isOnTop, isReady }) => isOnTop && isReady);
        return last && before && Math.hypot(last.x - before.x, last.y - before.y) < 4 && last;
      }, `${name} can be pressed`);
      await browser.click(target);
    },
  };
}
