// What a parent types, on any keyboard.

const DIGIT = /\p{Nd}/u;

/** Unicode keeps each script's digits together, from zero to nine. */
function valueOf(digit: string): number {
  const code = digit.codePointAt(0) ?? 0;
  let zero = code;
  while (DIGIT.test(String.fromCodePoint(zero - 1))) zero--;
  return (code - zero) % 10;
}

/** A typed number with the digits 0 to 9, and without spaces or the unseen marks of right-to-left text. */
export const typedNumber = (text: string): string =>
  text.replace(/[\s\p{Cf}]/gu, '').replace(/\p{Nd}/gu, (digit) => String(valueOf(digit)));

/** Safari ends the composition before it reports the key, and marks that key with this code alone. */
const COMPOSING = 229;

/** An Enter that only confirms what an input method has composed must submit nothing. */
export function ignoreComposingEnter(event: KeyboardEvent): void {
  // eslint-disable-next-line @typescript-eslint/no-deprecated -- Safari gives no other sign.
  if (event.key !== 'Enter' || !(event.isComposing || event.keyCode === COMPOSING)) return;
  event.preventDefault();
  event.stopPropagation();
}
