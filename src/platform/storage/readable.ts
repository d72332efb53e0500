// Whether this release can read a record: its shared fields, its game's own, and its rules' version.
import * as v from 'valibot';
import type { GameState, Rules } from '../../core/game-rules.ts';
import { PlaySchema, SavedGameSchema, type Play, type SavedGame } from '../../core/records.ts';

export type CanRead = (play: unknown) => play is Play;

const upTo = (version: number): v.GenericSchema<number> => v.pipe(v.number(), v.maxValue(version));

export function playReader({ version, schemas: { options, detail } }: Rules): CanRead {
  const schema = v.object({ ...PlaySchema.entries, rulesVersion: upTo(version), options, detail });
  return (play): play is Play => v.is(schema, play);
}

/** `rules` are by game id. */
export function readerOfAll(rules: ReadonlyMap<string, Rules>): CanRead {
  const readers = new Map([...rules].map(([id, each]) => [id, playReader(each)]));
  return (play): play is Play => readers.get((play as Play).game)?.(play) ?? false;
}

export const readSavedGame = (
  { version, schemas: { state } }: Rules,
  saved: unknown,
): v.SafeParseResult<v.GenericSchema<unknown, SavedGame<GameState>>> =>
  v.safeParse(v.object({ ...SavedGameSchema.entries, rulesVersion: upTo(version), state }), saved);
