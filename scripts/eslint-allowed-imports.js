import { dirname, join, relative, sep } from 'node:path';

const SOURCE = join(import.meta.dirname, '../src');

/**
 * An ESLint rule that allows imports only from the listed places under src/ and the listed
 * packages. Unlike no-restricted-imports it resolves relative paths and sees dynamic imports.
 */
export const allowedImports = {
  meta: { type: 'problem', schema: [{ type: 'object' }] },
  create(context) {
    const [{ places, packages }] = context.options;

    function isAllowed(specifier) {
      if (!specifier.startsWith('.')) return packages.some((name) => specifier.startsWith(name));
      const path = relative(SOURCE, join(dirname(context.filename), specifier));
      return places.some((place) => `${path.replaceAll(sep, '/')}/`.startsWith(`${place}/`));
    }

    function check({ source }) {
      if (typeof source?.value !== 'string' || isAllowed(source.value)) return;
      const allowed = [...places, ...packages].join(', ') || 'nothing';
      context.report({ node: source, message: `This file may import only: ${allowed}.` });
    }

    return {
      ImportDeclaration: check,
      ImportExpression: check,
      ExportAllDeclaration: check,
      ExportNamedDeclaration: check,
    };
  },
};
