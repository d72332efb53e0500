import { defineConfig, type Plugin } from 'vite';
import { VitePWA, type ManifestOptions } from 'vite-plugin-pwa';
import project from './package.json' with { type: 'json' };
import { iconModules } from './scripts/icon-modules.ts';
import installSheet from './scripts/install-sheet.json' with { type: 'json' };

const POLICY = "default-src 'self'; object-src 'none'; base-uri 'none'; form-action 'none'";
const CREAM = '#fff7e8';

/** Static hosts set no headers, so the policy is a meta tag. The dev server could not run under it. */
const contentSecurityPolicy = (): Plugin => ({
  name: 'content-security-policy',
  apply: 'build',
  transformIndexHtml: (page) =>
    page.replace(
      /<meta charset.*>/,
      `$&\n    <meta http-equiv="Content-Security-Policy" content="${POLICY}" />`,
    ),
});

export default defineConfig({
  base: './',
  define: { APP_VERSION: JSON.stringify(project.version) },
  server: { host: '127.0.0.1' },
  preview: { host: '127.0.0.1' },
  build: {
    target: ['safari16.4', 'chrome111', 'firefox114'],
    // The policy allows no data: addresses.
    assetsInlineLimit: 0,
    // Without this, English would carry the code that switches language.
    rolldownOptions: {
      treeshake: { moduleSideEffects: [{ test: /@lit\/localize\//, sideEffects: false }] },
    },
    license: { fileName: 'libraries.txt' },
  },
  plugins: [
    iconModules(),
    contentSecurityPolicy(),
    VitePWA({
      strategies: 'injectManifest',
      srcDir: 'src/service-worker',
      filename: 'sw.ts',
      injectRegister: false,
      includeManifestIcons: false,
      injectManifest: {
        globPatterns: ['**/*'],
        globIgnores: ['manifest.webmanifest', 'screenshots/**'],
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
