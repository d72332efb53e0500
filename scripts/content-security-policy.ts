// Static hosts set no headers, so the policy is a meta tag. The dev server could not run under it.
import { createHash } from 'node:crypto';
import type { Plugin } from 'vite';

/** The page's one style element is allowed by its hash. */
function withPolicy(page: string): string {
  const [, styles = ''] = /<style>(.*?)<\/style>/s.exec(page) ?? [];
  const policy = [
    "default-src 'self'",
    `style-src 'sha256-${createHash('sha256').update(styles).digest('base64')}'`,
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
