// What a screen reader is told about the lawn.
import { msg, str } from '@lit/localize';
import { formatParts } from '../../platform/language/format.ts';
import { SQUARE, type Square } from './rules/lawn.ts';
import { plantOn } from './rules/moves.ts';
import type { Garden, Happening } from './rules/state.ts';
import { toolName, zombieName } from './words.ts';

export const squareName = ({ lane, column }: Square): string =>
  msg(str`Lane ${lane + 1}, column ${column + 1}`);

/** The plant on a square and the first zombie on it. */
export function squareContents(garden: Garden, square: Square): string {
  const plant = plantOn(garden, square);
  const zombie = garden.zombies.find(
    ({ lane, x }) => lane === square.lane && Math.floor(x / SQUARE) === square.column,
  );
  return formatParts([plant && toolName(plant.kind), zombie && zombieName(zombie.kind)]);
}

export function newsOf({ kind, lane, zombie = 'sleepy' }: Happening): string | undefined {
  switch (kind) {
    case 'groan':
      return msg(str`${zombieName(zombie)} in lane ${lane + 1}.`);
    case 'eaten':
      return msg(str`A plant was eaten in lane ${lane + 1}.`);
    case 'hedgehog':
      return msg(str`The hedgehog rolls down lane ${lane + 1}.`);
    case 'not-ready':
      return msg('That plant is not ready yet.');
    case 'no-room':
      return msg('Nothing can be planted there.');
    default:
      return undefined;
  }
}
