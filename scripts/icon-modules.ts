// Turns `import fox from 'icon:fluent-emoji-flat/fox'` into a Lit template of that one picture,
// so that a bundle holds only the pictures that it uses.
import { createRequire } from 'node:module';
import type { Plugin } from 'vite';

interface IconSize {
  width?: number;
  height?: number;
}
interface IconSet extends IconSize {
  icons: Record<string, IconSize & { body: string }>;
  aliases?: Record<string, { parent: string }>;
}

export const ICON_PREFIX = 'icon:';
const require = createRequire(import.meta.url);

export function iconSvg(specifier: string): string {
  const [setName, name = ''] = specifier.slice(ICON_PREFIX.length).split('/');
  const set = require(`@iconify-json/${setName}/icons.json`) as IconSet;
  const icon = set.icons[set.aliases?.[name]?.parent ?? name];
  if (!icon) throw new Error(`${setName} has no picture called "${name}"`);
  const viewBox = `0 0 ${icon.width ?? set.width} ${icon.height ?? set.height}`;
  return `<svg viewBox="${viewBox}" aria-hidden="true">${icon.body}</svg>`;
}

export const iconModule = (specifier: string): string =>
  `import { html } from 'lit';\nexport default html\`${iconSvg(specifier)}\`;\n`;

export const iconModules = (): Plugin => ({
  name: 'icon-modules',
  resolveId: (id) => (id.startsWith(ICON_PREFIX) ? `\0${id}` : undefined),
  load: (id) => (id.startsWith(`\0${ICON_PREFIX}`) ? iconModule(id.slice(1)) : undefined),
});
