// The simplest parts of stored records. The first screen imports these, and so does without the other schemas.
import * as v from 'valibot';

export const CountSchema = v.pipe(v.number(), v.safeInteger(), v.minValue(0));

export const IdSchema = v.pipe(v.string(), v.nonEmpty());
/** Milliseconds since 1970, UTC, up to the year 3000. */
export const InstantSchema = v.pipe(CountSchema, v.maxValue(32_503_680_000_000));

export const isCount = (value: unknown): value is number =>
  Number.isSafeInteger(value) && (value as number) >= 0;

/** A child who cannot read knows their profile by its animal, so this is also the most children. */
export const ANIMALS = [
  'fox',
  'panda',
  'frog',
  'lion',
  'rabbit',
  'koala',
  'penguin',
  'unicorn',
  'tiger',
  'monkey',
  'pig',
  'cow',
  'cat',
  'dog',
  'mouse',
  'bear',
  'polar-bear',
  'wolf',
  'raccoon',
  'hamster',
  'horse',
  'zebra',
  'giraffe',
  'elephant',
  'owl',
  'chicken',
  'duck',
  'parrot',
  'flamingo',
  'peacock',
  'turtle',
  'snail',
  'butterfly',
  'ladybird',
  'bee',
  'octopus',
  'crab',
  'dolphin',
  'whale',
  'hedgehog',
] as const;
export type Animal = (typeof ANIMALS)[number];

/** What a child plays on: bars with shapes, bars with note names, or a piano keyboard. */
export const KEYS = ['shapes', 'names', 'piano'] as const;
export type Keys = (typeof KEYS)[number];
export const LOOKS = ['young', 'older'] as const;
export type Look = (typeof LOOKS)[number];

/** A guest's id starts so. Nothing is ever stored under one. */
export const GUEST_PREFIX = 'guest:';

/** The time of a change. It beats the change that it replaces, however wrong either clock was. */
export const nextStamp = (now: number, previous: number): number => Math.max(now, previous + 1);

/** Sorts a game's plays into the order played. A play without a stamp goes by its start. */
export const stampOf = ({
  stamp,
  startedAt,
}: {
  stamp?: number | undefined;
  startedAt: number;
}): number => stamp ?? startedAt;
