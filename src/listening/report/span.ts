/** A period of the report. Both days are included. */
export interface Span {
  readonly from: string;
  readonly to: string;
}

export const within = <T extends { readonly day: string }>(
  { from, to }: Span,
  items: readonly T[],
): T[] => items.filter(({ day }) => day >= from && day <= to);
