import { createHash } from 'node:crypto';
import { lstatSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';

export const RECEIPT = '.fanfare-export.json';
const VERSION = 1;

/** What an export wrote: each file's path, with forward slashes, and its fingerprint. */
export type Receipt = ReadonlyMap<string, string>;

export const fingerprint = (file: string): string =>
  createHash('sha256').update(readFileSync(file)).digest('hex');

const staysInside = (path: string): boolean =>
  path.split(/[/\\]/).every((part) => !['', '.', '..'].includes(part));

function parse(text: string): Receipt | undefined {
  try {
    const { version, files } = JSON.parse(text) as { version: unknown; files: object };
    const entries = Object.entries(files);
    const isSound = entries.every(([path, hash]) => staysInside(path) && typeof hash === 'string');
    return version === VERSION && isSound ? new Map(entries) : undefined;
  } catch {
    return undefined;
  }
}

/** The receipt of the last export into `folder`, which is empty if there was none. */
export function readReceipt(folder: string): Receipt {
  const file = join(folder, RECEIPT);
  const found = lstatSync(file, { throwIfNoEntry: false });
  if (!found) return new Map();
  const receipt = found.isFile() ? parse(readFileSync(file, 'utf8')) : undefined;
  if (receipt) return receipt;
  throw new Error(
    `${file} is damaged or comes from a newer Fanfare, so nothing was changed. Delete it, or choose another folder.`,
  );
}

export function writeReceipt(folder: string, receipt: Receipt): void {
  const content = { version: VERSION, files: Object.fromEntries(receipt) };
  writeFileSync(join(folder, RECEIPT), `${JSON.stringify(content, null, 2)}\n`);
}
