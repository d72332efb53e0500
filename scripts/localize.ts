// Brings src/locales up to date with the app's msg() calls, and lists what is wrong in it.
import { existsSync, writeFileSync } from 'node:fs';
import { resolve } from 'node:path';
import { parseArgs } from 'node:util';
import type { ProgramMessage } from '@lit/localize-tools/lib/messages.js';
import { RuntimeLitLocalizer } from '@lit/localize-tools/lib/modes/runtime.js';
import type { Locale } from '@lit/localize-tools/lib/types/locale.js';
import { stringifyDiagnostics } from '@lit/localize-tools/lib/typescript.js';
import { LANGUAGES } from '../src/platform/language/languages.ts';
import { blankFor, faultIn, OLD_BROWSER, readCatalogue, type Source } from './translations.ts';

const { values, positionals } = parseArgs({
  options: { check: { type: 'boolean' } },
  allowPositionals: true,
});

// Lit only finds the messages here, and writes nothing.
const { messages, errors } = new RuntimeLitLocalizer({
  baseDir: resolve(),
  resolve,
  sourceLocale: 'en' as Locale,
  targetLocales: [],
  tsConfig: 'tsconfig.json',
  inputFiles: ['src/!(cli|service-worker)/**/*.ts'],
  interchange: { format: 'xliff', xliffDir: '.' },
  output: { mode: 'runtime', outputDir: '.' },
}).extractSourceMessages();
const faults = errors.length > 0 ? [stringifyDiagnostics(errors)] : [];

function formInPlural({ node }: ProgramMessage): 'one' | 'other' | undefined {
  const [before = '', after = ''] = node.parent.getText().split(node.getText());
  if (!before.startsWith('plural(')) return undefined;
  return /^[\s,]*\)$/.test(after) ? 'other' : 'one';
}

function sourceOf(message: ProgramMessage): Source {
  const { name, contents } = message;
  const english = contents.map((part) => (typeof part === 'string' ? part : `{${part.index}}`));
  if (/^h[0-9a-f]{16}$/.test(name)) faults.push(`A message cannot hold HTML: ${english.join('')}`);
  return {
    key: /^s[0-9a-f]{16}$/.test(name) ? english.join('') : `@${name}`,
    placeholders: contents.filter((part) => typeof part !== 'string').length,
    isCount: formInPlural(message) === 'other',
  };
}

// A translation of a plural holds its singular too.
const sources = messages
  .filter((message) => formInPlural(message) !== 'one')
  .sort((a, b) => a.file.fileName.localeCompare(b.file.fileName, 'en'))
  .map(sourceOf)
  .concat(OLD_BROWSER);
const keys = new Set(sources.map(({ key }) => key));

for (const language of positionals.length > 0 ? positionals : LANGUAGES.slice(1)) {
  const file = `src/locales/${language}.json`;
  const catalogue = existsSync(file) ? readCatalogue(file) : {};
  for (const source of sources) {
    const fault = faultIn(language, source, catalogue[source.key]);
    if (fault) faults.push(`${file}: ${fault}: ${source.key}`);
  }
  if (values.check) {
    const unused = Object.keys(catalogue).filter((key) => !keys.has(key));
    faults.push(...unused.map((key) => `${file}: no longer in the app: ${key}`));
  } else {
    const texts = sources.map((each) => [
      each.key,
      catalogue[each.key] || blankFor(language, each),
    ]);
    writeFileSync(file, `${JSON.stringify(Object.fromEntries(texts), null, 2)}\n`);
  }
}

if (faults.length > 0) {
  console.error(
    [...faults, '', '`npm run localize` adds blanks, and drops what is unused.'].join('\n'),
  );
  process.exitCode = 1;
}
