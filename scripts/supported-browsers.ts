// The oldest browsers that the build targets, and what the page says to an older one.
import type { Plugin } from 'vite';
import project from '../package.json' with { type: 'json' };
import type { Language } from '../src/platform/language/languages.ts';

export const OLDEST_BROWSERS = project.browserslist;

const list = OLDEST_BROWSERS.map((browser) => browser.replace(' ', '\u00a0')).join(', ');

/** These cannot go through msg(), whose code such a browser may be unable to run. */
const SENTENCES: Record<Language, string> = {
  en: `Fanfare needs a newer browser: ${list} or later.`,
  es: `Fanfare necesita un navegador más reciente: ${list} o posterior.`,
  fr: `Fanfare a besoin d’un navigateur plus récent : ${list} ou ultérieur.`,
  de: `Fanfare braucht einen neueren Browser: ${list} oder neuer.`,
  pt: `O Fanfare precisa de um navegador mais novo: ${list} ou posterior.`,
  ar: `يحتاج Fanfare إلى متصفح أحدث: ${list} أو ما بعدها.`,
  hi: `Fanfare को नया ब्राउज़र चाहिए: ${list} या इसके बाद का।`,
  ja: `Fanfare には新しいブラウザが必要です：${list} 以降。`,
  zh: `Fanfare 需要较新的浏览器：${list} 或更高版本。`,
};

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
    notice.textContent = isFile ? '${FROM_A_FILE}' : '${SENTENCES.en}';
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
