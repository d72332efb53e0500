// Draws the home screen into index.html, with all its styles, so that the first response shows it.
import { readFile } from 'node:fs/promises';
import { render } from '@lit-labs/ssr';
import { collectResult } from '@lit-labs/ssr/lib/render-result.js';
import { runnerImport, type Plugin } from 'vite';
import type * as StillHome from '../src/app/home/still-home.ts';
import { iconModules } from './icon-modules.ts';

/** Lit's markers serve hydration, and this screen is replaced instead. */
const compact = (markup: string): string =>
  markup.replace(/<!--.*?-->|<\?>/g, '').replace(/\s+/g, ' ');

/** See home.css. A CSS animation could time this too, but would hold up the first frame. */
const SHOW_TITLES = `setTimeout(function () {
  var still = document.querySelector('.still');
  if (still) still.classList.add('late');
}, 400);`;

/**
 * A launch may show this page without asking the worker (see launch-route.ts), though its script
 * has been evicted. The worker is running by the time that shows, and answers the reload itself.
 */
const RELOAD_IF_SCRIPT_IS_LOST = `addEventListener('error', function (event) {
  if (/assets.index-/.test(event.target.src) && (navigator.serviceWorker || {}).controller &&
    performance.getEntriesByType('navigation')[0].type !== 'reload') location.reload();
}, true);`;

async function fill(page: string): Promise<string> {
  const { module } = await runnerImport<typeof StillHome>('./src/app/home/still-home.ts', {
    plugins: [iconModules()],
  });
  const home = await readFile('src/app/home/home.css', 'utf8');
  const styles = `<style>@import './src/ui/page.css';${module.styles}${home}</style>`;
  const markup = compact(await collectResult(render(module.markup)));
  const script = compact(SHOW_TITLES + RELOAD_IF_SCRIPT_IS_LOST);
  return page
    .replace('<!-- still-styles -->', () => styles)
    .replace('<!-- still-home -->', () => `${markup}<script>${script}</script>`);
}

/** Vite puts the script after the styles. Before them, it is asked for while they are still on their way. */
const scriptFirst = (page: string): string =>
  page.replace(/(<style>.*?)(<script type="module".*?<\/script>)/s, '$2$1');

export const stillHome = (): Plugin[] => [
  // Before Vite's own work, which then minifies the styles and finds the font.
  { name: 'still-home', transformIndexHtml: { order: 'pre', handler: fill } },
  { name: 'script-first', transformIndexHtml: { order: 'post', handler: scriptFirst } },
];
