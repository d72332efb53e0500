// Stands in for a screen reader: it knows the focused element's name and what live regions hold.

export const installScreenReader = (context) =>
  context.addInitScript(() => {
    const everyElement = (root) =>
      [...root.querySelectorAll('*')].flatMap((each) =>
        each.shadowRoot ? [each, ...everyElement(each.shadowRoot)] : each,
      );
    const words = (element) => element.ariaLabel ?? element.textContent.trim();
    const live = () =>
      everyElement(document)
        .filter((each) => each.matches('[aria-live], [role=status], [role=alert]'))
        .map(words)
        .filter(Boolean);
    function focused() {
      let element = document.activeElement;
      while (element.shadowRoot?.activeElement) element = element.shadowRoot.activeElement;
      return element === document.body ? document.title : words(element);
    }
    window.screenReader = { live, now: () => [focused(), ...live()].filter(Boolean) };
  });

/**
 * Listens from now on. The function that it returns gives all that could be spoken while the
 * element showed `selector`, and what live regions said at other times.
 */
export async function heardDuring(element, selector?) {
  const log = await element.evaluateHandle(({ shadowRoot }, shown) => {
    const heard = { during: new Set(), between: new Set() };
    function note() {
      const { now, live } = window.screenReader;
      if (shown && shadowRoot.querySelector(shown)) now().forEach((each) => heard.during.add(each));
      else live().forEach((each) => heard.between.add(each));
    }
    const everything = { subtree: true, attributes: true, characterData: true, childList: true };
    new MutationObserver(note).observe(shadowRoot, everything);
    return heard;
  }, selector);
  return () =>
    log.evaluate(({ during, between }) => ({ during: [...during], between: [...between] }));
}
