// What games/skills.ts holds, for plain Node, which has no `import.meta.glob`.
import { existsSync, readdirSync } from 'node:fs';

const games = new URL('../../src/games/', import.meta.url);
const files = readdirSync(games).map((game) => new URL(`${game}/report/skill.ts`, games));

export const SKILLS = await Promise.all(
  files.filter(existsSync).map(async ({ href }) => (await import(href)).skill),
);
