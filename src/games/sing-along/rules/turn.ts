// Judges one turn: from the moment that the child may sing to the verdict.
import * as v from 'valibot';
import { TICK_MS, type Reading } from '../../../core/game-rules.ts';
import { clamp } from '../../../core/maths.ts';
import { AmountSchema, CountSchema } from '../../../core/records.ts';
import { aboveRoom, isNoise } from './room.ts';
import type { NoteTask, Task } from './steps.ts';
import { perchesFor, secondsOf, type Tune } from './tunes.ts';
import {
  centsOff,
  follow,
  GLIDE,
  glideOf,
  heldNote,
  NO_VOICE,
  SUNG_MS,
  sungNote,
  VoiceSchema,
  type Note,
  type Voice,
} from './voice.ts';

/** The last two are not scored. */
const VERDICTS = ['matched', 'missed', 'unheard', 'noisy'] as const;
export type Verdict = (typeof VERDICTS)[number];

/** How long a note must be held. After talk it takes longer, since speech can linger on a vowel. */
const HOLD_MS = { inTune: 240, one: SUNG_MS.still, afterTalk: 750, long: 1000 };
const TALK = { syllables: 3, unsungMs: 900 };
/** Only singing can be wrong: it lasts this long, and is this share of all that was heard. */
const SINGING = { ms: 500, share: 0.55, shareInGames: 0.8 };
/** A held note this far from the last is another note. */
const NEW_NOTE_CENTS = 55;
const SHORTEST_SWOOP_MS = 500;
const ALMOST = 0.9;
const PATIENCE_MS = { silence: 5000, afterNote: 1200, inTune: 1500, turn: 6000 };
/** A turn that is unheard after this much noise is blamed on the room. */
const NOISY_MS = 500;
/** A tune of this many notes is matched even if one of them went by. */
const LONG_TUNE = 4;

const NoteSchema = v.nullable(AmountSchema);
/** Some of the time that the voice has sounded, and the `voicedMs` up to which it is counted. */
const SpanSchema = v.object({ ms: CountSchema, untilMs: CountSchema });
type Span = v.InferOutput<typeof SpanSchema>;

export const TurnSchema = v.object({
  ms: CountSchema,
  noisyMs: CountSchema,
  voice: VoiceSchema,
  /** The perch that the bird is making for, from 0, and how far along it is, from 0 to 1. */
  perch: CountSchema,
  progress: AmountSchema,
  /** The perches that it has landed on. */
  landed: v.array(CountSchema),
  /** The first note that was held, and the latest. */
  first: NoteSchema,
  latest: NoteSchema,
  /** The perches for which a note was held that was off. */
  strayed: v.array(CountSchema),
  /** The time spent on held notes, however short, and on sounds that only singing makes. */
  held: SpanSchema,
  sung: SpanSchema,
  /** The lowest and highest pitch of a swoop. */
  reach: v.nullable(v.tuple([AmountSchema, AmountSchema])),
  verdict: v.nullable(v.picklist(VERDICTS)),
});
export type Turn = v.InferOutput<typeof TurnSchema>;

export const NEW_TURN: Turn = {
  ms: 0,
  noisyMs: 0,
  voice: NO_VOICE,
  perch: 0,
  progress: 0,
  landed: [],
  first: null,
  latest: null,
  strayed: [],
  held: { ms: 0, untilMs: 0 },
  sung: { ms: 0, untilMs: 0 },
  reach: null,
  verdict: null,
};

const matched = (turn: Turn): Turn => ({ ...turn, progress: 1, landed: [0], verdict: 'matched' });

const isSinging = ({ sung, voice }: Turn): boolean =>
  sung.ms >= SINGING.ms && sung.ms >= SINGING.share * voice.voicedMs;

/** Adds the voice's last `ms`, but for what has been counted before. */
const extended = (span: Span, { voicedMs }: Voice, ms: number): Span => ({
  ms: span.ms + Math.min(ms, voicedMs - span.untilMs),
  untilMs: voicedMs,
});

