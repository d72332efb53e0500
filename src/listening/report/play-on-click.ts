import type { Note } from '../../core/sound.ts';
import { emit } from '../../ui/events.ts';

/** A click handler that asks the parents' area for these notes. */
export const playOnClick =
  (notes: readonly Note[]) =>
  ({ currentTarget }: Event): void =>
    emit(currentTarget as Element, 'notes', notes);
