// Valibot is one module, so a bundler puts all that any screen uses of it into the first script.
import type { Plugin } from 'vite';

const FIRST_SCREEN = /src\/(core\/(fields|profiles)|platform\/storage\/(pin|service|store))\.ts$/;

/** Gives the first screen a copy of its own, with only the few checks that it needs. */
export const firstScreenValibot = (): Plugin => ({
  name: 'first-screen-valibot',
  apply: 'build',
  enforce: 'pre',
  async resolveId(source, importer = '') {
    if (source !== 'valibot' || !FIRST_SCREEN.test(importer)) return null;
    const found = await this.resolve(source, importer);
    return found && { ...found, id: `${found.id}?first-screen` };
  },
});
