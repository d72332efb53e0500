import { existsSync, readdirSync } from 'node:fs';

const folder = new URL('../../src/games/', import.meta.url);
const files = readdirSync(folder).map((id) => new URL(`${id}/entry.ts`, folder));

/** Every game's entry, by name, for code that runs without Vite and so cannot load the registry. */
export const GAMES = await Promise.all(
  files.filter((file) => existsSync(file)).map(async (file) => (await import(file)).entry),
);
