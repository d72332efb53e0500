// The backup file. docs/data.md describes it.
import * as v from 'valibot';
import {
  LARGEST_BACKUP_MB,
  type Archive,
  type BackupFault,
  type BackupReading,
  type GameChecks,
  type OnProgress,
} from '../../core/backup.ts';
import { causeOf } from '../../core/errors.ts';
import { ChildSchema, CountSchema, InstantSchema, JoiningSchema } from '../../core/records.ts';
import { playSchemasOf, settingsSchemaOf } from '../checks.ts';
import { decode, trimPadding } from './decode.ts';
import { shapeOf } from './json-shape.ts';
import { standingIds } from './merge.ts';

const FORMAT = 'fanfare-backup';
const VERSION = 1;
const OPENING = `{"format":"${FORMAT}"`;
const CHECKED_BETWEEN_FRAMES = 1000;

const LabelSchema = v.object({
  format: v.literal(FORMAT),
  version: v.pipe(CountSchema, v.minValue(1)),
});
const OfGameSchema = v.object({ game: v.string() });
const FileSchema = v.object({
  savedAt: InstantSchema,
  children: v.pipe(v.array(ChildSchema), v.nonEmpty()),
  joinings: v.array(JoiningSchema),
  settings: v.array(v.unknown()),
  plays: v.array(v.unknown()),
});

/** One record a line, so that an editor can open it and a person can read it. */
export function writeFile(archive: Archive, savedAt: number): Blob {
  const lists = (['children', 'joinings', 'settings', 'plays'] as const).flatMap((name) => [
    `,\n"${name}":[`,
    ...archive[name].map((record, index) => `${index > 0 ? ',' : ''}\n${JSON.stringify(record)}`),
    '\n]',
  ]);
  return new Blob([`${OPENING},"version":${VERSION},"savedAt":${savedAt}`, ...lists, '}\n'], {
    type: 'application/json',
  });
}

class Refusal extends Error {
  constructor(readonly fault: BackupFault) {
    super(fault.kind);
  }
}

const damaged = (where: string): Refusal =>
  new Refusal({ kind: 'damaged', where: where.slice(0, 200) });

function check<T>(
  schema: v.GenericSchema<unknown, T>,
  value: unknown,
  ...path: (string | number)[]
): T {
  const result = v.safeParse(schema, value, { abortEarly: true });
  if (result.success) return result.output;
  const [issue] = result.issues;
  throw damaged(
    `${[...path, v.getDotPath(issue)].filter((part) => part !== null).join('.')}: ${issue.message}`,
  );
}

async function parse(file: Blob): Promise<unknown> {
  if (file.size > LARGEST_BACKUP_MB * 1e6) throw new Refusal({ kind: 'too-big' });
  const text = trimPadding(decode(new Uint8Array(await file.arrayBuffer())));
  if (text === '') throw new Refusal({ kind: 'empty' });
  const shape = /^[{[]/.test(text) ? shapeOf(text) : undefined;
  if (shape === 'too-deep') throw new Refusal({ kind: 'too-deep' });
  const isOurs = text.includes(`"${FORMAT}"`) || OPENING.startsWith(text);
  if (!shape || !isOurs) throw new Refusal({ kind: 'foreign' });
  try {
    return JSON.parse(text);
  } catch (error) {
    // A lost quotation mark leaves the brackets open too, but the file still ends as ours do.
    throw shape === 'open' && !text.endsWith('\n]}')
      ? new Refusal({ kind: 'cut' })
      : damaged(causeOf(error));
  }
}

async function checkWhole(
  json: unknown,
  checks: GameChecks,
  onProgress: OnProgress,
): Promise<BackupReading> {
  if (!v.is(v.pick(LabelSchema, ['format']), json)) throw new Refusal({ kind: 'foreign' });
  const { version } = check(LabelSchema, json);
  if (version > VERSION) throw new Refusal({ kind: 'newer', version });

  const { savedAt, children, joinings, ...unchecked } = check(FileSchema, json);
  const standing = standingIds(joinings);
  const childIds = new Set(children.map(({ id }) => standing(id)));
  const checkOwner = (id: string | undefined, where: string): void => {
    if (!childIds.has(standing(id ?? ''))) throw damaged(`${where}: Its child is not in the file`);
  };

  const settings = unchecked.settings.map((record, index) => {
    const { game } = check(OfGameSchema, record, 'settings', index);
    const checked = check(settingsSchemaOf(checks.get(game)), record, 'settings', index);
    checkOwner(checked.childId, `settings.${index}`);
    return checked;
  });

  const playSchemaFor = playSchemasOf(checks);
  const plays = [];
  for (const [index, record] of unchecked.plays.entries()) {
    if (index % CHECKED_BETWEEN_FRAMES === 0) {
      onProgress(index / unchecked.plays.length);
      await new Promise((resolve) => setTimeout(resolve));
    }
    const { game } = check(OfGameSchema, record, 'plays', index);
    const play = check(playSchemaFor(game), record, 'plays', index);
    checkOwner(play.players[0], `plays.${index}`);
    plays.push(play);
  }
  return { savedAt, archive: { children, joinings, settings, plays } };
}

/** Checks all of a file, and gives either everything in it or the first fault. */
export async function readFile(
  file: Blob,
  checks: GameChecks,
  onProgress: OnProgress,
): Promise<BackupReading> {
  try {
    return await checkWhole(await parse(file), checks, onProgress);
  } catch (error) {
    if (error instanceof Refusal) return { fault: error.fault };
    throw error;
  }
}
