import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { faultInWords } from '../../../src/parents/backup/words.ts';
import { loadGames } from '../../../src/parents/games.ts';
import { playsAsCsv } from '../../../src/parents/report/csv.ts';
import { headlineOf } from '../../../src/parents/report/headline.ts';
import { readHistory } from '../../../src/parents/report/history.ts';
import { readFile, writeFile } from '../../../src/storage/backup/file.ts';
import { checksOf } from '../../support/archives.ts';

const games = await loadGames();
const read = (...parts) => readFile(new Blob(parts), checksOf(games), () => {});

const TEXT = readFileSync('test/fixtures/version-1/backup.json', 'utf8');
const { children, joinings, settings, plays, savedAt } = JSON.parse(TEXT);
const WHOLE = { savedAt, archive: { children, joinings, settings, plays } };

function edited(change) {
  const json = JSON.parse(TEXT);
  change(json);
  return JSON.stringify(json);
}

test('a backup of format version 1 opens whole, with plays of every game that it had', async () => {
  expect(await read(TEXT)).toEqual(WHOLE);
  expect(new Set(plays.map(({ game }) => game)).size).toBe(5);
});

test('what is written reads back the same', async () => {
  expect(await read(writeFile(WHOLE.archive, savedAt))).toEqual(WHOLE);
});

test('plays of a game that a later release adds are kept', async () => {
  const { archive } = await read(edited((json) => (json.plays[0].game = 'sixth-game')));
  expect(archive.plays[0]).toEqual({ ...plays[0], game: 'sixth-game' });
});

describe('a backup restores the same', () => {
  const sortKeys = (_, value) =>
    value?.constructor === Object ? Object.fromEntries(Object.entries(value).sort()) : value;
  const utf16 = (text) => Buffer.from(text, 'utf16le');

  test.each([
    ['with a byte order mark and Windows line ends', `\ufeff${TEXT.replaceAll('\n', '\r\n')}`],
    ['indented, with its keys sorted', JSON.stringify(JSON.parse(TEXT), sortKeys, '\t')],
    ['as UTF-16', utf16(`\ufeff${TEXT}`)],
    ['as big-endian UTF-16 with no mark', utf16(TEXT).swap16()],
    ['as Windows-1252', Buffer.from(TEXT, 'latin1')],
    ['with padding at both ends', `\n \n${TEXT}\r\n\x1a\0\0`],
  ])('%s', async (_, content) => {
    expect(await read(content)).toEqual(WHOLE);
  });
});

describe('a refusal names its cause', () => {
  test.each([
    ['', /is empty/],
    ['Child,Date\nFox,2026-01-01', /not a Fanfare backup/],
    ['{"format":"other-app","version":1}', /not a Fanfare backup/],
    ['["fanfare-backup"]', /not a Fanfare backup/],
    [new Uint8Array([0x50, 0x4b, 3, 4, 0xff, 0xfe]), /not a Fanfare backup/],
    ['['.repeat(1_000_000), /nested too deeply/],
    [
      edited((json) => Object.assign(json, { version: 2, plays: 'elsewhere' })),
      /newer version of Fanfare \(format 2\)/,
    ],
    [
      edited((json) => (json.plays[2].day = '2026-02-30')),
      /damaged \(plays\.2\.day: There is no such day\)/,
    ],
    [edited((json) => (json.plays[0].detail = {})), /damaged \(plays\.0\.detail/],
    [
      edited((json) => (json.plays[1].players = ['nobody'])),
      /damaged \(plays\.1: Its child is not in the file\)/,
    ],
    [TEXT.replace('"savedAt":', 'savedAt":'), /damaged/],
  ])('case %#', async (content, cause) => {
    expect(faultInWords((await read(content)).fault)).toMatch(cause);
  });

  test('a file over 100 MB is refused without being read', async () => {
    const huge = { size: 100_000_001, arrayBuffer: () => expect.unreachable() };
    expect(await readFile(huge, checksOf(games), () => {})).toEqual({ fault: { kind: 'too-big' } });
  });

  test('a file cut anywhere is called cut', async () => {
    const bytes = Buffer.from(TEXT.trimEnd());
    const lengths = fc.oneof(
      fc.integer({ min: 2, max: 400 }),
      fc.integer({ min: 2, max: bytes.length - 1 }),
    );
    await fc.assert(
      fc.asyncProperty(lengths, async (length) => {
        expect(await read(bytes.subarray(0, length))).toEqual({ fault: { kind: 'cut' } });
      }),
      { numRuns: 300 },
    );
  });
});

describe('fuzzed, the reader refuses a file or gives one that the report can show', () => {
  async function expectRefusedOrUsable(content) {
    const reading = await read(content);
    if (reading.fault) {
      expect(faultInWords(reading.fault)).toMatch(/Nothing was changed\.$/);
      return;
    }
    const history = readHistory(reading.archive.plays, '2026-12-25');
    const shown = JSON.stringify(headlineOf(history, 'Fox')) + playsAsCsv(history, 'Fox', games);
    expect(shown).not.toMatch(/\bNaN\b|undefined/);
  }

  test('with bytes changed', async () => {
    const changes = fc.array(fc.tuple(fc.nat(TEXT.length - 1), fc.nat(255)), {
      minLength: 1,
      maxLength: 3,
    });
    await fc.assert(
      fc.asyncProperty(changes, (list) => {
        const bytes = Buffer.from(TEXT);
        for (const [index, byte] of list) bytes[index] = byte;
        return expectRefusedOrUsable(bytes);
      }),
      { numRuns: 300 },
    );
  });

  test('with any value replaced', async () => {
    const values = fc.oneof(
      fc.jsonValue({ maxDepth: 2 }),
      fc.constantFrom(0, -1, 0.5, 1e15, 1e308, '', '__proto__', undefined),
    );
    await fc.assert(
      fc.asyncProperty(fc.array(fc.nat(), { minLength: 1, maxLength: 5 }), values, (turns, value) =>
        expectRefusedOrUsable(
          edited((json) => {
            let [holder, key] = [json, turns[0] % 4 === 0 ? 'children' : 'plays'];
            for (const turn of turns) {
              const keys = typeof holder[key] === 'object' ? Object.keys(holder[key] ?? {}) : [];
              if (keys.length > 0) [holder, key] = [holder[key], keys[turn % keys.length]];
            }
            holder[key] = value;
          }),
        ),
      ),
      { numRuns: 600 },
    );
  });
});
