/** The text of a file, in whichever encoding an editor or a mail program has left it. */
export function decode(bytes: Uint8Array): string {
  const [first, second] = bytes;
  // JSON starts with an ASCII character, so UTF-16 shows itself even without a byte order mark.
  if ((first === 0xff && second === 0xfe) || (first !== 0 && second === 0))
    return new TextDecoder('utf-16le').decode(bytes);
  if ((first === 0xfe && second === 0xff) || (first === 0 && second !== 0))
    return new TextDecoder('utf-16be').decode(bytes);
  try {
    // As a stream, a file that was cut in the middle of a letter is still UTF-8.
    return new TextDecoder('utf-8', { fatal: true }).decode(bytes, { stream: true });
  } catch {
    return new TextDecoder('windows-1252').decode(bytes);
  }
}

/** Drops what some programs leave around a text: blanks, byte order marks, padding and an end-of-file mark. */
export function trimPadding(text: string): string {
  let end = text.length;
  while (end > 0 && (text.charCodeAt(end - 1) <= 0x20 || text[end - 1] === '\ufeff')) end--;
  return text.slice(0, end).trimStart();
}
