// Profiles as they are stored and merged, and the children that they stand for.
import * as v from 'valibot';
import { ANIMALS, CountSchema, IdSchema, InstantSchema, KEYS, LOOKS, nextStamp } from './fields.ts';
import type { Animal, Child, Keys, Look } from './records.ts';

const MinutesSchema = v.pipe(CountSchema, v.minValue(1));

/** A later release may add fields and animals. They are kept, and merge like the rest. */
export const ProfileSchema = v.looseObject({
  id: IdSchema,
  name: v.string(),
  animal: IdSchema,
  dailyLimitMinutes: v.nullable(MinutesSchema),
  birthYear: v.nullish(CountSchema),
  lessonMinutes: v.nullish(MinutesSchema),
  hiddenGames: v.optional(v.pipe(v.array(IdSchema), v.readonly())),
  isTodayFirst: v.optional(v.boolean()),
  isExperienced: v.optional(v.boolean()),
  keys: v.nullish(IdSchema),
  look: v.nullish(IdSchema),
  spokenGuide: v.nullish(IdSchema),
  /** The values of joined profiles that a parent has since replaced, each as `ID FIELD VALUE`. */
  overrules: v.optional(v.array(v.string())),
  createdAt: InstantSchema,
  /** The latest change. 0 for the profile that the app made by itself, until a parent changes it. */
  changedAt: CountSchema,
  /** The stamp of each field that has been changed. Format version 1 had none. */
  stamps: v.optional(v.record(v.string(), CountSchema)),
});
export type Profile = v.InferOutput<typeof ProfileSchema>;
export type ProfileChange = Partial<Omit<Child, 'id' | 'profileIds' | 'createdAt' | 'isGuest'>>;

/** Says that the profile `id` is the same child as `into`. No play is rewritten, so it can be undone. */
export const JoiningSchema = v.looseObject({
  id: IdSchema,
  into: IdSchema,
  isUndone: v.optional(v.boolean()),
  changedAt: v.optional(CountSchema),
});
export type Joining = v.InferOutput<typeof JoiningSchema>;

/** Every profile on a device. */
export interface Roster {
  readonly profiles: readonly Profile[];
  readonly joinings: readonly Joining[];
  /** A removed child keeps their profile until they are deleted for good. */
  readonly removedIds: readonly string[];
}

const BOOKKEEPING = ['id', 'createdAt', 'changedAt', 'stamps'];

const fieldsOf = (profile: Profile): string[] =>
  Object.keys(profile).filter((field) => !BOOKKEEPING.includes(field));

/** Version 1 stamped a profile as a whole, so there a field with no value is taken as never set. */
function stampOn(profile: Profile, field: string): number {
  if (!(field in profile)) return -1;
  return profile.stamps ? (profile.stamps[field] ?? 0) : profile[field] ? profile.changedAt : 0;
}

const stampsOf = (profile: Profile): Record<string, number> =>
  Object.fromEntries(fieldsOf(profile).map((field) => [field, stampOn(profile, field)]));

export function changeProfile(profile: Profile, change: Partial<Profile>, now: number): Profile {
  const stamps = stampsOf(profile);
  for (const field of Object.keys(change)) stamps[field] = nextStamp(now, stamps[field] ?? 0);
  return { ...profile, ...change, stamps, changedAt: Math.max(...Object.values(stamps)) };
}

/** Each field merges by itself: the later stamp wins, and a tie is settled by content. */
export function mergeProfiles(a: Profile, b: Profile): Profile {
  const merged = { ...a, ...b };
  const stamps: Record<string, number> = {};
  for (const field of fieldsOf(merged)) {
    const lead = stampOn(a, field) - stampOn(b, field);
    const winner =
      lead > 0 || (lead === 0 && JSON.stringify(a[field]) > JSON.stringify(b[field])) ? a : b;
    merged[field] = winner[field];
    stamps[field] = stampOn(winner, field);
  }
  return {
    ...merged,
    stamps,
    createdAt: Math.min(a.createdAt, b.createdAt),
    changedAt: Math.max(a.changedAt, b.changedAt),
  };
}

/** The id of the child whom a profile belongs to, after every join. */
export function ownerOf(joinings: readonly Joining[], id: string): string {
  const passed = [id];
  for (;;) {
    const into = joinings.find(
      (joining) => joining.id === passed.at(-1) && !joining.isUndone,
    )?.into;
    if (!into) return passed.at(-1) ?? id;
    // Two devices may each have joined the same two profiles, the other way round.
    if (passed.includes(into)) return passed.slice(passed.indexOf(into)).sort()[0] ?? id;
    passed.push(into);
  }
}

/** The ids under which a child's records are stored: their own, and those joined to it. */
export function idsOf(joinings: readonly Joining[], childId: string): string[] {
  const owner = ownerOf(joinings, childId);
  const joined = joinings.map(({ id }) => id).filter((id) => ownerOf(joinings, id) === owner);
  return [...new Set([owner, ...joined])];
}

