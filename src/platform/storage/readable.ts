// Whether this release can read a record: its shared fields, its game's own, and its rules' version.
import * as v from 'valibot';
import type { GameState, Rules } from '../../core/game-rules.ts';
import { PlaySchema, SavedGameSchema, type Play, type SavedGame } from '../../core/records.ts';
import { upgradeSavedGame } from './formats/upgrade.ts';

/** Loads each game's rules, by its id. */
export type Games = ReadonlyMap<string, () => Promise<Rules>>;

const upTo = (version: number): v.GenericSchema<number> => v.pipe(v.number(), v.maxValue(version));

const playSchema = ({ version, schemas: { options, detail } }: Rules): v.GenericSchema =>
  v.object({ ...PlaySchema.entries, rulesVersion: upTo(version), options, detail });

/** Loads the rules of these plays' games, and no others. */
export async function playReader(
  games: Games,
  plays: readonly Play[],
): Promise<(play: Play) => boolean> {
  const ids = new Set(plays.map(({ game }) => game));
  const loading = [...games]
    .filter(([id]) => ids.has(id))
    .map(async ([id, load]) => [id, playSchema(await load())] as const);
  const schemas = new Map(await Promise.all(loading));
  return (play) => v.is(schemas.get(play.game) ?? v.never(), play);
}

type ReadGame = { rules: Rules; saved: SavedGame<GameState> } | { fault: string };

export async function readSavedGame(games: Games, stored: SavedGame): Promise<ReadGame> {
  const rules = await games.get(stored.game)?.();
  if (!rules) return { fault: 'There is no such game' };
  const own = { rulesVersion: upTo(rules.version), state: rules.schemas.state };
  const read = v.safeParse(
    v.object({ ...SavedGameSchema.entries, ...own }),
    upgradeSavedGame(stored),
  );
  return read.success ? { rules, saved: read.output } : { fault: v.summarize(read.issues) };
}
