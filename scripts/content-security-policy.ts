// Static hosts set no headers, so the policy is a meta tag. The dev server could not run under it.
import type { Plugin } from 'vite';
import { integrityOf } from './precache-integrity.ts';

/** The page's one style element and its inline scripts are allowed by their hashes. */
function withPolicy(page: string): string {
  const [, styles = ''] = /<style>(.*?)<\/style>/s.exec(page) ?? [];
  const scripts = [...page.matchAll(/<script>(.*?)<\/script>/gs)].map(([, script = '']) => script);
  const policy = [
    "default-src 'self'",
    `script-src 'self' ${scripts.map((script) => `'${integrityOf(script)}'`).join(' ')}`,
    `style-src '${integrityOf(styles)}'`,
    "object-src 'none'",
    "base-uri 'none'",
    "form-action 'none'",
  ].join('; ');
  return page.replace(
    /<meta charset.*>/,
    `$&\n    <meta http-equiv="Content-Security-Policy" content="${policy}" />`,
  );
}

export const contentSecurityPolicy = (): Plugin => ({
  name: 'content-security-policy',
  apply: 'build',
  // Only now has the font's address been written into the styles.
  generateBundle: {
    order: 'post',
    handler(_options, { 'index.html': page }) {
      if (page?.type === 'asset') page.source = withPolicy(String(page.source));
    },
  },
});
