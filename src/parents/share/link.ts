// A shared report as a link: ADDRESS#/report/VERSION-LENGTH-CHECKSUM-BODY. docs/sharing.md has the rest.
import type { Child } from '../../core/records.ts';
import { asVersion2, fromVersion1, fromVersion2, type SharedReport } from './convert.ts';
import { checksum, seal, unseal, type LinkFault } from './seal.ts';
import { readVersion1 } from './version-1.ts';
import { readVersion2, writeVersion2 } from './version-2.ts';

export type { SharedReport };

/** A longer link makes a QR code too fine to scan off a phone. */
export const LONGEST_LINK = 600;
const VERSION = 2;
const ROUTE = '#/report/';

/** `code` is the part after the route, as it was written. */
export type ReadLink = { readonly report: SharedReport; readonly code: string };

export function reportOf(
  child: Child,
  { verdict, chart }: Pick<SharedReport, 'verdict' | 'chart'>,
  hasName: boolean,
  madeAt: number,
): SharedReport {
  // 32 bits tell the children of a school apart, and cannot give back the id's 128.
  const key = checksum(`child ${child.id}`);
  return { key, madeAt, name: hasName ? child.name : '', animal: child.animal, verdict, chart };
}

/** The name is shortened until the link fits. Nothing if the address alone leaves no room. */
export function linkTo(address: string, report: SharedReport): string | undefined {
  const letters = Array.from(report.name);
  for (let count = Math.min(letters.length, LONGEST_LINK); count >= 0; count--) {
    const name =
      letters.slice(0, count).join('') + (count > 0 && count < letters.length ? '…' : '');
    const link = address + ROUTE + seal(writeVersion2(asVersion2({ ...report, name })), VERSION);
    if (link.length <= LONGEST_LINK) return link;
  }
  return undefined;
}

export function readLink(text: string): ReadLink | LinkFault {
  const sealed = unseal(text, 'report', VERSION);
  if (typeof sealed === 'string') return sealed;
  const { version, body } = sealed;
  try {
    const report =
      version < 2 ? fromVersion1(readVersion1(body)) : fromVersion2(readVersion2(body));
    // These marks would turn the text around the name back to front.
    const name = report.name.replace(/[\p{Cc}\p{Bidi_Control}]/gu, '').trim();
    return { report: { ...report, name }, code: seal(body, version) };
  } catch {
    return 'altered';
  }
}
