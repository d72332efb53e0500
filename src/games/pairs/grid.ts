/** A card looks best a little taller than wide. */
const CARD_SHAPE = 1.15;

/** The number of columns, in a full rectangle, that gives the biggest cards in this room. */
export function bestColumns(
  cards: number,
  width: number,
  height: number,
  longestSide = Infinity,
): number {
  const cardWidth = (columns: number): number =>
    Math.min(width / columns, height / (cards / columns) / CARD_SHAPE);
  return Array.from({ length: cards }, (_, index) => index + 1)
    .filter((columns) => cards % columns === 0 && columns > 1 && columns < cards)
    .filter((columns) => Math.max(columns, cards / columns) <= longestSide)
    .reduce((best, columns) => (cardWidth(columns) > cardWidth(best) ? columns : best));
}
