import { ESLint } from 'eslint';
import ts from 'typescript-eslint';
import { expect, test } from 'vitest';

const eslint = new ESLint({ overrideConfig: ts.configs.disableTypeChecked });

test.each([
  ['core/maths.ts', "import '../ui/styles.ts';", 'fanfare/allowed-imports'],
  ['app/app.ts', "import 'idb';", 'fanfare/allowed-imports'],
  ['app/app.ts', "void import('../games/odd-note/game.ts');", 'fanfare/allowed-imports'],
  ['games/odd-note/game.ts', "import '../../platform/audio/player.ts';", 'fanfare/allowed-imports'],
  ['games/odd-note/game.ts', "import '../pitch-pairs/words.ts';", 'fanfare/allowed-imports'],
  ['games/odd-note/rules/rules.ts', "import 'lit';", 'fanfare/allowed-imports'],
  ['games/odd-note/rules/rules.ts', 'export const now = Date.now();', 'no-restricted-properties'],
  ['learning/lesson.ts', 'export const now = new Date();', 'no-restricted-syntax'],
  ['music/pitch.ts', 'export const page = document;', 'no-restricted-globals'],
  [
    'games/odd-note/rules/rules.ts',
    'export const luck = Math.random();',
    'no-restricted-properties',
  ],
  ['games/odd-note/game.ts', "import '../../host/session.ts';", 'fanfare/allowed-imports'],
  ['parents/games.ts', "import '../games/odd-note/report.ts';", 'fanfare/allowed-imports'],
  ['app/app.ts', "import '../games/skills.ts';", 'fanfare/allowed-imports'],
  ['parents/games.ts', "export const route = '#/pitch-pairs';", 'fanfare/no-game-names'],
  ['core/maths.ts', 'export type OddNotePlay = string;', 'fanfare/no-game-names'],
  ['platform/storage/store.ts', "export const title = 'Dance-Off';", 'fanfare/no-game-names'],
  ['app/app.ts', 'export const gardenGuard = 1;', 'fanfare/no-game-names'],
  ['ui/alert.ts', 'export const view = html`<p>Hello</p>`;', 'no-restricted-syntax'],
])('the linter refuses, in %s: %s', async (file, code, rule) => {
  const [{ messages }] = await eslint.lintText(code, { filePath: `src/${file}` });
  expect(messages.map(({ ruleId }) => ruleId)).toContain(rule);
});
