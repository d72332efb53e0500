import { cardStatuses } from '../../src/games/pairs/rules/table.ts';

/** The next tap of a player who can see through the cards. */
export function perfectTap({ table }) {
  const statuses = cardStatuses(table);
  const wanted = table.flips.length % 2 === 1 ? table.deck[table.flips.at(-1)] : undefined;
  const place = statuses.findIndex(
    (status, index) => status === 'down' && (wanted === undefined || table.deck[index] === wanted),
  );
  return place < 0 ? undefined : { type: 'tap', place };
}

/** The same player in Pitch Pairs, where questions may follow the board. */
export const rightMove = (state) =>
  state.quiz?.phase === 'asking'
    ? { type: 'choose', card: state.quiz.question.sought }
    : perfectTap(state);

/** The same game, with the faces of the cards that were never turned moved on by one place. */
export function withOtherDeal(state) {
  const { deck, flips } = state.table;
  const unseen = [...deck.keys()].filter((place) => !flips.includes(place));
  const moved = deck.map((face, place) =>
    unseen.includes(place) ? deck[unseen.at(unseen.indexOf(place) - 1)] : face,
  );
  return { ...state, table: { ...state.table, deck: moved } };
}
