import type { Best, Options, Play } from '../core/records.ts';
import type { ReadFailure } from './latest-read.ts';
import type { Session } from './session.ts';

/** What the result dialog tells. */
export interface Result {
  readonly play: Play;
  readonly best: Best | undefined;
  /** An earlier best score was beaten. */
  readonly isNewBest: boolean;
}

/** Where a hosted game has got to. The screen follows from this alone. */
export type Status =
  /** Waiting for the child's records, or for the sounds of a game with no start screen. */
  | { readonly name: 'loading' }
  | ({ readonly name: 'read-failed' } & ReadFailure)
  /** The game needs the microphone, and no parent has allowed it. */
  | { readonly name: 'needs-grown-up' }
  | { readonly name: 'time-used-up' }
  /** The start screen, bare or with the question whether to replace the game in hand. */
  | { readonly name: 'choosing' | 'asking-to-replace'; readonly options: Options }
  | {
      readonly name: 'opening-microphone' | 'playing' | 'paused' | 'asking-to-restart';
      readonly session: Session;
    }
  | { readonly name: 'over'; readonly session: Session; readonly result: Result };
