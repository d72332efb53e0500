import { defineConfig } from 'vite';
import { VitePWA, type ManifestOptions } from 'vite-plugin-pwa';
import project from './package.json' with { type: 'json' };
import { contentSecurityPolicy } from './scripts/content-security-policy.ts';
import { iconModules } from './scripts/icon-modules.ts';
import installSheet from './scripts/install-sheet.json' with { type: 'json' };
import { minifyTemplates } from './scripts/minify-templates.ts';
import { addIntegrity } from './scripts/precache-integrity.ts';
import { stillHome } from './scripts/still-home.ts';
import { browserCheck, OLDEST_BROWSERS } from './scripts/supported-browsers.ts';
import { translationModules } from './scripts/translations.ts';

const CREAM = '#fff7e8';
/** No child's screen needs these, so no game waits for them. */
const FOR_PARENTS =
  /\/src\/(parents\/(?!credits)|.*\/report(\/|\.ts)|games\/skills|learning\/(trend|verdict)|ui\/calm|platform\/storage\/(upkeep|roster-changes))|\/node_modules\/(d3-|internmap)/;

export default defineConfig({
  base: './',
  define: { APP_VERSION: JSON.stringify(project.version) },
  server: { host: '127.0.0.1' },
  preview: { host: '127.0.0.1' },
  build: {
    target: OLDEST_BROWSERS.map((browser) => browser.toLowerCase().replace(' ', '')),
    // The policy allows no data: addresses.
    assetsInlineLimit: 0,
    modulePreload: { polyfill: false },
    rolldownOptions: {
      // Left alone, what the games share becomes twenty tiny files, and each request takes its time.
      output: {
        codeSplitting: {
          groups: [
            { name: 'index', tags: ['$initial'] },
            { name: 'pages', test: /app\/pages\.ts$/ },
            { name: 'shared', test: (id) => !FOR_PARENTS.test(id), minShareCount: 2 },
            { name: 'reports', minShareCount: 2 },
          ],
        },
      },
      // Without this, English would carry the code that switches language.
      treeshake: { moduleSideEffects: [{ test: /@lit\/localize\//, sideEffects: false }] },
    },
    license: { fileName: 'libraries.txt' },
  },
  plugins: [
    iconModules(),
    minifyTemplates(),
    translationModules(),
    stillHome(),
    browserCheck(),
    contentSecurityPolicy(),
    VitePWA({
      strategies: 'injectManifest',
      srcDir: 'src/service-worker',
      filename: 'sw.ts',
      injectRegister: false,
      includeManifestIcons: false,
      integration: { beforeBuildServiceWorker: addIntegrity },
      injectManifest: {
        globPatterns: ['**/*'],
        // Only installing asks for these.
        globIgnores: ['screenshots/**', 'icons/*-512.png'],
        rollupFormat: 'iife',
      },
      manifest: {
        name: 'Fanfare',
        short_name: 'Fanfare',
        description: "Children's games that train the ear for pitch.",
        categories: ['kids', 'education', 'games', 'music'],
        display: 'standalone',
        background_color: CREAM,
        theme_color: CREAM,
        icons: [
          { src: 'icons/icon-192.png', sizes: '192x192', type: 'image/png' },
          { src: 'icons/icon-512.png', sizes: '512x512', type: 'image/png' },
          {
            src: 'icons/maskable-512.png',
            sizes: '512x512',
            type: 'image/png',
            purpose: 'maskable',
          },
        ],
        // `npm run build:screenshots` writes these.
        ...(installSheet as Pick<ManifestOptions, 'screenshots' | 'shortcuts'>),
      },
    }),
  ],
});
