// What a link carries after its page's name: VERSION-LENGTH-CHECKSUM-BODY.
import crc32 from 'crc-32';

/** Room for all that a mail program wraps around a link. */
export const LONGEST_TEXT = 10_000;

export type LinkFault =
  'cut' | 'altered' | 'newer' | 'too-long' | 'foreign' | 'several' | 'too-much';

export const checksum = (text: string): string => (crc32.str(text) >>> 0).toString(36);

/** Gives any version's body the head by which a reader knows that it is whole. */
export const seal = (body: string, version: number): string =>
  [version, body.length, checksum(`${version}-${body}`), body].join('-');

/** Unlike `decodeURIComponent`, this passes over an escape that was cut in two. */
export const unescaped = (text: string): string =>
  new URLSearchParams(`=${text.replaceAll('&', ' ')}`).get('') ?? '';

/**
 * A code has only letters, digits and hyphens, and says how long it is. So whatever else messengers
 * and mail put into it or after it, such as line breaks, escapes and tracking tags, can be dropped.
 */
export function unseal(
  text: string,
  page: string,
  newest: number,
): { version: number; body: string } | LinkFault {
  if (text.length > LONGEST_TEXT) return 'too-long';
  const plain = unescaped(unescaped(text))
    .toLowerCase()
    .replace(/\p{Pd}/gu, '-')
    .replace(/[^a-z0-9-]/g, '');
  const heads = [
    ...plain.matchAll(new RegExp(`(?:^|${page})(\\d{1,3})-(\\d{1,4})-([a-z0-9]{1,7})-`, 'g')),
  ];
  const [head] = heads;
  if (!head)
    return !plain.includes(page)
      ? 'foreign'
      : /-.*-.*-/.test(plain.split(page).at(-1) ?? '')
        ? 'altered'
        : 'cut';
  // Mail often shows one link twice, as its text and as its address.
  if (heads.some((other) => other[3] !== head[3])) return 'several';

  const [version, length] = [Number(head[1]), Number(head[2])];
  const body = plain.slice(head.index + head[0].length).slice(0, length);
  if (body.length < length) return 'cut';
  if (checksum(`${version}-${body}`) !== head[3]) return 'altered';
  if (version > newest) return 'newer';
  return { version, body };
}
