import { readdirSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { expect, test } from 'vitest';

const files = readdirSync('src', { recursive: true })
  .filter((file) => file.endsWith('.ts'))
  .map((file) => join('src', file));

/** Types count too. What loads on demand does not. */
const importsOf = (file) =>
  [...readFileSync(file, 'utf8').matchAll(/(?:from|^import) '(\.[^']+\.ts)'/gm)].map(([, path]) =>
    join(dirname(file), path),
  );

test('no file imports itself by way of others', () => {
  const done = new Set();
  const cycles = [];
  function visit(file, path) {
    if (path.includes(file)) cycles.push([...path.slice(path.indexOf(file)), file].join(' > '));
    if (path.includes(file) || done.has(file)) return;
    for (const next of importsOf(file)) visit(next, [...path, file]);
    done.add(file);
  }
  for (const file of files) visit(file, []);
  expect(cycles).toEqual([]);
  expect(files.flatMap(importsOf).length).toBeGreaterThan(files.length);
});
