// The backup file. docs/data.md describes it.
import * as v from 'valibot';
import {
  BackupRefusal,
  LARGEST_BACKUP_MB,
  type Archive,
  type Backup,
  type ListedPlay,
  type OnProgress,
} from './service.ts';
import { JoiningSchema, ownerOf, ProfileSchema } from '../../../core/profiles.ts';
import {
  CountSchema,
  DATA_VERSION,
  IdSchema,
  InstantSchema,
  KeptReportSchema,
  type Play,
} from '../../../core/records.ts';
import { upgradePlay, wasFiledByMistake } from '../formats/upgrade.ts';
import { playReader, type Games } from '../readable.ts';
import { canBeFiled, setAsideFrom } from '../schema.ts';
import { takePlays } from './scan.ts';

const FORMAT = 'fanfare-backup';
const OPENING = `{"format":"${FORMAT}"`;
/** A real record nests five deep. One far deeper could be stored, and then not be read or saved. */
const DEEPEST = 32;
/** With the removed and the joined: many years of full classes. */
const MOST_PROFILES = 2000;

const fits =
  (schema: v.GenericSchema) =>
  (record: unknown): boolean =>
    v.is(schema, record);

/** What a record needs in order to be kept. Whether it can also be read is another matter. */
const CAN_BE_KEPT: Record<keyof Archive, (record: unknown) => boolean> = {
  children: fits(v.object({ id: IdSchema })),
  removedIds: fits(IdSchema),
  joinings: fits(JoiningSchema),
  settings: fits(v.object({ childId: IdSchema, game: IdSchema })),
  tunes: fits(v.object({ childId: IdSchema, id: IdSchema })),
  keptReports: fits(KeptReportSchema),
  setAside: fits(v.object({ from: v.string() })),
  plays: Boolean,
};
const LISTS = Object.keys(CAN_BE_KEPT) as (keyof Archive)[];
const NEW_IN_VERSION_2: readonly string[] = ['removedIds', 'tunes', 'keptReports', 'setAside'];

/** No editor or mail program can harm ASCII, whichever encoding it saves in. */
const inAscii = (record: unknown): string =>
  JSON.stringify(record).replace(
    /[^ -~]/g,
    (letter) => `\\u${letter.charCodeAt(0).toString(16).padStart(4, '0')}`,
  );

/** One record a line, so that an editor can open it. As a blob, it takes no room in the page's memory. */
export const linesOf = (records: readonly unknown[]): Blob =>
  new Blob([records.map(inAscii).join(',\n')]);

/** The plays come as batches of lines, so that a long log is never in memory all at once. */
export function writeFile(
  archive: Omit<Archive, 'plays'>,
  plays: readonly Blob[],
  savedAt: number,
): Blob {
  const lists = LISTS.flatMap((name) => {
    const batches = (name === 'plays' ? plays : [linesOf(archive[name])]).filter(
      ({ size }) => size > 0,
    );
    return [
      `,\n"${name}":[`,
      ...batches.flatMap((batch, index) => [index > 0 ? ',\n' : '\n', batch]),
      '\n]',
    ];
  });
  const file = new Blob(
    [`${OPENING},"version":${DATA_VERSION},"savedAt":${savedAt}`, ...lists, '}\n'],
    {
      type: 'application/json',
    },
  );
  if (file.size > LARGEST_BACKUP_MB * 1e6) throw new BackupRefusal({ kind: 'too-big' });
  return file;
}

