// A script's minifier leaves text alone, so Lit's templates would ship their comments and indents.
import { transform } from 'lightningcss';
import { parseSync, Visitor, type Plugin } from 'vite';
import { OLDEST_BROWSERS } from './supported-browsers.ts';

const targets = Object.fromEntries(
  OLDEST_BROWSERS.map((browser) => {
    const [name = '', major, minor = 0] = browser.toLowerCase().split(/[ .]/);
    return [name, (Number(major) << 16) | (Number(minor) << 8)];
  }),
);

/** Every space that a reader could see stays, since a line's end still counts as one. */
const withoutIndents = (text: string): string => text.replace(/\n\s+/g, '\n');

/** Only a whole sheet with no escapes is the same text to Lightning CSS as to the browser. */
const minified = (text: string, isSheet: boolean, filename: string): string =>
  isSheet && !text.includes('\\')
    ? transform({ filename, code: Buffer.from(text), minify: true, targets }).code.toString()
    : withoutIndents(text.replace(/<!--.*?-->/gs, ''));

export const minifyTemplates = (): Plugin => ({
  name: 'minify-templates',
  apply: 'build',
  transform(code, file) {
    if (!/\/src\/.*\.ts$/.test(file)) return undefined;
    const edits: { from: string; start: number; to: string }[] = [];
    new Visitor({
      TaggedTemplateExpression({ tag, quasi: { quasis } }) {
        if (tag.type !== 'Identifier' || !['css', 'html', 'svg'].includes(tag.name)) return;
        const isSheet = tag.name === 'css' && quasis.length === 1;
        for (const { start, value } of quasis) {
          const to = minified(value.raw, isSheet, file);
          edits.push({ from: value.raw, start, to });
        }
      },
    }).visit(parseSync('module.js', code).program);
    return edits
      .sort((a, b) => b.start - a.start)
      .reduce(
        (text, { from, start, to }) => text.slice(0, start) + to + text.slice(start + from.length),
        code,
      );
  },
});
