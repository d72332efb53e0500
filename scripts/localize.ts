// Brings src/locales up to date with the app's msg() calls. docs/languages.md explains its use.
import { mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { parseArgs } from 'node:util';
import { readConfigFileAndWriteSchema } from '@lit/localize-tools/lib/config.js';
import { RuntimeLitLocalizer } from '@lit/localize-tools/lib/modes/runtime.js';
import * as v from 'valibot';
import {
  faultsIn,
  furtherForms,
  isMissing,
  keyOf,
  mismatchedIn,
  pluralFaultsIn,
  staleIn,
  textOf,
  translationOf,
  type Wordings,
} from './translations.ts';

const FOLDER = 'src/locales';
const WordingsSchema = v.record(v.string(), v.record(v.string(), v.string()));

const { values, positionals } = parseArgs({
  options: { check: { type: 'boolean' } },
  allowPositionals: true,
});
const config = readConfigFileAndWriteSchema(join(FOLDER, 'lit-localize.json'));
const output = { mode: 'runtime' as const, language: 'ts' as const, outputDir: '.' };
const localizer = new RuntimeLitLocalizer({ ...config, output });
// Lit refuses the placeholders that a count's further forms repeat. `mismatchedIn` checks them instead.
localizer.assertTranslationsAreValid = () => undefined;
const { messages: sources, errors } = localizer.extractSourceMessages();
const { translations } = localizer.readTranslationsSync();
const languages = config.targetLocales;
/** The messages that are the last argument of `plural()`. */
const counts = new Set(
  sources
    .filter(({ node }) => {
      const [before = '', after = ''] = node.parent.getText().split(node.getText());
      return before.startsWith('plural(') && /^[\s,]*\)$/.test(after);
    })
    .map(({ name }) => name),
);

function stopOn(faults: readonly string[], advice: string): void {
  if (faults.length === 0) return;
  console.error([...faults, '', advice].join('\n'));
  process.exit(1);
}

function take(file: string): void {
  const wordings = v.parse(WordingsSchema, JSON.parse(readFileSync(file, 'utf8')));
  for (const [key, texts] of Object.entries(wordings)) {
    // The same words may be in the app both as plain text and as HTML.
    const matches = sources.filter((each) => keyOf(each) === key);
    if (matches.length === 0) console.warn(`Skipped, because the app has no such message: ${key}`);
    for (const language of languages) {
      const text = texts[language];
      if (!text || text.startsWith('¦')) continue;
      const others = (translations.get(language) ?? []).filter(
        (each) => !matches.some(({ name }) => name === each.name),
      );
      translations.set(language, [...others, ...matches.map((each) => translationOf(each, text))]);
    }
  }
}

/** A form to fill in and hand back to this script. */
function blanks(): Wordings {
  const form: Wordings = {};
  for (const source of sources) {
    const lacking = languages.filter((each) => isMissing(source, translations.get(each) ?? []));
    const blank = (language: string): string =>
      counts.has(source.name)
        ? furtherForms(language)
            .map((each) => `¦${each}: `)
            .join('')
        : '';
    if (lacking.length > 0)
      form[keyOf(source)] = Object.fromEntries(lacking.map((each) => [each, blank(each)]));
  }
  return form;
}

async function update(): Promise<void> {
  positionals.forEach(take);
  for (const [language, messages] of translations) {
    stopOn(
      mismatchedIn(sources, messages).map((each) => `${language}: ${textOf(each)}`),
      'These do not have the placeholders of their English. Nothing was written.',
    );
    const stale = staleIn(sources, messages);
    translations.set(
      language,
      messages.filter((each) => !stale.includes(each)),
    );
  }
  await localizer.writeInterchangeFiles();
  await localizer.build();
  const form = blanks();
  if (Object.keys(form).length === 0) return;
  console.log(JSON.stringify(form, null, 2));
  stopOn(['These have no translation yet.'], 'Fill them in, then run: npm run localize -- FILE');
}

async function check(): Promise<void> {
  const advice = 'Run: npm run localize';
  stopOn(
    languages.flatMap((language) => {
      const messages = translations.get(language) ?? [];
      return [...faultsIn(sources, messages), ...pluralFaultsIn(language, counts, messages)].map(
        (fault) => `${language}: ${fault}`,
      );
    }),
    advice,
  );
  output.outputDir = mkdtempSync(join(tmpdir(), 'fanfare-locales-'));
  await localizer.build();
  const read = (folder: string, file: string): string => readFileSync(join(folder, file), 'utf8');
  const outdated = languages
    .map((language) => `${language}.ts`)
    .filter((file) => read(FOLDER, file) !== read(output.outputDir, file));
  rmSync(output.outputDir, { recursive: true });
  stopOn(
    outdated.map((file) => `${FOLDER}/${file} does not match its XLIFF file.`),
    advice,
  );
}

stopOn(
  errors.map(({ file, messageText }) => `${file?.fileName ?? ''}: ${JSON.stringify(messageText)}`),
  'These msg() calls cannot be extracted.',
);
await (values.check ? check() : update());
