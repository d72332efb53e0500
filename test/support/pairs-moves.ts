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

/** Clears a bench's board without a miss, and hears the first question through. */
export function clearBoard(bench) {
  for (let tap; (tap = perfectTap(bench.state));) bench.act(tap);
  bench.wait(20_000);
  return bench;
}

/** Answers questions rightly for each 'y' and wrongly for each 'n', and hears what follows. */
export function answerQuestions(bench, answers) {
  for (const answer of answers) {
    const card = (bench.state.quiz.question.sought + (answer === 'y' ? 0 : 1)) % 3;
    bench.act({ type: 'choose', card });
    bench.wait(20_000);
  }
  return bench;
}
