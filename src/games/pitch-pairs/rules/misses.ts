// Reads the flips of a pairs game for what each turn can tell.
import type { FlipLog } from './board.ts';

/** Notes further apart than a fourth are not neighbours, even with none between them. */
const NEIGHBOUR_SEMITONES = 5;

/**
 * - `exploring`: the mate had never been turned, so the miss was no error.
 * - `memory`: it had, and the child chose a new card, a coloured one or a distant note.
 * - `hearing`: it had, and the child chose a known blank card of a neighbouring note.
 */
type MissKind = 'exploring' | 'memory' | 'hearing';

/** A wrong card, still in play, that no colour rules out. */
export interface Decoy {
  readonly note: number;
  readonly isKnown: boolean;
  /** Known, and next in pitch to the note sought. */
  readonly isNeighbour: boolean;
  /** Has already failed to match this turn's first card. */
  readonly wasTried: boolean;
  readonly isChosen: boolean;
}

export interface Turn {
  /** The note of the first card. */
  readonly sought: number;
  readonly isMateKnown: boolean;
  /** None if the first card showed its colour. */
  readonly decoys: readonly Decoy[];
  readonly result: 'match' | MissKind;
}

function missKind(isMateKnown: boolean, decoys: readonly Decoy[]): MissKind {
  if (!isMateKnown) return 'exploring';
  return decoys.some(({ isChosen, isNeighbour }) => isChosen && isNeighbour) ? 'hearing' : 'memory';
}

export function readTurns({ deck, flips, colourShown }: FlipLog): Turn[] {
  const notes = [...new Set(deck)].sort((a, b) => a - b);
  const areNeighbours = (a: number, b: number): boolean =>
    Math.abs(notes.indexOf(a) - notes.indexOf(b)) === 1 && Math.abs(a - b) <= NEIGHBOUR_SEMITONES;
  const cards = deck.map((note) => ({
    note,
    isKnown: false,
    isColoured: false,
    isMatched: false,
    triedWith: new Set<unknown>(),
  }));

  const turns: Turn[] = [];
  for (let index = 0; index < flips.length; index += 2) {
    const [first, second] = flips.slice(index, index + 2).map((place) => cards[place]);
    if (!first || !second) break;
    first.isColoured ||= colourShown[index] === true;

    const sought = first.note;
    const isMateKnown = cards.some(
      (card) => card !== first && card.note === sought && card.isKnown,
    );
    const decoys = (first.isColoured ? [] : cards)
      .filter((card) => card.note !== sought && !card.isMatched && !card.isColoured)
      .map((card) => ({
        note: card.note,
        isKnown: card.isKnown,
        isNeighbour: card.isKnown && areNeighbours(card.note, sought),
        wasTried: first.triedWith.has(card) || card.triedWith.has(first),
        isChosen: card === second,
      }));
    const isMatch = second.note === sought;
    const result = isMatch ? 'match' : missKind(isMateKnown, decoys);
    turns.push({ sought, isMateKnown, decoys, result });

    second.isColoured ||= colourShown[index + 1] === true;
    first.isKnown = second.isKnown = true;
    first.isMatched = second.isMatched = isMatch;
    first.triedWith.add(second);
  }
  return turns;
}
