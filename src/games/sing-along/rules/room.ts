// Listens to the room before each model: what is already sounding is not the child.
import * as v from 'valibot';
import { TICK_MS, type Reading } from '../../../core/game-rules.ts';
import { AmountSchema, CountSchema } from '../../../core/records.ts';
import type { Task } from './steps.ts';
import { follow, heldNote, median, NO_VOICE, VoiceSchema } from './voice.ts';

/**
 * How far a voice must rise above the room's noise, and above its notes. With less than that
 * between two notes, the pitch that is found belongs to neither.
 */
const ABOVE_DECIBELS = { noise: 7, notes: 13 };
/** Even a soft voice is heard above this. */
const QUIET_DECIBELS = -45;
/** A note that stops within `most` was the child's own, or the cheer's echo. */
const LISTENING_MS = { quietRoom: 500, otherwise: 1200, most: 3500 };
const NOTE_MS = 300;

export const RoomSchema = v.object({
  /** Nothing quieter is the child. Null until the room has been heard. */
  floor: v.nullable(AmountSchema),
  /** Something has held a note, and the room has not been without a pitch since. */
  hasMusic: v.boolean(),
  /** While it is being heard: for how long, how much longer at least, and the latest of it. */
  ms: CountSchema,
  leftMs: CountSchema,
  readings: v.array(v.object({ pitch: v.nullable(AmountSchema), decibels: AmountSchema })),
  voice: VoiceSchema,
});
export type Room = v.InferOutput<typeof RoomSchema>;

export const NEW_ROOM: Room = {
  floor: null,
  hasMusic: false,
  ms: 0,
  leftMs: LISTENING_MS.otherwise,
  readings: [],
  voice: NO_VOICE,
};

function heardOut({ readings, hasMusic }: Room, task: Task): Room {
  const notes = readings.filter(({ pitch }) => pitch !== null).map(({ decibels }) => decibels);
  // Chatter need not be outsung, since it passes for no note. But it does pass for "any sound".
  const loudestNote = Math.max(...(hasMusic || task.kind === 'sound' ? notes : []));
  const floor = Math.max(
    median(readings.map(({ decibels }) => decibels)) + ABOVE_DECIBELS.noise,
    loudestNote + ABOVE_DECIBELS.notes,
  );
  const leftMs = LISTENING_MS[floor > QUIET_DECIBELS ? 'otherwise' : 'quietRoom'];
  return { ...NEW_ROOM, floor, hasMusic: hasMusic && notes.length > 0, leftMs };
}

/** The room one tick later. Its `ms` is back at 0 once it has been heard out. */
export function hearRoom(before: Room, reading: Reading, task: Task): Room {
  const voice = follow(before.voice, reading);
  const isNew = aboveRoom(reading, before.floor).pitch !== null;
  const room = {
    floor: before.floor,
    hasMusic: before.hasMusic || heldNote(voice, NOTE_MS) !== undefined,
    ms: before.ms + TICK_MS,
    leftMs: isNew ? LISTENING_MS.otherwise : before.leftMs - TICK_MS,
    readings: [...before.readings.slice(1 - LISTENING_MS.otherwise / TICK_MS), reading],
    voice,
  };
  const isOver = isNew ? room.ms >= LISTENING_MS.most : room.leftMs <= 0;
  return isOver ? heardOut(room, task) : room;
}

/** The reading, with no pitch unless it rises above the room. */
export const aboveRoom = (reading: Reading, floor: number | null): Reading =>
  floor !== null && reading.decibels < floor ? { ...reading, pitch: null } : reading;

/** Whether this is the room, and loud enough to hide a voice. */
export const isNoise = ({ pitch, decibels }: Reading, floor: number | null): boolean =>
  floor !== null && decibels < floor && (pitch !== null || decibels > QUIET_DECIBELS);
