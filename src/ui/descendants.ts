/** Every element under this one, through open shadow roots. */
export const descendants = (root: Element): Element[] =>
  [...(root.shadowRoot?.children ?? []), ...root.children].flatMap((child) => [
    child,
    ...descendants(child),
  ]);
