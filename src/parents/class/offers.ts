// From pasted text to the reports that it offers for keeping.
import { ownerOf } from '../../core/profiles.ts';
import type { KeptReport } from '../../core/records.ts';
import type { Family } from '../../platform/storage/family.ts';
import { keyOf, readLinks, type Received } from '../share/link.ts';
import type { LinkFault } from '../share/seal.ts';

export interface Offer extends Received {
  /** The words in front of its link, which in a chat say who sent it. */
  readonly before: string;
  /** This child's report as it is kept now. */
  readonly held: KeptReport | undefined;
  /** These two are the grown-up's to change. An empty `childId` ties it to nobody. */
  name: string;
  childId: string;
}

export interface Offers {
  readonly offers: readonly Offer[];
  /** A newer report of each is kept already. */
  readonly older: readonly Offer[];
  /** `place` counts the links from 1. */
  readonly faults: readonly { fault: LinkFault; place: number; before: string }[];
}

/** One for each child, the newest. A new one is tied to a pupil only where nobody else could be meant. */
export function readOffers(
  text: string,
  kept: readonly KeptReport[],
  { children, roster }: Pick<Family, 'children' | 'roster'>,
): Offers {
  const links = readLinks(text);
  const collator = new Intl.Collator(undefined, { sensitivity: 'accent' });
  const isSameName = (a: string, b: string): boolean => !!a && collator.compare(a, b) === 0;
  const all = links.flatMap(({ link, before }) =>
    typeof link === 'string' ? [] : link.children.map((child) => ({ ...child, before })),
  );
  const newest = new Map<string, (typeof all)[number]>();
  for (const each of all)
    if (each.report.madeAt > (newest.get(each.report.key)?.report.madeAt ?? -1))
      newest.set(each.report.key, each);
  const received = [...newest.values()];

  const pupilOf = ({ childId = '' }: KeptReport): string =>
    children.find(({ id }) => id === ownerOf(roster.joinings, childId))?.id ?? '';
  const byKey = new Map(
    children.flatMap((child) => child.profileIds.map((id) => [keyOf(id), child] as const)),
  );
  function likelyPupil({ report: { key, name } }: Received): string {
    const own = byKey.get(key);
    const [pupil, namesake] = children.filter((child) => isSameName(child.name, name));
    const rivals = received.filter(({ report }) => isSameName(report.name, name)).length > 1;
    const isClear = !namesake && !rivals && kept.every((each) => pupilOf(each) !== pupil?.id);
    return (own ?? (isClear ? pupil : undefined))?.id ?? '';
  }
  const offers = received.map((each) => {
    const held = kept.find(({ id }) => id === each.report.key);
    const childId = held ? pupilOf(held) : likelyPupil(each);
    return { ...each, held, childId, name: held?.name || each.report.name };
  });
  const isOlder = ({ held, report }: Offer): boolean => !!held && held.madeAt > report.madeAt;
  return {
    offers: offers.filter((offer) => !isOlder(offer)),
    older: offers.filter(isOlder),
    faults: links.flatMap(({ link, before }, index) =>
      typeof link === 'string' ? { fault: link, place: index + 1, before } : [],
    ),
  };
}
