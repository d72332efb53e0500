#!/usr/bin/env node
// Plain JavaScript, so that it can speak up when nothing has been built.
import { existsSync } from 'node:fs';
import { join } from 'node:path';

const site = join(import.meta.dirname, '../../dist');
const needed = [join(site, 'index.html'), join(import.meta.dirname, 'dist/main.js')];

if (needed.every(existsSync)) {
  const { main } = await import('./dist/main.js');
  process.exitCode = await main(process.argv.slice(2), site);
} else {
  console.error(`fanfare: This copy has not been built.
In a checkout, run "npm run build". An install from git builds itself unless npm's ignore-scripts
is on; a tarball from "npm pack" needs no scripts.`);
  process.exitCode = 1;
}
