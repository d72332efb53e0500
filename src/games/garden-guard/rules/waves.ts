import { Random } from '../../../core/random.ts';
import { announce } from './draft.ts';
import { LAWN_END } from './lawn.ts';
import { LEVELS, type Level } from './levels.ts';
import type { Garden } from './state.ts';
import { ZOMBIES, type ZombieId } from './zombies.ts';

const WAVE_EVERY_MS = 19_000;
const WARNING_MS = 4000;
/** Each move of the progress bar makes the browser sort out the whole page's layers again. */
const PROGRESS_STEP_MS = 1000;
/** A wave's zombies come this far apart, or closer where they would not fit in its longest time. */
const FILE_GAP_MS = 2500;
const LONGEST_FILE_MS = 12_000;
const GENTLE_STRENGTH = 0.6;
const GREATEST_STRENGTH = 400;
/** The endless level stays about as busy as the last one, so that a slow phone can draw it. */
export const MOST_ZOMBIES = 25;
/** One burst would have hit a whole crowd, so a zombie passes on only part of its strength. */
const LENT_SHARE = 0.4;
const ENTRANCE = LAWN_END + 1400;

const waveTime = ({ firstWaveMs }: Level, wave: number): number =>
  firstWaveMs + wave * WAVE_EVERY_MS;

const lastWaveTime = (level: Level): number =>
  level.growth ? Infinity : waveTime(level, level.waves.length - 1);

/** From 0 at the start to 1 when the last wave sets out. The endless level counts to its next. */
export function progressOf({ options, timeMs, tally }: Garden): number {
  const level = LEVELS[options.level];
  const shownMs = timeMs - (timeMs % PROGRESS_STEP_MS);
  if (level.growth)
    return Math.max(0, 1 - (waveTime(level, tally.waves) - shownMs) / WAVE_EVERY_MS);
  return Math.min(1, shownMs / lastWaveTime(level));
}

export function isWarningOfLastWave({ options, timeMs }: Garden): boolean {
  const wait = lastWaveTime(LEVELS[options.level]) - timeMs;
  return wait > 0 && wait <= WARNING_MS;
}

export const isEveryZombieDown = ({ options, timeMs, coming, zombies }: Garden): boolean =>
  timeMs >= lastWaveTime(LEVELS[options.level]) && coming.length + zombies.length === 0;

function strengthOf({ waves, growth = 1 }: Level, wave: number): number {
  let strength = waves[Math.min(wave, waves.length - 1)] ?? 0;
  // Browsers may round a power differently, but not a product.
  for (let extra = waves.length; extra <= wave; extra++) strength *= growth;
  return Math.min(strength, GREATEST_STRENGTH);
}

function recruit(level: Level, strength: number, isLed: boolean, random: Random): ZombieId[] {
  const [leader] = level.zombies;
  const recruits: ZombieId[] = [];
  let left = strength;
  while (left > 0) {
    const fitting = level.zombies.filter((kind) => ZOMBIES[kind].threat <= left);
    const leads = isLed && recruits.length === 0 && fitting.includes(leader);
    const kind = leads ? leader : random.pick(fitting);
    recruits.push(kind);
    left -= ZOMBIES[kind].threat;
  }
  return recruits;
}

function sendWave(draft: Garden, level: Level): void {
  const random = new Random(draft.random);
  const wave = draft.tally.waves++;
  const share = draft.options.difficulty === 'gentle' ? GENTLE_STRENGTH : 1;
  // Counting from the end, so that the last wave is one of those with a leader.
  const isLed = (level.waves.length - wave) % 2 !== 0;
  const recruits = recruit(level, Math.ceil(strengthOf(level, wave) * share), isLed, random);
  const lanes = random.shuffled([...Array(level.lanes).keys()]);
  const gapMs = Math.min(FILE_GAP_MS, Math.floor(LONGEST_FILE_MS / recruits.length));
  draft.coming = recruits.map((kind, place) => ({
    kind,
    lane: lanes[place % lanes.length] ?? 0,
    at: draft.timeMs + place * gapMs,
  }));
  draft.random = random.position;
}

export function stepWaves(draft: Garden): void {
  const { timeMs } = draft;
  const level = LEVELS[draft.options.level];
  const lastAt = lastWaveTime(level);
  if (timeMs === lastAt - WARNING_MS) announce(draft, 'last-wave');
  if (timeMs <= lastAt && timeMs >= waveTime(level, draft.tally.waves)) sendWave(draft, level);

  for (const { kind, lane, at } of draft.coming) {
    if (at > timeMs) break;
    const { health, gear } = ZOMBIES[kind];
    draft.coming = draft.coming.slice(1);
    const isFull = level.growth && draft.zombies.length >= MOST_ZOMBIES;
    const hindmost = isFull && draft.zombies.findLast((zombie) => zombie.lane === lane);
    if (hindmost) {
      // One that finds no room lends its strength, and is counted when the other is stopped.
      hindmost.health += Math.ceil((health + (gear?.strength ?? 0)) * LENT_SHARE);
      hindmost.joined = (hindmost.joined ?? 0) + 1;
      continue;
    }
    const spot = { lane, x: ENTRANCE };
    draft.zombies.push({
      number: draft.tally.stopped + draft.zombies.length,
      kind,
      ...spot,
      health,
      gear: gear?.strength ?? 0,
      biteAt: null,
      chilledUntil: 0,
      hitAt: null,
    });
    announce(draft, 'groan', spot, { zombie: kind });
  }
}
