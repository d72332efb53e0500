import { inspect } from 'node:util';
import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { BackupRefusal } from '../../../src/platform/storage/backup/service.ts';
import { failureInWords } from '../../../src/parents/backup/words.ts';
import { markOf } from '../../../src/core/marks.ts';
import { NEW_LEARNER } from '../../../src/core/records.ts';
import { summaryOf } from '../../../src/core/summary.ts';
import { SKILLS } from '../../../src/games/skills.ts';
import { loadGames } from '../../../src/parents/games.ts';
import { playsAsCells } from '../../../src/parents/report/csv.ts';
import { verdictOf } from '../../../src/learning/verdict.ts';
import { readBackup, readPlays } from '../../../src/platform/storage/backup/file.ts';
import { upgradePlay } from '../../../src/platform/storage/formats/upgrade.ts';
import { playReader } from '../../../src/platform/storage/readable.ts';
import { EMPTY, fileOf } from '../../support/archives.ts';

const games = await loadGames();
const rulesById = new Map(games.map(({ entry, rules }) => [entry.id, async () => rules]));
/** With whole plays in place of those listed, as a restore reads them. */
async function read(text) {
  const { file, archive, ...rest } = await readBackup(
    new Blob([String(text)]),
    rulesById,
    () => {},
  );
  const plays = [];
  await readPlays(
    file,
    async (batch) => plays.push(...batch),
    () => {},
  );
  expect(plays.map(({ id }) => id)).toEqual(archive.plays.map(({ id }) => id));
  return { ...rest, archive: { ...archive, plays } };
}
const refusalOf = (text) => read(text).then(() => 'It was not refused', failureInWords);

const TEXT = readFileSync('test/fixtures/version-1/backup.json', 'utf8');
const { children, joinings, settings, plays, savedAt } = JSON.parse(TEXT);
const WHOLE = {
  savedAt,
  unreadable: 0,
  archive: { ...EMPTY, children, joinings, settings, plays: plays.map(upgradePlay) },
};

function edited(change) {
  const json = JSON.parse(TEXT);
  change(json);
  return JSON.stringify(json);
}

test('a backup of format version 1 opens whole, with plays of every game that it had', async () => {
  expect(await read(TEXT)).toEqual(WHOLE);
  expect(new Set(plays.map(({ game }) => game)).size).toBe(5);
});

test('what is written reads back the same, for any name, even through a legacy encoding', async () => {
  await fc.assert(
    fc.asyncProperty(fc.string({ unit: 'binary' }), async (name) => {
      const archive = {
        ...WHOLE.archive,
        children: children.map((child) => ({ ...child, name: `${name}\ufffd` })),
      };
      const bytes = Buffer.from(await fileOf(archive, savedAt).arrayBuffer());
      expect(await read(bytes.toString('latin1'))).toEqual({ ...WHOLE, archive });
    }),
    { numRuns: 30 },
  );
});

test.each([
  ['of a later game', { game: 'tenth-game' }],
  ['of later rules', { rulesVersion: 99 }],
  ['with another shape of detail', { detail: {} }],
  ['on a day that does not exist', { day: '2026-02-30' }],
])('a play %s is kept, and counted as unreadable', async (_, change) => {
  const { archive, unreadable } = await read(
    edited((json) => Object.assign(json.plays[0], change)),
  );
  expect([archive.plays[0], unreadable]).toEqual([{ ...plays[0], ...change }, 1]);
});

describe('a backup restores the same', () => {
  const sortKeys = (_, value) =>
    value?.constructor === Object ? Object.fromEntries(Object.entries(value).sort()) : value;

  test.each([
    ['with a byte order mark and Windows line ends', `\ufeff${TEXT.replaceAll('\n', '\r\n')}`],
    ['indented, with its keys sorted', JSON.stringify(JSON.parse(TEXT), sortKeys, '\t')],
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
    ['PK\x03\x04\ufffd', /not a Fanfare backup/],
    ['['.repeat(1_000_000), /not a Fanfare backup/],
    [
      TEXT.replace('"leftMs":60000', `"x":${'['.repeat(50_000)}${']'.repeat(50_000)}`),
      /nested too deeply/,
    ],
    [
      edited((json) => Object.assign(json, { version: 99, plays: 'elsewhere' })),
      /newer version of Fanfare \(format 99\)/,
    ],
    [edited((json) => (json.plays = 'none')), /damaged: it has no list of “Games”/],
    [edited((json) => delete json.children[1].id), /damaged: entry 2 under “Children”/],
    [edited((json) => (json.plays[1].players = ['nobody'])), /damaged: entry 2 under “Games”/],
    [TEXT.replace('"savedAt":', 'savedAt":'), /damaged: part of its text/],
    [TEXT.replace('ë', '\ufffd'), /another text encoding/],
  ])('case %#', async (content, cause) => {
    expect(await refusalOf(content)).toMatch(cause);
  });

  test('a file over 500 MB is refused without being read', async () => {
    expect(await readBackup({ size: 500_000_001 }).catch(failureInWords)).toMatch(/over 500 MB/);
  });

  test.each([undefined, 2])(
    'a long file is read in pieces, with an indent of %s',
    async (indent) => {
      const many = Array.from({ length: 900 }, (_, n) => ({
        ...plays[n % plays.length],
        id: `${n} ${'\\"],{é😀'.repeat(40)}`,
      }));
      const text = JSON.stringify(
        { plays: [], ...JSON.parse(TEXT), ...{ plays: many } },
        null,
        indent,
      );
      expect(text.length).toBeGreaterThan(700_000);
      expect((await read(text)).archive.plays).toEqual(many.map(upgradePlay));
      expect(await refusalOf(text.replace('"300 ', '"\ufffd'))).toMatch(/another text encoding/);
      many[500] = null;
      expect(await refusalOf(JSON.stringify({ ...JSON.parse(TEXT), plays: many }))).toMatch(
        /entry 501/,
      );
    },
  );

  test('a file cut anywhere is called cut', async () => {
    const lengths = fc.oneof(
      fc.integer({ min: 2, max: 400 }),
      fc.integer({ min: 2, max: TEXT.trimEnd().length - 1 }),
    );
    await fc.assert(
      fc.asyncProperty(lengths, async (length) => {
        expect(await refusalOf(TEXT.slice(0, length))).toMatch(/its end is cut off/);
      }),
      { numRuns: 300 },
    );
  });
});

describe('fuzzed, the reader refuses a file or gives one that the report can show', () => {
  async function expectRefusedOrUsable(content) {
    const reading = await read(content).catch(
      (error) => void expect(error).toBeInstanceOf(BackupRefusal),
    );
    if (!reading) return;
    const plays = reading.archive.plays.filter(await playReader(rulesById, reading.archive.plays));
    const marks = {};
    for (const play of plays) (marks[play.game] ??= []).push(markOf(play));
    const log = { today: '2026-12-25', marks, summary: summaryOf(plays), learner: NEW_LEARNER };
    const shown =
      inspect(verdictOf(log, SKILLS), { depth: null }).replaceAll(/\w+: undefined/g, '') +
      playsAsCells(plays, 'Fox', games).join();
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
