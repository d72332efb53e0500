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
const SERVICES = ['core', 'ear', 'ui', 'audio', 'storage', 'parents', 'locales'];

// Later rows win. docs/architecture.md explains the table.
const importTable = [
  layer('**', [], []),
  layer('core/**', ['core'], PURE),
  layer('core/game-view.ts', ['core'], ['lit']),
  layer('ear/**', ['core', 'ear'], PURE),
  layer('audio/**', ['core', 'audio'], ['tone', 'pitchy']),
  layer('storage/**', ['core', 'storage'], ['valibot', 'idb']),
  layer('ui/**', ['core', 'ui'], VIEW),
  layer('ui/songs.ts', ['ear/songs'], VIEW),
  layer('ui/ladder-*.ts', ['core', 'ear/ladder.ts', 'ui'], VIEW),
  layer('reporting/**', ['core', 'ear', 'ui', 'reporting'], [...VIEW, 'd3-scale', 'd3-shape']),
  ...['pairs', ...games].flatMap((game) => [
    layer(`games/${game}/**`, ['core', 'ear', 'ui', 'games/pairs', `games/${game}`], VIEW),
    layer(
      `games/${game}/{report.ts,report/**}`,
      ['core', 'ear', 'ui', 'reporting', `games/${game}`],
      VIEW,
    ),
    layer(
      `games/${game}/rules/**`,
      ['core', 'ear', 'games/pairs/rules', `games/${game}/rules`],
      PURE,
    ),
  ]),
  layer('games/registry.ts', ['core'], []),
  layer('games/courses.ts', ['ear', 'games/registry.ts'], []),
  layer('games/skills.ts', ['reporting'], []),
  layer('games/reports.ts', ['reporting', 'games/registry.ts'], []),
  layer(
    'parents/**',
    [
      'core',
      'ear',
      'ui',
      'reporting',
      'parents',
      'games/registry.ts',
      'games/courses.ts',
      'games/reports.ts',
      'games/skills.ts',
    ],
    [...VIEW, '@lit/task', 'd3-scale', 'd3-shape', 'd3-dsv', 'crc-32', 'lean-qr'],
  ),
  layer(
    '{shell/**,main.ts}',
    [...SERVICES, 'shell', 'games/registry.ts', 'games/courses.ts'],
    [...VIEW, '@lit/task'],
  ),
  layer('shell/home/still-home.ts', ['ui', 'shell', 'games/registry.ts'], VIEW),
  layer('service-worker/**', ['core', 'service-worker'], ['workbox-']),
  layer('cli/**', ['cli'], ['node:', 'sirv']),
  layer('locales/**', ['locales'], ['lit', '@lit/localize']),
];

const NEWER_THAN_FIREFOX_114 = ['toSorted', 'toReversed', 'toSpliced', 'with'].map((property) => ({
  property,
}));

const TEMPLATE_TEXT =
  'TaggedTemplateExpression[tag.name=/^(html|svg)$/]:not(CallExpression[callee.name=msg] > *) > TemplateLiteral > TemplateElement';

export default defineConfig(
  { ignores: ['**/dist', '**/*.css', '.cache', 'test-results', 'src/locales/*.ts'] },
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
    files: ['src/{core,shell,storage,parents,reporting}/**'],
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
    files: ['src/games/*/rules/**', 'src/ear/**', 'src/core/**'],
    rules: {
      'no-restricted-globals': [
        'error',
        'Date',
        ...Object.keys(globals.browser).filter((name) => name !== 'structuredClone'),
      ],
      'no-restricted-properties': [
        'error',
        { object: 'Math', property: 'random' },
        ...NEWER_THAN_FIREFOX_114,
      ],
    },
  },
);
