/**
 * A browser that translates the page swaps each text node for a `<font>`. Lit goes on writing to
 * that place's `data`, which would leave an old name or number on show. So the `<font>` turns back
 * into text, and the browser translates that anew.
 */
export function keepTranslatedTextLive(): void {
  // eslint-disable-next-line @typescript-eslint/no-deprecated -- It is the element that browsers use.
  Object.defineProperty(HTMLFontElement.prototype, 'data', {
    set(this: Element, text: string) {
      this.replaceWith(text);
    },
  });
}
