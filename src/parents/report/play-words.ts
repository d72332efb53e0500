import { msg } from '@lit/localize';
import type { Play, Score } from '../../core/records.ts';
import type { LoadedGame } from '../games.ts';

export const outcomeName = (outcome: Play['outcome']): string =>
  ({
    won: msg('Won'),
    lost: msg('Lost'),
    draw: msg('Draw'),
    done: msg('Finished'),
    abandoned: msg('Left unfinished'),
  })[outcome];

export interface PlayWords {
  readonly game: string;
  readonly level: string;
  /** Empty where there is none. */
  readonly score: string;
}

/** A play or a best, in its own game's words. */
export function wordsFor(
  { game, level, score }: { game: string; level: string; score?: Score | null },
  games: readonly LoadedGame[],
): PlayWords {
  const known = games.find(({ entry }) => entry.id === game);
  return {
    game: known?.entry.title() ?? game,
    level: known?.view.describeLevel(level) ?? level,
    score: score ? (known?.view.describeScore(score.value, level) ?? String(score.value)) : '',
  };
}
