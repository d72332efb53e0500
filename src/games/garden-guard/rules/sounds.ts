import { FANFARE_VOICES } from '../../../music/fanfare.ts';
import type { Drum, Instrument, Sound, Voice } from '../../../core/sound.ts';
import type { ShotId } from './plants.ts';
import type { Happening, HappeningKind } from './state.ts';
import type { ZombieId } from './zombies.ts';

export const VOICES: readonly Voice[] = [
  ...FANFARE_VOICES,
  'harp',
  'flute',
  'woodblock',
  'triangle',
  'roll',
];

/** A crowded lawn sounds each kind of happening once in this time, or it would roar. */
const CROWD_GAP_MS = 250;
/** The answers to a touch are never left out. */
const ANSWERS: readonly HappeningKind[] = [
  'banked',
  'picked',
  'not-ready',
  'no-room',
  'rustle',
  'planted',
  'dug',
  'sped',
];

const hit = (
  voice: Drum,
  semitones: number,
  decibels: number,
  seconds = 0.2,
  delay = 0,
): Sound => ({
  voice,
  semitones,
  decibels,
  seconds,
  delay,
});

const tune = (voice: Instrument, pitches: number[], beat: number, decibels: number): Sound[] =>
  pitches.map((pitch, place) => ({
    voice,
    pitch,
    decibels,
    delay: place * beat,
    seconds: voice === 'harp' ? 0.45 : Math.max(0.1, beat * 1.3),
  }));

const FIRED: Record<ShotId, Sound[]> = {
  pea: [hit('woodblock', 5, -15, 0.08)],
  snowball: [hit('triangle', 2, -19)],
  tomato: tune('harp', [52], 0, -13),
  fluff: tune('flute', [84], 0, -19),
};

/** Each kind of zombie mumbles its own two or three notes as it arrives. */
const GROANS: Record<ZombieId, Sound[]> = {
  sleepy: tune('trumpet', [50, 48], 0.22, -14),
  saucepan: tune('trumpet', [48, 52, 48], 0.16, -14),
  skater: tune('trumpet', [55, 59, 62], 0.08, -15),
  brolly: tune('trumpet', [53, 47], 0.2, -14),
  balloon: tune('flute', [67, 71, 74], 0.14, -14),
  giant: tune('trumpet', [41, 38], 0.38, -10),
};

const REFUSAL = tune('harp', [58, 55], 0.11, -7);

const SOUNDS: Record<Exclude<HappeningKind, 'fired' | 'groan'>, Sound[]> = {
  sunrise: tune('harp', [84], 0, -17),
  banked: tune('harp', [76, 79, 84], 0.05, -9),
  picked: tune('harp', [72], 0, -8),
  'not-ready': REFUSAL,
  'no-room': REFUSAL,
  rustle: [hit('snare', 9, -21, 0.1)],
  planted: [hit('bass-drum', 7, -11), ...tune('harp', [60, 67], 0.08, -9)],
  dug: [hit('snare', -5, -15), ...tune('harp', [67, 60], 0.08, -10)],
  sped: tune('flute', [72, 79], 0.07, -11),
  splat: [hit('woodblock', -7, -14, 0.12)],
  clang: [hit('triangle', -12, -16)],
  prickle: [hit('woodblock', 12, -18, 0.06)],
  blast: [
    hit('bass-drum', 0, -7, 0.6),
    ...[3, 9, 0, 7, 12, 5].map((up, place) => hit('woodblock', up, -12, 0.08, 0.06 + place * 0.07)),
  ],
  bite: [hit('snare', -3, -17, 0.07), hit('snare', -7, -18, 0.07, 0.1)],
  eaten: tune('flute', [67, 62, 55], 0.08, -11),
  'gear-off': [hit('cymbal', 7, -17, 0.35)],
  'head-off': tune('flute', [72, 79, 86], 0.05, -13),
  fall: [hit('bass-drum', 3, -11, 0.35, 0.35)],
  hedgehog: [hit('roll', 3, -11, 1.2), ...tune('flute', [72, 76, 79, 84], 0.08, -11)],
  'last-wave': [hit('roll', 0, -13, 1.2), ...tune('trumpet', [60, 63, 60, 63, 67], 0.22, -8)],
  won: tune('harp', [60, 64, 67, 72, 76, 79, 84], 0.08, -9),
  // The doorbell.
  lost: tune('harp', [76, 72], 0.45, -4),
};

export function soundsOf({ kind, shot = 'pea', zombie = 'sleepy' }: Happening): Sound[] {
  if (kind === 'fired') return FIRED[shot];
  return kind === 'groan' ? GROANS[zombie] : SOUNDS[kind];
}

/** The sounds of the happenings from `firstNew` on. */
export function soundsSince(happenings: readonly Happening[], firstNew: number): Sound[] {
  const slot = ({ at }: Happening): number => Math.floor(at / CROWD_GAP_MS);
  const fresh = happenings.slice(firstNew);
  const isFirstOfItsKind = (happening: Happening): boolean =>
    (ANSWERS.includes(happening.kind) ? fresh : happenings).find(
      (other) => other.kind === happening.kind && slot(other) === slot(happening),
    ) === happening;
  return fresh.filter(isFirstOfItsKind).flatMap(soundsOf);
}
