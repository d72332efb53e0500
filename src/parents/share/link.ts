// A shared report as a link: ADDRESS#/report/VERSION-LENGTH-CHECKSUM-BODY. docs/sharing.md has the rest.
import crc32 from 'crc-32';
import type { Child } from '../../core/records.ts';
import { asVersion2, fromVersion1, fromVersion2, type SharedReport } from './convert.ts';
import { readVersion1 } from './version-1.ts';
import { readVersion2, writeVersion2 } from './version-2.ts';

export type { SharedReport };

/** A longer link makes a QR code too fine to scan off a phone. */
export const LONGEST_LINK = 600;
/** Room for all that a mail program wraps around a link. */
const LONGEST_TEXT = 10_000;
const VERSION = 2;
const ROUTE = '#/report/';

export type LinkFault = 'cut' | 'altered' | 'newer' | 'too-long' | 'foreign' | 'several';

/** `code` is the part after the route, as it was written. */
export type ReadLink = { readonly report: SharedReport; readonly code: string };

const checksum = (text: string): string => (crc32.str(text) >>> 0).toString(36);

/** Gives any version's body the head by which a reader knows that it is whole. */
export const seal = (body: string, version = VERSION): string =>
  [version, body.length, checksum(`${version}-${body}`), body].join('-');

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
    const link = address + ROUTE + seal(writeVersion2(asVersion2({ ...report, name })));
    if (link.length <= LONGEST_LINK) return link;
  }
  return undefined;
}

/** Unlike `decodeURIComponent`, this passes over an escape that was cut in two. */
const unescaped = (text: string): string =>
  new URLSearchParams(`=${text.replaceAll('&', ' ')}`).get('') ?? '';

/**
 * A code has only letters, digits and hyphens, and says how long it is. So whatever else messengers
 * and mail put into it or after it, such as line breaks, escapes and tracking tags, can be dropped.
 */
export function readLink(text: string): ReadLink | LinkFault {
  if (text.length > LONGEST_TEXT) return 'too-long';
  const plain = unescaped(unescaped(text))
    .toLowerCase()
    .replace(/\p{Pd}/gu, '-')
    .replace(/[^a-z0-9-]/g, '');
  const heads = [...plain.matchAll(/(?:^|report)(\d{1,3})-(\d{1,4})-([a-z0-9]{1,7})-/g)];
  const [head] = heads;
  if (!head)
    return !plain.includes('report')
      ? 'foreign'
      : /-.*-.*-/.test(plain.split('report').at(-1) ?? '')
        ? 'altered'
        : 'cut';
  // Mail often shows one link twice, as its text and as its address.
  if (heads.some((other) => other[3] !== head[3])) return 'several';

  const [version, length] = [Number(head[1]), Number(head[2])];
  const body = plain.slice(head.index + head[0].length).slice(0, length);
  if (body.length < length) return 'cut';
  if (checksum(`${version}-${body}`) !== head[3]) return 'altered';
  if (version > VERSION) return 'newer';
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
