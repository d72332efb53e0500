import { msg } from '@lit/localize';
import { PRAISE, type GameState } from '../core/game-rules.ts';
import type { GameView } from '../core/game-view.ts';

/** The right answers from one word of praise to the next. Uneven, so that it does not become a tick. */
const PRAISE_AFTER = [2, 4, 3, 5];

const praises = (): string[] => [
  msg('Well done!'),
  msg('That’s it!'),
  msg('Good listening!'),
  msg('Lovely!'),
  msg('You did it!'),
];

/** Puts a game's lines into words. Praise is the host's own, and most of it goes unsaid. */
export class Lines {
  private unpraised = 0;
  private praised = 0;
  private readonly first = Math.floor(Math.random() * praises().length);

  constructor(private readonly view: GameView) {}

  wordsFor(id: string, state: GameState): string | undefined {
    if (id !== PRAISE.say) return this.view.words?.(id, state);
    if (++this.unpraised !== PRAISE_AFTER[this.praised % PRAISE_AFTER.length]) return undefined;
    this.unpraised = 0;
    return praises()[(this.first + this.praised++) % praises().length];
  }
}
