import { expect, test } from 'vitest';
import { Random } from '../../../src/core/random.ts';
import { findMixUps, RECENT_GAMES } from '../../../src/games/pitch-pairs/rules/mix-ups.ts';
import { BLANK_SIX, PERFECT, playGames, POOR_EAR } from '../../support/simulated-players.ts';

const [C, D, E, F, G, A] = [60, 62, 64, 65, 67, 69];
const deck = [C, D, E, F, G, A, C, D, E, F, G, A];

/** Games that turn one card of each note, then the second E, and then the first card of `note`. */
function seekingE(note, games) {
  const flips = [0, 1, 2, 3, 4, 5, 8, deck.indexOf(note)];
  return Array(games).fill({
    options: BLANK_SIX,
    detail: { deck, flips, colourShown: flips.map(() => false) },
  });
}

test('a pair that is mixed up again and again is named, with its count', () => {
  expect(findMixUps([...seekingE(F, 5), ...seekingE(E, 3), ...seekingE(A, 1)])).toEqual([
    { notes: [E, F], times: 5, chances: 9 },
  ]);
});

test('one or two slips are not enough', () => {
  expect(findMixUps([])).toEqual([]);
  expect(findMixUps(seekingE(F, 2))).toEqual([]);
});

test('misses spread evenly over the known cards name nothing', () => {
  expect(findMixUps([C, D, F, G, A].flatMap((note) => seekingE(note, 2)))).toEqual([]);
});

test('the surest mix-up comes first', () => {
  const named = findMixUps([...seekingE(D, 5), ...seekingE(F, 7)]);
  expect(named.map(({ notes }) => notes)).toEqual([
    [E, F],
    [D, E],
  ]);
});

test('an outgrown mix-up goes away, but coloured games do not wash it out', () => {
  const random = new Random(1);
  const before = seekingE(F, 30);
  const coloured = playGames(PERFECT, { ...BLANK_SIX, level: 'easy' }, 30, random);
  expect(findMixUps([...before, ...coloured])).toHaveLength(1);
  expect(findMixUps([...before, ...seekingE(E, RECENT_GAMES)])).toEqual([]);
});

test('coloured boards say nothing of hearing', () => {
  const player = { ...POOR_EAR, forgetting: 0.5 };
  const plays = playGames(player, { ...BLANK_SIX, level: 'easy' }, 12, new Random(1));
  expect(findMixUps(plays)).toEqual([]);
});
