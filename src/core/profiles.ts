// Profiles as they are stored and merged, and the children that they stand for.
import * as v from 'valibot';
import { ANIMALS, CountSchema, IdSchema, InstantSchema, nextStamp } from './fields.ts';
import type { Animal, Child } from './records.ts';

/** A later release may add fields and animals. They are kept, and merge like the rest. */
export const ProfileSchema = v.looseObject({
  id: IdSchema,
  name: v.string(),
  animal: IdSchema,
  dailyLimitMinutes: v.nullable(v.pipe(CountSchema, v.minValue(1))),
  birthYear: v.nullish(CountSchema),
  hiddenGames: v.optional(v.pipe(v.array(IdSchema), v.readonly())),
  isTodayFirst: v.optional(v.boolean()),
  createdAt: InstantSchema,
  /** The latest change. 0 for the profile that the app made by itself, until a parent changes it. */
  changedAt: CountSchema,
  /** The stamp of each field that has been changed. Format version 1 had none. */
  stamps: v.optional(v.record(v.string(), CountSchema)),
});
export type Profile = v.InferOutput<typeof ProfileSchema>;
export type ProfileChange = Partial<Omit<Child, 'id' | 'createdAt'>>;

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

export function changeProfile(profile: Profile, change: ProfileChange, now: number): Profile {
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
  hiddenGames: v.fallback(v.array(IdSchema), []),
  isTodayFirst: v.fallback(v.boolean(), false),
  createdAt: v.fallback(InstantSchema, 0),
});

export const childOf = (profile: Profile): Child => v.parse(ShownSchema, profile);

export const freeAnimals = (taken: readonly { animal: string }[]): Animal[] =>
  ANIMALS.filter((animal) => taken.every((other) => other.animal !== animal));

/** Oldest first. Profiles that were joined are one child, with the strictest of their limits. */
export function childrenOf(
  { profiles, joinings, removedIds }: Roster,
  which: 'present' | 'removed' = 'present',
): Child[] {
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
      const child = childOf(profile);
      const ids = idsOf(joinings, child.id);
      const limits = profiles
        .filter(({ id }) => ids.includes(id))
        .flatMap((each) => childOf(each).dailyLimitMinutes ?? []);
      return {
        ...child,
        // An animal of a later release is stood in for by one that nobody has.
        animal: child.animal === profile.animal ? child.animal : (spare.shift() ?? child.animal),
        dailyLimitMinutes: limits.length > 0 ? Math.min(...limits) : null,
      };
    })
    .sort((a, b) => a.createdAt - b.createdAt || (a.id < b.id ? -1 : 1));
}
