// A stored record's check: its shared fields, together with its own game's.
import * as v from 'valibot';
import type { GameChecks } from '../core/backup.ts';
import type { GameState, Rules } from '../core/game-rules.ts';
import {
  PlaySchema,
  SavedGameSchema,
  SettingsSchema,
  type Play,
  type SavedGame,
  type Settings,
} from '../core/records.ts';

type Schemas = Rules['schemas'];
type Check<Record> = v.GenericSchema<unknown, Record>;

export const savedGameSchemaOf = ({ state }: Schemas): Check<SavedGame<GameState>> =>
  v.object({ ...SavedGameSchema.entries, state });

export const playSchemaOf = ({ options, detail }: Schemas): Check<Play> =>
  v.object({ ...PlaySchema.entries, options, detail });

// A backup may hold a game that a later release adds. Of that, only the shared fields are checked.

export function playSchemasOf(checks: GameChecks): (game: string) => Check<Play> {
  const known = new Map([...checks].map(([game, schemas]) => [game, playSchemaOf(schemas)]));
  return (game) => known.get(game) ?? PlaySchema;
}

export const settingsSchemaOf = (game: Schemas | undefined): Check<Settings> =>
  game ? v.object({ ...SettingsSchema.entries, options: game.options }) : SettingsSchema;
