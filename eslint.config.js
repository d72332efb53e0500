import { readdirSync } from 'node:fs';
import js from '@eslint/js';
import compat from 'eslint-plugin-compat';
import lit from 'eslint-plugin-lit';
import { defineConfig } from 'eslint/config';
import globals from 'globals';
import ts from 'typescript-eslint';
import { allowedImports } from './scripts/eslint-allowed-imports.js';
import { noGameNames } from './scripts/eslint-no-game-names.js';

const games = readdirSync('src/games', { withFileTypes: true })
  .filter((entry) => entry.isDirectory() && entry.name !== 'pairs')
  .map((entry) => entry.name);

/** Lets `files` import only from these places under src/ and these packages. */
const layer = (files, places, packages) => ({
  files: [`src/${files}`],
  rules: { 'fanfare/allowed-imports': ['error', { places, packages }] },
});

const PURE = ['valibot'];
const VIEW = ['valibot', 'lit', '@lit/localize', 'icon:'];

// Each level may import those below it.
const RULES = ['core', 'music', 'learning'];
const KIT = [...RULES, 'platform/language', 'ui', 'listening'];
const SCREEN = [...KIT, 'platform', 'games/registry.ts', 'games/courses.ts'];
const SCREEN_PACKAGES = [...VIEW, '@lit/task'];

// A folder's row replaces its parent's. docs/architecture.md explains the table.
const importTable = [
  layer('**', [], []),
  layer('core/**', ['core'], [...PURE, 'lit']),
  layer('music/**', ['core', 'music'], PURE),
  layer('learning/**', RULES, PURE),
  layer('platform/**', ['core', 'music', 'platform'], ['lit', '@lit/localize', 'workbox-window']),
  layer('platform/audio/**', ['core', 'music', 'platform'], ['@lit/localize', 'tone', 'pitchy']),
  layer('platform/storage/**', ['core', 'music', 'platform'], [...PURE, '@lit/localize', 'idb']),
  layer('platform/language/**', ['core', 'music', 'platform', 'locales'], VIEW),
  layer('ui/**', ['core', 'platform', 'ui'], VIEW),
  layer('listening/**', KIT, [...VIEW, 'd3-scale', 'd3-shape']),
  layer('listening/rules/**', [...RULES, 'listening/rules'], PURE),
  layer('games/*', [...KIT, 'games/registry.ts', 'games/courses.ts'], ['@lit/localize']),
  ...['pairs', ...games].flatMap((game) => [
    layer(`games/${game}/**`, [...KIT, 'games/pairs', `games/${game}`], VIEW),
    layer(
      `games/${game}/rules/**`,
      [...RULES, 'listening/rules', 'games/pairs/rules', `games/${game}/rules`],
      PURE,
    ),
  ]),
  layer('host/**', [...SCREEN, 'host'], SCREEN_PACKAGES),
  layer('band/**', [...SCREEN, 'host', 'band'], SCREEN_PACKAGES),
  layer('today/**', [...SCREEN, 'games/first-grade.ts', 'host', 'band', 'today'], SCREEN_PACKAGES),
  layer(
    'parents/**',
    [...SCREEN, 'games/skills.ts', 'host', 'parents'],
    [...SCREEN_PACKAGES, 'd3-scale', 'd3-shape', 'd3-dsv', 'crc-32', 'lean-qr'],
  ),
  layer('app/**', [...SCREEN, 'host', 'band', 'today', 'parents', 'app'], SCREEN_PACKAGES),
  layer('service-worker/**', ['platform', 'service-worker'], ['workbox-']),
  layer('cli/**', ['cli'], ['node:', 'sirv']),
];

const NEWER_THAN_FIREFOX_114 = ['toSorted', 'toReversed', 'toSpliced', 'with'].map((property) => ({
  property,
}));

const TEMPLATE_TEXT =
  'TaggedTemplateExpression[tag.name=/^(html|svg)$/]:not(CallExpression[callee.name=msg] > *) > TemplateLiteral > TemplateElement';

export default defineConfig(
  { ignores: ['**/dist', '**/*.css', '.cache', 'test-results'] },
  js.configs.recommended,
  ts.configs.recommended,
  lit.configs['flat/recommended'],
  {
    languageOptions: { globals: { ...globals.browser, ...globals.node, ...globals.mocha } },
    plugins: {
      fanfare: { rules: { 'allowed-imports': allowedImports, 'no-game-names': noGameNames } },
    },
  },
  {
    files: ['src/**/*.ts', 'scripts/**/*.ts', 'vite.config.ts'],
    extends: [ts.configs.strictTypeChecked],
    languageOptions: { parserOptions: { projectService: true } },
    rules: {
      '@typescript-eslint/explicit-function-return-type': ['error', { allowExpressions: true }],
      '@typescript-eslint/restrict-template-expressions': ['error', { allowNumber: true }],
      '@typescript-eslint/no-confusing-void-expression': ['error', { ignoreArrowShorthand: true }],
      '@typescript-eslint/no-unused-vars': ['error', { argsIgnorePattern: '^_' }],
      // Lit calls a template's listeners with the element as `this`.
      '@typescript-eslint/unbound-method': 'off',
    },
  },
  {
    files: ['src/**/*.ts'],
    ignores: ['src/cli/**'],
    extends: [compat.configs['flat/recommended']],
    settings: { lintAllEsApis: true },
    // The plugin sees only globals. tsconfig.json's `lib` covers methods, except for these.
    rules: { 'no-restricted-properties': ['error', ...NEWER_THAN_FIREFOX_114] },
  },
  ...importTable,
  {
    files: ['src/{core,platform,host,today,band,parents,app}/**'],
    // Old formats are each game's own, but no game may know them.
    ignores: ['src/platform/storage/formats/**'],
    // The xylophone is also an instrument, which any game may play.
    rules: { 'fanfare/no-game-names': ['error', { games, everyday: ['xylophone'] }] },
  },
  { files: ['src/games/*/conformance.js'], rules: { 'fanfare/allowed-imports': 'off' } },
  {
    files: ['src/**/*.ts'],
    rules: {
      'no-restricted-syntax': [
        'error',
        {
          selector: `${TEMPLATE_TEXT}[value.raw=/>[^<>]*[A-Za-z]{2}|(aria-label|alt|title|placeholder)="[A-Za-z]/]`,
          message: 'Text that a person reads or hears goes through msg().',
        },
        {
          selector: `${TEMPLATE_TEXT}[value.raw=/\\sstyle=|<style/]`,
          message: 'The Content Security Policy forbids inline styles. Use cssVars().',
        },
      ],
    },
  },
  {
    files: ['src/{core,music,learning,listening/rules,games/*/rules}/**'],
    rules: {
      'no-restricted-syntax': [
        'error',
        {
          selector: "NewExpression[callee.name='Date'][arguments.length=0]",
          message: 'Pure code is told the time, and never asks for it.',
        },
      ],
      'no-restricted-globals': [
        'error',
        ...Object.keys(globals.browser).filter((name) => name !== 'structuredClone'),
      ],
      'no-restricted-properties': [
        'error',
        { object: 'Math', property: 'random' },
        { object: 'Date', property: 'now' },
        ...NEWER_THAN_FIREFOX_114,
      ],
    },
  },
);
