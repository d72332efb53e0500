import { ESLint } from 'eslint';
import ts from 'typescript-eslint';
import { expect, test } from 'vitest';

const eslint = new ESLint({ overrideConfig: ts.configs.disableTypeChecked });

test.each([
  ['core/pitch.ts', "import '../ui/styles.ts';", 'fanfare/allowed-imports'],
  ['shell/app.ts', "import 'idb';", 'fanfare/allowed-imports'],
  ['shell/app.ts', "void import('../games/odd-note/game.ts');", 'fanfare/allowed-imports'],
  ['games/odd-note/game.ts', "import '../../audio/player.ts';", 'fanfare/allowed-imports'],
  ['games/odd-note/game.ts', "import '../pitch-pairs/words.ts';", 'fanfare/allowed-imports'],
  ['games/odd-note/rules/rules.ts', "import 'lit';", 'fanfare/allowed-imports'],
  ['games/odd-note/rules/rules.ts', 'export const now = Date.now();', 'no-restricted-globals'],
  [
    'games/odd-note/rules/rules.ts',
    'export const luck = Math.random();',
    'no-restricted-properties',
  ],
  ['ui/alert.ts', 'export const view = html`<p>Hello</p>`;', 'no-restricted-syntax'],
])('the linter refuses, in %s: %s', async (file, code, rule) => {
  const [{ messages }] = await eslint.lintText(code, { filePath: `src/${file}` });
  expect(messages.map(({ ruleId }) => ruleId)).toContain(rule);
});
