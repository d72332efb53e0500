// Brings a play or a saved game of version 1 or 2 up to date. Each game's part is frozen in a file
// of its own, and imports nothing from the game, whose rules move on.
import { DATA_VERSION, type Play, type SavedGame } from '../../../core/records.ts';
import * as copycat from './copycat.ts';
import * as oddNote from './odd-note.ts';
import * as pitchPairs from './pitch-pairs.ts';
import * as singAlong from './sing-along.ts';
import * as upOrDown from './up-or-down.ts';

export { wasFiledByMistake } from './sing-along.ts';

/** Each checks the shape that it needs, and throws if the record is damaged. */
interface Upgrade {
  /** Gives the fields that change. It must give the same on every device, so that backups merge. */
  readonly play?: (old: Play) => Partial<Play>;
  readonly state?: (old: unknown) => unknown;
}

const UPGRADES = new Map<string, Upgrade>([
  ['copycat', copycat],
  ['odd-note', oddNote],
  ['pitch-pairs', pitchPairs],
  ['sing-along', singAlong],
  ['up-or-down', upOrDown],
]);

/** No game's rules had gone further in version 2. */
const LAST_RULES_VERSION = 1;

/** A damaged record stays as it is, for its game's own check to refuse. */
function orAsItIs<T>(old: T, upgrade: () => T): T {
  try {
    return upgrade();
  } catch {
    return old;
  }
}

/** A play that needs no change is given back itself. */
export function upgradePlay(old: Play): Play {
  const own = UPGRADES.get(old.game)?.play;
  if (!own || old.version !== undefined || old.rulesVersion > LAST_RULES_VERSION) return old;
  return orAsItIs(old, () => ({ ...old, ...own(old), version: DATA_VERSION }));
}

export function upgradeSavedGame(old: SavedGame): SavedGame {
  if (![1, 2].includes(old.version)) return old;
  const own = UPGRADES.get(old.game)?.state;
  return orAsItIs(old, () => ({
    ...old,
    version: DATA_VERSION,
    state: own?.(old.state) ?? old.state,
  }));
}
