// Bundles the `fanfare` command with sirv, so that the package installs with no dependencies.
import { defineConfig } from 'vite';
import project from '../package.json' with { type: 'json' };

export default defineConfig({
  define: { APP_VERSION: JSON.stringify(project.version) },
  logLevel: 'warn',
  publicDir: false,
  ssr: { noExternal: true },
  build: {
    ssr: 'src/cli/main.ts',
    outDir: 'src/cli/dist',
    target: 'node20',
    license: { fileName: 'libraries.txt' },
  },
});
