import * as v from 'valibot';
import type { Rules } from '../core/game-rules.ts';
import { PlaySchema, SettingsSchema, type Play, type Settings } from '../core/records.ts';

type Schemas = Rules['schemas'];

// Without a game's own checks, as for one that a later release adds, only the shared fields are checked.

export const playSchemaOf = (game: Schemas | undefined): v.GenericSchema<unknown, Play> =>
  game
    ? v.object({ ...PlaySchema.entries, options: game.options, detail: game.detail })
    : PlaySchema;

export const settingsSchemaOf = (game: Schemas | undefined): v.GenericSchema<unknown, Settings> =>
  game ? v.object({ ...SettingsSchema.entries, options: game.options }) : SettingsSchema;