function parse(padded: string): unknown {
  // Some programs leave zeros or an end-of-file mark after a text.
  let end = padded.length;
  while (end > 0 && padded.charCodeAt(end - 1) <= 0x20) end--;
  const text = padded.slice(0, end).trim();
  if (text === '') throw new BackupRefusal({ kind: 'empty' });
  if (!text.includes(`"${FORMAT}"`)) {
    if (OPENING.startsWith(text)) throw new BackupRefusal({ kind: 'cut' });
    throw new BackupRefusal({
      kind: text.includes(FORMAT.split('').join('\0')) ? 'encoding' : 'foreign',
    });
  }
  if (!text.startsWith('{'))
    throw new BackupRefusal({ kind: /^[["]/.test(text) ? 'foreign' : 'garbled' });
  let json: unknown;
  try {
    json = JSON.parse(text);
  } catch {
    // A whole file ends with its brackets on a line of their own, in our layout and in an editor's.
    throw new BackupRefusal({ kind: /\n\]?\}$/.test(text.slice(-3)) ? 'garbled' : 'cut' });
  }
  // A letter that could not be decoded has become this mark, and might be in a name.
  if (text.includes('\ufffd')) throw new BackupRefusal({ kind: 'encoding' });
  return json;
}

function isShallow(value: unknown, levels = DEEPEST): boolean {
  if (typeof value !== 'object' || value === null) return true;
  return (
    levels > 0 &&
    (Array.isArray(value) ? value : Object.values(value)).every((part) =>
      isShallow(part, levels - 1),
    )
  );
}

function checkLists(json: Record<string, unknown>): Archive {
  const lists = LISTS.map((list) => {
    const records = json[list] ?? (NEW_IN_VERSION_2.includes(list) ? [] : undefined);
    if (!Array.isArray(records) || (list === 'children' && records.length === 0))
      throw new BackupRefusal({ kind: 'damaged', list });
    const place = records.findIndex((record) => !CAN_BE_KEPT[list](record)) + 1;
    if (place > 0) throw new BackupRefusal({ kind: 'damaged', list, place });
    return [list, records];
  });
  return Object.fromEntries(lists) as Archive;
}

/** Whether a record's child is among these profiles, as themselves or through a join. */
export function ownerCheck({
  children,
  joinings,
}: Pick<Archive, 'children' | 'joinings'>): (childId: string | undefined) => boolean {
  const ids = new Set(children.map(({ id }) => id));
  const joined = joinings.map(({ id }) => id).filter((id) => ids.has(ownerOf(joinings, id)));
  for (const id of joined) ids.add(id);
  return (childId) => ids.has(childId ?? '');
}

function listed({ id, playedMs, outcome, isInHand, players: [childId = ''] }: Play): ListedPlay {
  return { id, playedMs, outcome, isInHand, childId };
}

/** Hands over the whole plays of a file that was checked, a few at a time and in the order listed. */
export async function readPlays(
  file: Blob,
  take: (plays: Play[]) => Promise<void>,
  onProgress: OnProgress,
): Promise<void> {
  const hand = (records: unknown[]): Promise<void> =>
    take(records.filter(canBeFiled).map(upgradePlay));
  const rest = parse(await takePlays(file, hand, onProgress)) as { plays: unknown[] };
  await hand(rest.plays);
}

/** Checks all of a file, and lists everything in it or else rejects with the first fault. */
export async function readBackup(
  file: Blob,
  games: Games,
  onProgress: OnProgress,
): Promise<Backup> {
  if (file.size > LARGEST_BACKUP_MB * 1e6) throw new BackupRefusal({ kind: 'too-big' });
  const plays: (ListedPlay | undefined)[] = [];
  let [unreadable, arePlaysShallow] = [0, true];
  async function take(records: unknown[]): Promise<void> {
    arePlaysShallow &&= isShallow(records, DEEPEST - 1);
    if (!arePlaysShallow) return;
    const upgraded = records.map((record) =>
      canBeFiled(record) ? upgradePlay(record) : undefined,
    );
    const filed = upgraded.filter((play) => !!play);
    unreadable += filed.length - filed.filter(await playReader(games, filed)).length;
    for (const play of upgraded) plays.push(play && listed(play));
  }

  const text = await takePlays(file, take, onProgress);
  const { format, version, savedAt, ...json } = parse(text) as Record<string, unknown>;
  if (format !== FORMAT) throw new BackupRefusal({ kind: 'foreign' });
  if (!v.is(v.pipe(CountSchema, v.minValue(1)), version))
    throw new BackupRefusal({ kind: 'garbled' });
  if (version > DATA_VERSION) throw new BackupRefusal({ kind: 'newer', version });
  // Setting a record aside wraps it, once, and must not make the next backup too deep.
  const { setAside, ...others } = json;
  if (!arePlaysShallow || !isShallow(others) || !isShallow(setAside, DEEPEST + 2))
    throw new BackupRefusal({ kind: 'too-deep' });

  if (Array.isArray(json.plays)) await take(json.plays);
  const archive = checkLists({ ...json, plays: Array.isArray(json.plays) && plays });
  if (archive.children.length + archive.joinings.length > MOST_PROFILES)
    throw new BackupRefusal({ kind: 'too-many-children' });
  const hasOwner = ownerCheck(archive);
  const unknownLists = Object.entries(json).filter(([name]) => !(name in archive));
  unreadable +=
    unknownLists.length + archive.children.filter((child) => !v.is(ProfileSchema, child)).length;
  const place = archive.plays.findIndex(({ childId }) => !hasOwner(childId)) + 1;
  if (place > 0) throw new BackupRefusal({ kind: 'damaged', list: 'plays', place });
  const unknown = unknownLists.map(([name, list]) =>
    setAsideFrom('backup', { [name]: list }, 'This version has no such list'),
  );
  return {
    archive: {
      ...archive,
      setAside: [...archive.setAside.filter((each) => !wasFiledByMistake(each)), ...unknown],
    },
    file,
    savedAt: v.is(InstantSchema, savedAt) ? savedAt : undefined,
    unreadable,
  };
}
