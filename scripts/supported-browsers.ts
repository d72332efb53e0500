// The oldest browsers that the build targets, and what the page says to an older one.
import type { Plugin } from 'vite';
import project from '../package.json' with { type: 'json' };
import { aboutLanguage, LANGUAGES } from '../src/platform/language/languages.ts';
import { OLD_BROWSER, readCatalogue } from './translations.ts';

export const OLDEST_BROWSERS = project.browserslist;

const list = OLDEST_BROWSERS.map((browser) => browser.replace(' ', '\u00a0')).join(', ');

const withList = (sentence = ''): string => sentence.replace('{0}', list);

/** By each tag that asks for it. */
const SENTENCES = Object.fromEntries(
  LANGUAGES.slice(1).flatMap((language) => {
    const sentence = withList(readCatalogue(`src/locales/${language}.json`)[OLD_BROWSER.key]);
    return [language, ...(aboutLanguage(language).also ?? [])].map((tag) => [tag, sentence]);
  }),
);

const FROM_A_FILE =
  'A browser cannot run Fanfare from a folder. Upload the folder to a web host, and open its address.';

/** Only an old browser asks for this, so the translations do not weigh on the page. */
const TRANSLATOR = 'old-browser.js';
const TRANSLATE = `(function (sentences, notice) {
  var tag = navigator.language || '';
  var language = sentences[tag] ? tag : tag.split('-')[0];
  if (sentences[language]) notice.textContent = sentences[notice.lang = language];
})(${JSON.stringify(SENTENCES)}, document.querySelector('.old-browser'));`;

// A classic script in ES5, which runs before the app's module. The three features arrived with
// Safari 16.4, Chrome 111 and Firefox 114. Emptying the page leaves the app nowhere to start.
const CHECK = `(function () {
  var isFile = location.protocol === 'file:';
  function explain() {
    var notice = document.createElement('p');
    notice.lang = 'en';
    notice.className = 'old-browser';
    notice.setAttribute('role', 'alert');
    notice.textContent = isFile ? '${FROM_A_FILE}' : '${withList(OLD_BROWSER.key)}';
    document.body.textContent = '';
    document.body.appendChild(notice);
    if (!isFile) document.head.appendChild(document.createElement('script')).src = '${TRANSLATOR}';
  }
  if (
    isFile ||
    !('adoptedStyleSheets' in document) ||
    !CSS.supports('color', 'color-mix(in srgb, red, red)') ||
    !CSS.supports('-webkit-text-security', 'disc')
  ) explain();
  addEventListener('error', function (event) {
    var isOurs = /\\/assets\\/index-/.test(event.filename);
    if (isOurs && /SyntaxError/.test(event.message) && document.querySelector('.still')) explain();
  });
})();`.replace(/\n */g, ' ');

export const browserCheck = (): Plugin => ({
  name: 'browser-check',
  transformIndexHtml: () => [{ tag: 'script', children: CHECK, injectTo: 'body' }],
  generateBundle() {
    this.emitFile({ type: 'asset', fileName: TRANSLATOR, source: `\ufeff${TRANSLATE}` });
  },
});
