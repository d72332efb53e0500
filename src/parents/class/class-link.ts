// A class as a link: ADDRESS#/parents?class=VERSION-LENGTH-CHECKSUM-BODY. It is read as a backup with
// no games, so it is previewed, matched and merged as one. docs/sharing.md describes it.
import * as v from 'valibot';
import type { Profile } from '../../core/profiles.ts';
import { ANIMALS, InstantSchema, KEYS, LOOKS, type Child } from '../../core/records.ts';
import { copyId, keyOfId } from '../../core/same-child.ts';
import { GAMES } from '../../games/registry.ts';
import type { Device } from '../../platform/storage/service.ts';
import { codeOf } from '../share/convert.ts';
import { withoutControls } from '../share/link.ts';
import { seal, unseal, type LinkFault } from '../share/seal.ts';
import { numbersIn, spell } from '../share/version-2.ts';
import { LONGEST_NAME } from './list-columns.ts';

const VERSION = 1;
/** About all that a QR code holds. */
export const LONGEST_CLASS_LINK = 2900;

export type Room = Pick<Device, 'takesTurns' | 'isNoisy'>;

export interface SharedClass {
  readonly room: Room;
  readonly profiles: readonly Profile[];
}

/** A later release may add kinds at the end, which this one passes over. */
const KINDS = ['class', 'letters', 'settings', 'child', 'growing'] as const;

const upTo = (most: number): v.GenericSchema<number> => v.pipe(v.number(), v.maxValue(most));
const FLAG = v.pipe(
  upTo(1),
  v.transform((value) => value === 1),
);
/** 0 stands for none. */
const optional = (most: number): v.GenericSchema<number, number | null> =>
  v.pipe(
    upTo(most),
    v.transform((value) => value || null),
  );

/** When it was made, turns, and the noisy room. */
const CLASS = v.tuple([InstantSchema, FLAG, FLAG]);
/** For the children that follow: the limit, a lesson's length, Today first, and the hidden games. */
const SETTINGS = v.tupleWithRest([optional(1440), optional(60), FLAG], v.number());
/** For the child before it, if any is set: plays or reads, and the keys and the look, counted from 1. */
const GROWING = v.tuple([FLAG, v.number(), v.number()]);
/** The key, the animal, the birth year, and each letter's place among the class's letters. */
const CHILD = v.tupleWithRest([upTo(2 ** 32 - 1), v.number(), optional(3000)], v.number());

const record = (kind: (typeof KINDS)[number], ...fields: (number | boolean | null)[]): string =>
  [KINDS.indexOf(kind), ...fields].map((field) => spell(Number(field))).join('');

export const isClassLink = (text: string): boolean => /parents(\?|%3f)class(=|%3d)/i.test(text);

/** Nothing if it would be too long. */
export function classLink(
  address: string,
  children: readonly Child[],
  { takesTurns, isNoisy }: Room,
  madeAt: number,
): string | undefined {
  const names = children.map(({ name }) => Array.from(name).slice(0, LONGEST_NAME));
  const used = names.flat();
  const uses = (letter: string): number => used.filter((each) => each === letter).length;
  // The commonest letters take one character each, in any script.
  const letters = [...new Set(used)].sort((a, b) => uses(b) - uses(a));
  const settings = children.map(({ dailyLimitMinutes, lessonMinutes, isTodayFirst, hiddenGames }) =>
    record(
      'settings',
      dailyLimitMinutes,
      lessonMinutes,
      isTodayFirst,
      ...[...hiddenGames].sort().map(codeOf),
    ),
  );
  const records = [
    record('class', madeAt, takesTurns, isNoisy),
    record('letters', ...letters.map((letter) => letter.codePointAt(0) ?? 0)),
    ...children.flatMap(({ id, animal, birthYear, isExperienced, keys, look }, place) => [
      ...(settings[place] === settings[place - 1] ? [] : [settings[place]]),
      record(
        'child',
        keyOfId(id),
        ANIMALS.indexOf(animal),
        birthYear,
        ...(names[place] ?? []).map((letter) => letters.indexOf(letter)),
      ),
      ...(isExperienced || keys || look
        ? [
            record(
              'growing',
              isExperienced,
              keys && KEYS.indexOf(keys) + 1,
              look && LOOKS.indexOf(look) + 1,
            ),
          ]
        : []),
    ]),
  ];
  const link = `${address}#/parents?class=${seal(records.join('-'), VERSION)}`;
  return link.length <= LONGEST_CLASS_LINK ? link : undefined;
}

/** Throws if a field is missing or out of range. */
function readBody(body: string, here: readonly Profile[]): SharedClass {
  const [head = [], ...records] = body.split('-').map(numbersIn);
  const [madeAt, takesTurns, isNoisy] = v.parse(CLASS, head.slice(1));
  const profiles = new Map<number, Profile>();
  let [letters, settings]: [string[], number[]] = [[], []];
  for (const [place, [index = -1, ...numbers]] of records.entries()) {
    if (KINDS[index] === 'letters') letters = numbers.map((each) => String.fromCodePoint(each));
    if (KINDS[index] === 'settings') settings = numbers;
    if (KINDS[index] !== 'child') continue;
    const [dailyLimitMinutes, lessonMinutes, isTodayFirst, ...hidden] = v.parse(SETTINGS, settings);
    const [key, animal, birthYear, ...places] = v.parse(CHILD, numbers);
    const name = v.parse(
      v.pipe(v.array(v.string()), v.maxLength(LONGEST_NAME)),
      places.map((each) => letters[each]),
    );
    const [next = -1, ...more] = records[place + 1] ?? [];
    const [isExperienced, keys, look] = v.parse(
      GROWING,
      KINDS[next] === 'growing' ? more : [0, 0, 0],
    );
    const fields = {
      ...{ isExperienced, keys: KEYS[keys - 1] ?? null, look: LOOKS[look - 1] ?? null },
      ...{ birthYear, dailyLimitMinutes, lessonMinutes, isTodayFirst },
      name: withoutControls(name.join('')),
      animal: ANIMALS[animal] ?? 'fox',
      hiddenGames: GAMES.map(({ id }) => id).filter((id) => hidden.includes(codeOf(id))),
    };
    profiles.set(key, {
      ...fields,
      id: here.find(({ id }) => keyOfId(id) === key)?.id ?? copyId(key),
      createdAt: madeAt + profiles.size,
      changedAt: madeAt,
      stamps: Object.fromEntries(Object.keys(fields).map((field) => [field, madeAt])),
    });
  }
  return { room: { takesTurns, isNoisy }, profiles: [...profiles.values()] };
}

/** A child who is among the profiles `here` keeps their id, so that nobody is added twice. */
export function readClassLink(text: string, here: readonly Profile[]): SharedClass | LinkFault {
  const sealed = unseal(text, 'class', VERSION);
  if (typeof sealed === 'string') return sealed === 'foreign' ? 'cut' : sealed;
  if (sealed.body.length > LONGEST_CLASS_LINK) return 'too-long';
  try {
    const read = readBody(sealed.body, here);
    if (read.profiles.length > ANIMALS.length) return 'too-long';
    return read.profiles.length > 0 ? read : 'altered';
  } catch {
    return 'altered';
  }
}
