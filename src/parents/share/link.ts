// A shared report as a link: ADDRESS#/report/VERSION-LENGTH-CHECKSUM-BODY. docs/sharing.md has the rest.
import type { Child } from '../../core/records.ts';
import { asVersion2, fromVersion1, fromVersion2, type SharedReport } from './convert.ts';
import { checksum, LONGEST_TEXT, seal, unescaped, unseal, type LinkFault } from './seal.ts';
import { readVersion1 } from './version-1.ts';
import { eachChildOf, readVersion2, writeVersion2 } from './version-2.ts';

export type { SharedReport };

/** One child has the room of two. The longer a link, the finer its QR code, and the harder to scan. */
const LENGTH_PER_CHILD = 300;
export const MOST_CHILDREN = 8;
/** Room for a term's chat. */
export const LONGEST_PASTE = 100_000;
const WORDS_BEFORE = 60;
const VERSION = 2;
const ROUTE = '#/report/';

/** `code` is the part after the route, of a link that holds this child alone. */
export type Received = { readonly report: SharedReport; readonly code: string };
export type ReadLink = { readonly children: readonly Received[]; readonly code: string };

/** 32 bits tell the children of a school apart, and cannot give back the id's 128. */
export const keyOf = (childId: string): string => checksum(`child ${childId}`);

export type Summary = Pick<SharedReport, 'verdict' | 'chart' | 'practice'>;

export const reportOf = (
  { id, name, animal }: Child,
  { verdict, chart, practice }: Summary,
  hasName: boolean,
  madeAt: number,
): SharedReport => ({
  key: keyOf(id),
  madeAt,
  name: hasName ? name : '',
  animal,
  verdict,
  chart,
  practice,
});

function shortened(name: string, count: number): string {
  const letters = Array.from(name);
  return letters.slice(0, count).join('') + (count > 0 && count < letters.length ? '…' : '');
}

/** Names are shortened until the link fits, and then charts. Nothing if the address leaves no room. */
export function linkTo(address: string, ...reports: SharedReport[]): string | undefined {
  const room = LENGTH_PER_CHILD * Math.max(2, reports.length);
  const longest = Math.max(...reports.map(({ name }) => Math.min(name.length, LENGTH_PER_CHILD)));
  for (const every of [1, 2, 4])
    for (let count = longest; count >= 0; count--) {
      const sent = reports.map(({ name, chart, ...rest }) => ({
        ...{ ...rest, name: shortened(name, count) },
        chart: chart.filter((_, index) => index % every === 0 || index === chart.length - 1),
      }));
      const link = address + ROUTE + seal(writeVersion2(asVersion2(sent)), VERSION);
      if (link.length <= room) return link;
    }
  return undefined;
}

/** These marks would turn the text around them back to front. */
export const withoutControls = (text: string): string =>
  text.replace(/[\p{Cc}\p{Bidi_Control}]/gu, '').trim();

export function readLink(text: string): ReadLink | LinkFault {
  const sealed = unseal(text, 'report', VERSION);
  if (typeof sealed === 'string') return sealed;
  const { version, body } = sealed;
  const bodies = version < 2 ? [body] : eachChildOf(body);
  if (bodies.length === 0 || bodies.length > MOST_CHILDREN) return 'altered';
  try {
    const children = bodies.map((own) => {
      const report =
        version < 2 ? fromVersion1(readVersion1(own)) : fromVersion2(readVersion2(own));
      return {
        report: { ...report, name: withoutControls(report.name) },
        code: seal(own, version),
      };
    });
    return { children, code: seal(body, version) };
  } catch {
    return 'altered';
  }
}

/** Mail may break a line anywhere, even within the route. */
const BEFORE_ROUTE = new RegExp(`(?=${Array.from('#/report').join('[\\s>=]{0,8}')})`, 'i');

/** Every link in a text such as a chat, with the words in front of it. Without any, it has one fault. */
export function readLinks(text: string): { link: ReadLink | LinkFault; before: string }[] {
  if (text.length > LONGEST_PASTE) return [{ link: 'too-much', before: '' }];
  const pieces = ` ${unescaped(unescaped(text))}`.split(BEFORE_ROUTE);
  if (pieces.length === 1) return [{ link: readLink(text), before: '' }];
  return pieces.slice(1).map((piece, index) => {
    // The first word of what goes before is the last link, and the last is this one's address.
    const between = (pieces[index] ?? '').replace(/^\S*/, '').slice(-LENGTH_PER_CHILD);
    const line =
      between
        .replace(/\s*\S*$/, '')
        .split('\n')
        .at(-1) ?? '';
    const before = withoutControls(line.slice(-WORDS_BEFORE)).replace(/:$/, '');
    return { link: readLink(piece.slice(0, LONGEST_TEXT)), before };
  });
}
