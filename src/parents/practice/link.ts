// Set practice as a link that is plain enough to type: ADDRESS#/practice?do=GAME:ID,GAME:ID&days=4
import { COURSES } from '../../games/courses.ts';
import {
  exerciseOf,
  FORTNIGHT,
  MOST_PARTS,
  splitPart,
  type Practice,
} from '../../learning/practice.ts';

export const USUAL_DAYS = 4;
export const LONGEST_PRACTICE_LINK = 1000;
/** A link says its version as `v`, which the first leaves out. */
const VERSION = 1;

export type Asked = Omit<Practice, 'from'>;

export interface ReadPractice extends Asked {
  /** These two are left out of `parts`, and are as the link spells them. */
  readonly unknown: readonly string[];
  readonly surplus: readonly string[];
  /** What stood in place of a number of days. */
  readonly badDays?: string;
}

export const practiceRoute = ({ parts, days }: Asked): string =>
  `#/practice?do=${parts.join()}&days=${days}`;

/** A step may also go by its number on the map. */
function knownPart(text: string): string | undefined {
  const { game, id } = splitPart(text.replace(/\s*:\s*/, ':'));
  const step = /^\d+$/.test(id) ? COURSES.get(game)?.ladder?.steps[Number(id) - 1] : undefined;
  return [id, step?.id]
    .map((each) => `${game}:${each ?? ''}`)
    .find((part) => exerciseOf(part, COURSES));
}

/** Chat apps take the punctuation that follows a link into it, and in Chinese the next words too. */
const withoutSentence = (text: string): string =>
  text.trim().replace(/(?:(:[\w-]+)[^\w\s:-]|[.)!"'\u3000-\u9fff\uff00-\uffef])[^:]*$/, '$1');

/** Reads the address's fragment. Capitals, spaces, escapes and trackers do no harm. */
export function readPractice(hash: string): ReadPractice | 'too-long' | 'newer' {
  if (hash.length > LONGEST_PRACTICE_LINK) return 'too-long';
  const query = new URLSearchParams(hash.toLowerCase().replace(/&amp;|[?#]/g, '&'));
  if (parseInt(query.get('v') ?? '') > VERSION) return 'newer';
  const asked = query.getAll('do').join().split(/[,;]/).map(withoutSentence).filter(Boolean);
  const known = [...new Set(asked.flatMap((text) => knownPart(text) ?? []))];
  const daysText = query.get('days');
  const days = Number(/^\s*\d+(?![.,]?\d)/.exec(daysText ?? '')?.[0]);
  const isCount = days >= 1 && days <= FORTNIGHT;
  return {
    parts: known.slice(0, MOST_PARTS),
    days: isCount ? days : USUAL_DAYS,
    unknown: [...new Set(asked.filter((text) => !knownPart(text)))],
    surplus: known.slice(MOST_PARTS),
    ...(daysText !== null && !isCount && { badDays: daysText }),
  };
}