/** The bird flies on while `isOnCourse`, and otherwise drifts back. */
const advanced = (turn: Turn, isOnCourse: boolean, ms: number): Turn => ({
  ...turn,
  progress: clamp(turn.progress + (isOnCourse ? TICK_MS : -TICK_MS) / ms, 0, 1),
});

function hearSound(turn: Turn, ms: number): Turn {
  const progress = turn.voice.voicedMs / ms;
  return progress >= 1 ? matched(turn) : { ...turn, progress };
}

function hearHold(turn: Turn, ms: number): Turn {
  return isSinging(turn) && turn.sung.ms >= ms && turn.voice.soundMs >= ms
    ? matched(turn)
    : advanced(turn, turn.voice.pitch !== null, ms * 1.2);
}

/** A swoop is judged when it ends, so that it shows how far the voice can go. */
function hearSwoop(turn: Turn, semitones: number, { notes: [from, to] }: Tune): Turn {
  const { pitch, soundMs, voicedMs } = turn.voice;
  if (pitch === null)
    return turn.progress === 1 ? matched(turn) : { ...turn, progress: 0, reach: null };
  // The first readings of a sound are the least sure.
  if (soundMs < SHORTEST_SWOOP_MS / 5) return turn;
  const [low, high] = turn.reach ?? [pitch, pitch];
  const way = Math.sign((to?.pitch ?? 0) - (from?.pitch ?? 0));
  const travel = way > 0 ? pitch - low : high - pitch;
  // Talk rises and falls too, but in many short sounds, and seldom in one sweep.
  const lasted = soundMs / Math.max(SHORTEST_SWOOP_MS, SINGING.share * voicedMs);
  const furthest = glideOf(turn.voice) === way && isSinging(turn) ? 1 : ALMOST;
  return {
    ...turn,
    reach: [Math.min(low, pitch), Math.max(high, pitch)],
    progress: Math.max(turn.progress, Math.min(furthest, travel / semitones, lasted)),
  };
}

function holdMsOf({ tune }: NoteTask, { voice, sung }: Turn): number {
  if (tune === 'long') return HOLD_MS.long;
  if (tune !== 'one') return HOLD_MS.inTune;
  const hasTalked = voice.syllables >= TALK.syllables || voice.voicedMs - sung.ms >= TALK.unsungMs;
  return hasTalked ? HOLD_MS.afterTalk : HOLD_MS.one;
}

/** A tune may be sung too quickly for any note to keep still. Then its right notes show that it was sung. */
function verdictOnTune(turn: Turn, perches: number): Verdict | null {
  const { held, landed, strayed, voice } = turn;
  const isWhole = landed.length >= perches - Number(perches >= LONG_TUNE);
  if (isSinging(turn)) return isWhole ? 'matched' : 'missed';
  const isClean = strayed.length <= perches / 3 && held.ms >= SINGING.share * voice.voicedMs;
  return isWhole && isClean ? 'matched' : null;
}

function land(turn: Turn, perch: number, perches: number, note: number): Turn {
  const landed = [...turn.landed, perch];
  const next = { ...turn, landed, latest: note, perch: perch + 1, progress: 0 };
  return perches === 1 ? matched(next) : next;
}

function noteInTune(voice: Voice): Note | undefined {
  const pitch = heldNote(voice, HOLD_MS.inTune);
  return pitch === undefined ? sungNote(voice) : { pitch, ms: HOLD_MS.inTune };
}

