import { newGame } from '../../src/core/plays.ts';
import { NEW_LEARNER } from '../../src/core/records.ts';
import { newId } from '../../src/platform/ids.ts';
import { momentNow } from '../../src/platform/clock.ts';

/** A game as the host deals it, in the game's own slot. */
export const dealt = (rules, { game, childId = 'child', seed = 1, options, ...rest }) =>
  newGame(
    rules,
    { id: newId(), childId, game, slot: game, seed, options, learner: NEW_LEARNER, ...rest },
    momentNow(),
  );
