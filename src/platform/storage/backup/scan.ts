// Reads a backup a piece at a time, so that its text is never all in memory, nor parsed in one task.
import type { OnProgress } from './service.ts';

/** A few hundred plays. */
const BYTES_AT_ONCE = 200_000;
const [QUOTE, COMMA, BACKSLASH] = [0x22, 0x2c, 0x5c];
const [OPEN_LIST, CLOSE_LIST, OPEN_OBJECT, CLOSE_OBJECT] = [0x5b, 0x5d, 0x7b, 0x7d];

/** It follows the byte order mark of a file that was saved again as UTF-16. */
async function* piecesOf(file: Blob, onProgress: OnProgress): AsyncGenerator<string> {
  const mark = new Uint8Array(await file.slice(0, 2).arrayBuffer()).join();
  const decoder = new TextDecoder({ '255,254': 'utf-16le', '254,255': 'utf-16be' }[mark]);
  for (let at = 0; at < file.size; at += BYTES_AT_ONCE) {
    onProgress(at / file.size);
    const bytes = await file.slice(at, at + BYTES_AT_ONCE).arrayBuffer();
    yield decoder.decode(bytes, { stream: at + BYTES_AT_ONCE < file.size });
  }
}

/** Nothing if the text is at fault, or has a letter that could not be decoded. */
function recordsIn(text: string): unknown[] | undefined {
  try {
    return text.includes('\ufffd') ? undefined : (JSON.parse(`[${text}]`) as unknown[]);
  } catch {
    return undefined;
  }
}

/**
 * Hands over whole plays from the front of their list, however it is laid out, and gives the text
 * that is left. That holds the last few plays, and any fault that the file has.
 */
export async function takePlays(
  file: Blob,
  take: (plays: unknown[]) => Promise<void>,
  onProgress: OnProgress,
): Promise<string> {
  let [kept, text] = ['', ''];
  let [depth, isInString, skipped] = [0, false, 0];
  let list: 'ahead' | 'open' | 'behind' = 'ahead';
  for await (const piece of piecesOf(file, onProgress)) {
    // Places in `piece`. While the list is open, `text` holds what was not yet taken of it.
    let [start, lastComma, index] = [0, -1, skipped];
    for (; index < piece.length && list !== 'behind'; index++) {
      const code = piece.charCodeAt(index);
      if (isInString) {
        if (code === BACKSLASH) index++;
        else if (code === QUOTE) isInString = false;
      } else if (code === QUOTE) isInString = true;
      else if (code === COMMA && depth === 2) lastComma = index;
      else if (code === CLOSE_LIST || code === CLOSE_OBJECT) {
        if (--depth < 2 && list === 'open') list = 'behind';
      } else if ((code === OPEN_LIST || code === OPEN_OBJECT) && ++depth === 2) {
        const before =
          (index < 40 ? text.slice(-40) : '') + piece.slice(Math.max(0, index - 40), index + 1);
        if (!/"plays"\s*:\s*\[$/.test(before)) continue;
        kept = text + piece.slice(0, index + 1);
        [text, start, lastComma, list] = ['', index + 1, -1, 'open'];
      }
    }
    skipped = index - piece.length;
    if (list === 'open' && lastComma >= 0) {
      const plays = recordsIn(text + piece.slice(start, lastComma));
      if (plays) {
        [text, start] = ['', lastComma + 1];
        await take(plays);
      } else list = 'behind';
    }
    text += piece.slice(start);
  }
  return kept + text;
}