function hearNotes(before: Turn, task: NoteTask, perches: readonly number[]): Turn {
  if (before.perch === perches.length)
    return { ...before, verdict: verdictOnTune(before, perches.length) };
  const fits = (pitch: number | null, perch: number): boolean => {
    const asked = perches[perch];
    return pitch !== null && asked !== undefined && Math.abs(centsOff(pitch, asked)) < task.cents;
  };
  const holdMs = holdMsOf(task, before);
  const { pitch } = before.voice;
  // The bird's course must not give away a perch that is still hidden.
  const isHidden = task.isByEar && !before.strayed.includes(before.perch);
  const hasSetOff = pitch !== null && !fits(pitch, before.perch - 1);
  const flown = advanced(before, isHidden ? hasSetOff : fits(pitch, before.perch), holdMs * 1.2);
  const found = perches.length === 1 ? sungNote(flown.voice, holdMs) : noteInTune(flown.voice);
  if (!found) return flown;

  const note = found.pitch;
  const held = extended(flown.held, flown.voice, found.ms);
  const turn = { ...flown, held, first: flown.first ?? note };
  const { perch, latest, landed, strayed } = turn;
  const moved = latest === null ? Infinity : centsOff(note, latest);
  const isNew = Math.abs(moved) > NEW_NOTE_CENTS;
  const isOnLastPerch = landed.at(-1) === perch - 1 && fits(note, perch - 1);
  // Neighbouring windows may overlap, so a note in both must have moved the way of the tune.
  const way = Math.sign((perches[perch] ?? 0) - (perches[perch - 1] ?? 0));
  if (fits(note, perch) && (moved * way > NEW_NOTE_CENTS || !isOnLastPerch))
    return land(turn, perch, perches.length, note);
  if (!isNew || isOnLastPerch) return turn;
  // One wrong note must not cost a child the rest of the tune.
  if (perches.length > 2 && latest !== null && fits(note, perch + 1))
    return land(turn, perch + 1, perches.length, note);
  return { ...turn, latest: note, strayed: [...new Set([...strayed, perch])] };
}

/** The verdict on a turn that has not reached its last perch, once it is over. */
function giveUp(turn: Turn, task: Task, tune: Tune): Verdict | null {
  const { ms, voice, landed, strayed, sung } = turn;
  const tuneMs = secondsOf(tune) * 1000;
  const isTune = task.kind === 'notes' && tune.notes.length > 1;
  // Talk is more like a swoop than a note.
  const isWrong =
    task.kind === 'notes'
      ? strayed.length + landed.length > 0 || voice.voicedMs >= tuneMs
      : sung.ms >= SINGING.shareInGames * voice.voicedMs;
  const hasSung = isSinging(turn);
  const patienceMs = hasSung ? PATIENCE_MS[isTune ? 'inTune' : 'afterNote'] : PATIENCE_MS.silence;
  // A child who began late may finish the sound that they are making.
  const longestMs = PATIENCE_MS.turn + tuneMs + (voice.pitch === null ? 0 : tuneMs);
  if (voice.quietMs < patienceMs && ms < longestMs) return null;
  if (task.kind === 'swoop' && turn.progress === 1) return 'matched';
  return hasSung && isWrong ? 'missed' : 'unheard';
}

function judge(turn: Turn, task: Task, tune: Tune): Turn {
  switch (task.kind) {
    case 'sound':
      return hearSound(turn, task.ms);
    case 'hold':
      return hearHold(turn, task.ms);
    case 'swoop':
      return hearSwoop(turn, task.semitones, tune);
    case 'notes':
      return hearNotes(turn, task, perchesFor(task, tune));
  }
}

/** One tick of the child's turn, in a room where nothing under `floor` is the child. */
export function hear(
  before: Turn,
  reading: Reading,
  floor: number | null,
  task: Task,
  tune: Tune,
): Turn {
  const voice = follow(before.voice, aboveRoom(reading, floor));
  const isGliding = task.kind === 'swoop' && glideOf(voice) !== 0;
  const sungMs = isGliding ? GLIDE.ms : sungNote(voice)?.ms;
  const sung = sungMs ? extended(before.sung, voice, sungMs) : before.sung;
  const noisyMs = before.noisyMs + (isNoise(reading, floor) ? TICK_MS : 0);
  const turn = judge({ ...before, ms: before.ms + TICK_MS, noisyMs, voice, sung }, task, tune);
  const verdict = turn.verdict ?? giveUp(turn, task, tune);
  if (verdict === 'unheard' && noisyMs >= NOISY_MS) return { ...turn, verdict: 'noisy' };
  return verdict === 'matched' && !turn.verdict ? matched(turn) : { ...turn, verdict };
}
