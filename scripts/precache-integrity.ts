import { createHash } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import type { ResolvedVitePWAOptions } from 'vite-plugin-pwa';

export const integrityOf = (content: string | Uint8Array): string =>
  `sha256-${createHash('sha256').update(content).digest('base64')}`;

/** Lists every built file for the service worker with the hash that its download must have. */
export function addIntegrity({ injectManifest, outDir }: ResolvedVitePWAOptions): void {
  // The plugin would add the web manifest here, with no hash. The glob finds it too.
  injectManifest.additionalManifestEntries = [];
  injectManifest.manifestTransforms = [
    (entries) => ({
      manifest: entries.map(({ url, size }) => ({
        url,
        size,
        revision: null,
        integrity: integrityOf(readFileSync(join(outDir, url))),
      })),
    }),
  ];
}