/** A field that cannot be read is shown as if it were unset, and stays stored as it is. */
const ShownSchema = v.object({
  id: IdSchema,
  name: v.fallback(v.string(), ''),
  animal: v.fallback(v.picklist(ANIMALS), 'fox'),
  dailyLimitMinutes: v.fallback(ProfileSchema.entries.dailyLimitMinutes, null),
  birthYear: v.fallback(v.nullable(CountSchema), null),
  lessonMinutes: v.fallback(v.nullable(MinutesSchema), null),
  hiddenGames: v.fallback(v.array(IdSchema), []),
  isTodayFirst: v.fallback(v.boolean(), false),
  isExperienced: v.fallback(v.boolean(), false),
  keys: v.fallback(v.nullable(v.picklist(KEYS)), null),
  look: v.fallback(v.nullable(v.picklist(LOOKS)), null),
  spokenGuide: v.fallback(v.nullable(v.picklist(['on', 'off'])), null),
  createdAt: v.fallback(InstantSchema, 0),
});

/** One profile by itself, as if nothing were joined to it. */
export const childOf = (profile: Profile): Child => ({
  ...v.parse(ShownSchema, profile),
  profileIds: [profile.id],
});

const JOINED = [
  'name',
  'birthYear',
  'lessonMinutes',
  'dailyLimitMinutes',
  'hiddenGames',
  'isTodayFirst',
  'isExperienced',
  'keys',
  'look',
  'spokenGuide',
] as const;

export const overrulesOf = ({ overrules }: Profile): string[] =>
  v.is(v.array(v.string()), overrules) ? overrules : [];

/** Each value that these profiles have set and no parent has overruled. A hidden game is one value. */
function valuesSet(profiles: readonly Profile[]): { field: string; value: unknown; key: string }[] {
  const overruled = profiles.flatMap(overrulesOf);
  return profiles.flatMap((profile, place) => {
    const child = childOf(profile);
    return JOINED.flatMap((field) =>
      [child[field]]
        .flat()
        .map((value) => ({ field, value, key: `${profile.id} ${field} ${value}` }))
        .filter(({ value, key }) => value && (place === 0 || !overruled.includes(key))),
    );
  });
}

/** The child's own profile comes first. */
const profilesOf = ({ profiles, joinings }: Roster, own: Profile): Profile[] => {
  const isOwner = ownerOf(joinings, own.id) === own.id;
  const ids = isOwner ? idsOf(joinings, own.id).slice(1).sort() : [];
  return [own, ...ids.flatMap((id) => profiles.filter((profile) => profile.id === id))];
};

/** What only one of joined profiles has set is kept, and the stricter control wins. */
function joinedChild(roster: Roster, own: Profile): Child {
  const profiles = profilesOf(roster, own);
  const all = valuesSet(profiles);
  const set = <T>(name: (typeof JOINED)[number]): T[] =>
    all.filter(({ field }) => field === name).map(({ value }) => value as T);
  return {
    ...childOf(own),
    profileIds: profiles.map(({ id }) => id),
    name: set<string>('name')[0] ?? '',
    birthYear: set<number>('birthYear')[0] ?? null,
    lessonMinutes: set<number>('lessonMinutes')[0] ?? null,
    dailyLimitMinutes: set<number>('dailyLimitMinutes').sort((a, b) => a - b)[0] ?? null,
    hiddenGames: [...new Set(set<string>('hiddenGames'))],
    isTodayFirst: set('isTodayFirst').length > 0,
    isExperienced: set('isExperienced').length > 0,
    keys: set<Keys>('keys')[0] ?? null,
    look: set<Look>('look')[0] ?? null,
    spokenGuide: set<Child['spokenGuide']>('spokenGuide')[0] ?? null,
  };
}

/** Changes only the child's own profile, so that undoing a join gives the others back as they were. */
export function changeChild(
  roster: Roster,
  own: Profile,
  change: ProfileChange,
  now: number,
): Profile {
  const wanted: Record<string, unknown> = change;
  const theirs = valuesSet(profilesOf(roster, own)).filter(
    ({ field, key }) => field in change && !key.startsWith(`${own.id} `),
  );
  const replaced = theirs.filter(({ field, value }) => ![wanted[field]].flat().includes(value));
  const overrules = [...overrulesOf(own), ...replaced.map(({ key }) => key)];
  const hiddenGames = change.hiddenGames?.filter(
    (game) =>
      childOf(own).hiddenGames.includes(game) || theirs.every(({ value }) => value !== game),
  );
  return changeProfile(
    own,
    { ...change, ...(hiddenGames && { hiddenGames }), ...(replaced.length > 0 && { overrules }) },
    now,
  );
}

export const freeAnimals = (taken: readonly { animal: string }[]): Animal[] =>
  ANIMALS.filter((animal) => taken.every((other) => other.animal !== animal));

/** Oldest first. Profiles that were joined are one child. */
export function childrenOf(roster: Roster, which: 'present' | 'removed' = 'present'): Child[] {
  const { profiles, joinings, removedIds } = roster;
  const isOwner = ({ id }: Profile): boolean => {
    const owner = ownerOf(joinings, id);
    return owner === id || profiles.every((other) => other.id !== owner);
  };
  const owners = profiles.filter(
    (profile) => isOwner(profile) && removedIds.includes(profile.id) === (which === 'removed'),
  );
  const spare = freeAnimals(owners);
  return owners
    .map((profile) => {
      const child = joinedChild(roster, profile);
      // An animal of a later release is stood in for by one that nobody has.
      return child.animal === profile.animal
        ? child
        : { ...child, animal: spare.shift() ?? child.animal };
    })
    .sort((a, b) => a.createdAt - b.createdAt || (a.id < b.id ? -1 : 1));
}
