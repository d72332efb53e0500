import type { Table } from '../../pairs/rules/table.ts';

export const SEATS = [0, 1] as const;
export type Seat = (typeof SEATS)[number];

export interface Duel {
  readonly toPlay: Seat;
  /** The faces that each seat has matched, in the order found. */
  readonly won: readonly [number[], number[]];
}

/** How two players stand after the table's flips: a match earns another turn, a miss passes it. */
export function duelOf({ table, firstSeat = 0 }: { table: Table; firstSeat?: Seat }): Duel {
  const { deck, flips } = table;
  const won: Duel['won'] = [[], []];
  const faces = flips.map((place) => deck[place]);
  let toPlay = firstSeat;
  for (let second = 1; second < faces.length; second += 2) {
    const face = faces[second];
    if (face !== undefined && face === faces[second - 1]) won[toPlay].push(face);
    else toPlay = toPlay === 0 ? 1 : 0;
  }
  return { toPlay, won };
}

/** The seat with more pairs, or nothing while they are level. */
export function leader({ won: [first, second] }: Duel): Seat | undefined {
  if (first.length === second.length) return undefined;
  return first.length > second.length ? 0 : 1;
}
