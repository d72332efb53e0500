// Draws the home screen into index.html, with all its styles, so that the first response shows it.
import { readFile } from 'node:fs/promises';
import { render } from '@lit-labs/ssr';
import { collectResult } from '@lit-labs/ssr/lib/render-result.js';
import { runnerImport, type Plugin } from 'vite';
import type * as StillHome from '../src/app/home/still-home.ts';
import { LANGUAGES, LAST_LANGUAGE_KEY } from '../src/platform/language/languages.ts';
import { LAST_LOOK_KEY } from '../src/ui/look.ts';
import { iconModules } from './icon-modules.ts';

/** Lit's markers serve hydration, and this screen is replaced instead. */
const compact = (markup: string): string =>
  markup.replace(/<!--.*?-->|<\?>/g, '').replace(/\s+/g, ' ');

/** A page that is about to be translated must not flash its words in English, nor an older child's the young look. */
const MARK_PAGE = `try {
  if (localStorage.getItem('${LAST_LOOK_KEY}') === 'older') document.documentElement.className = 'older';
  var language = [localStorage.getItem('${LAST_LANGUAGE_KEY}')].concat(navigator.languages)
    .filter(function (tag) { return /^(${LANGUAGES.join('|')})(-|$)/.test(tag); })[0];
  if (language && !/^en/.test(language)) document.body.className = 'translated';
} catch (blockedStorage) {}`;

async function fill(page: string): Promise<string> {
  const { module } = await runnerImport<typeof StillHome>('./src/app/home/still-home.ts', {
    plugins: [iconModules()],
  });
  const home = await readFile('src/app/home/home.css', 'utf8');
  const styles = `<style>@import './src/ui/page.css';${module.styles}${home}</style>`;
  const markup = compact(await collectResult(render(module.markup)));
  const script = compact(MARK_PAGE);
  return page
    .replace('<!-- still-styles -->', () => styles)
    .replace('<!-- still-home -->', () => `<script>${script}</script>${markup}`);
}

/** Vite puts the script after the styles. Before them, it is asked for while they are still on their way. */
const scriptFirst = (page: string): string =>
  page.replace(/(<style>.*?)(<script type="module".*?<\/script>)/s, '$2$1');

export const stillHome = (): Plugin[] => [
  // Before Vite's own work, which then minifies the styles and finds the font.
  { name: 'still-home', transformIndexHtml: { order: 'pre', handler: fill } },
  { name: 'script-first', transformIndexHtml: { order: 'post', handler: scriptFirst } },
];
