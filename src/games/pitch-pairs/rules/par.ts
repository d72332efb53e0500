const known = new Map<string, number>();

/**
 * Expected turns to clear a board on which `unseen` pairs have had neither card turned, and
 * `halfSeen` pairs exactly one. Each turn begins with a new card.
 */
function expectedTurns(unseen: number, halfSeen: number): number {
  if (unseen === 0) return halfSeen;
  const key = `${unseen} ${halfSeen}`;
  const turns = known.get(key) ?? averageOverDraws(unseen, halfSeen);
  known.set(key, turns);
  return turns;
}

function averageOverDraws(unseen: number, halfSeen: number): number {
  const newCards = 2 * unseen + halfSeen;
  const afterKnownNote = halfSeen > 0 ? expectedTurns(unseen, halfSeen - 1) : 0;

  // After a new note, the second card is its mate, the mate of an earlier card, or new as well.
  const lucky = expectedTurns(unseen - 1, halfSeen);
  const pairToCollect = 1 + lucky;
  const twoNewNotes = unseen > 1 ? expectedTurns(unseen - 2, halfSeen + 2) : 0;
  const afterNewNote =
    (lucky + halfSeen * pairToCollect + 2 * (unseen - 1) * twoNewNotes) / (newCards - 1);

  return 1 + (halfSeen * afterKnownNote + 2 * unseen * afterNewNote) / newCards;
}

/** The turns that a player with perfect memory takes on average. */
export const parTurns = (pairs: number): number => expectedTurns(pairs, 0);
