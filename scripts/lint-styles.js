// Fails on CSS, in a style sheet or a css`` template, that the oldest supported browsers lack.
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import DoIUse from 'doiuse';
import postcss from 'postcss';
import lit from 'postcss-lit';

const HARMLESS = [
  // Only rare forms of these are missing, and we use none of them.
  'css-clip-path',
  'css-masks', // The check counts clip-path as a mask.
  'css-display-contents',
  'multicolumn',
  // Safari lacks this only on a Mac, which has no touch screen.
  'css-touch-action',
  // Without it, a printed page has the browser's own margins.
  'css-paged-media',
];

const check = postcss([new DoIUse({ ignore: HARMLESS })]);

for (const name of readdirSync('src', { recursive: true, encoding: 'utf8' })) {
  if (!/\.(css|ts)$/.test(name)) continue;
  const from = join('src', name);
  const text = readFileSync(from, 'utf8');
  const isScript = name.endsWith('.ts');
  if (isScript && !text.includes('css`')) continue;
  const result = await check.process(text, { from, ...(isScript && { syntax: lit }) });
  for (const warning of result.warnings()) {
    console.error(`${from}:${warning.line}: ${warning.text}`);
    process.exitCode = 1;
  }
}
