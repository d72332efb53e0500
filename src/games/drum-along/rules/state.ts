import * as v from 'valibot';
import type { GameState, Timed } from '../../../core/game-rules.ts';
import { AmountSchema, CountSchema } from '../../../core/records.ts';
import type { AskingAction } from '../../../listening/rules/asking.ts';
import { counts, flags, logSchema } from '../../../listening/rules/log.ts';
import { SONG_IDS } from '../../../music/songs/songs.ts';
import { DrumOptionsSchema, taskOf, type DrumOptions } from './options.ts';
import { FIRST_BARS, type Task } from './steps.ts';

/** A song to drum to, or a rhythm to play back. */
const PieceSchema = v.object({
  song: v.nullable(v.picklist(SONG_IDS)),
  beatSeconds: v.pipe(AmountSchema, v.minValue(0.1)),
  /** Where the taps belong, in beats. */
  places: v.array(AmountSchema),
});
export type Piece = v.InferOutput<typeof PieceSchema>;

const ResultSchema = v.object({
  kept: v.boolean(),
  taps: CountSchema,
  /** For a song with taps enough: how far four typical ones strayed, nearest first. */
  errorsMs: v.array(CountSchema),
});
export type Result = v.InferOutput<typeof ResultSchema>;

export const DrumStateSchema = v.object({
  options: DrumOptionsSchema,
  pieces: v.pipe(v.array(PieceSchema), v.nonEmpty()),
  /** One for each piece that has had its first try. */
  results: v.array(ResultSchema),
  /** The index of the piece in hand. */
  piece: CountSchema,
  isSecondTry: v.boolean(),
  phase: v.picklist(['ready', 'playing', 'asking', 'answered']),
  /** In this try, on its phrase's clock. */
  taps: v.array(AmountSchema),
  /** The partner's strokes in this try. */
  strokes: CountSchema,
  /** How the latest try went. */
  wasKept: v.boolean(),
  waitMs: CountSchema,
});
export type DrumState = GameState<DrumOptions> & v.InferOutput<typeof DrumStateSchema>;

export const DrumLogSchema = logSchema({ kept: flags, taps: counts });
export type DrumLog = v.InferOutput<typeof DrumLogSchema>;

export type Tap = Timed & { readonly type: 'tap' };
/** What a phrase reports as it is heard. */
export type Heard =
  | { readonly type: 'listen' }
  | { readonly type: 'stroke' }
  | { readonly type: 'end' }
  | { readonly type: 'ask' };
export type DrumAction = Tap | Heard | AskingAction;

export const pieceInHand = ({ pieces, piece }: DrumState): Piece =>
  (pieces[piece] ?? pieces[0]) as Piece;

/** The step's task, with the partner's help where this try shows the way or mends a miss. */
export function taskInHand({ options, piece, isSecondTry }: DrumState): Task {
  const task = taskOf(options);
  if (!isSecondTry && !(options.showsFirst && piece === 0)) return task;
  if (task.kind === 'echo') return { ...task, isSeen: true };
  // Going on through a silence can only be shown by a partner who does.
  return task.kind === 'beat' ? { ...task, partner: task.silence ? 1 : FIRST_BARS } : task;
}

/** Otherwise no picture moves with the music. */
export function isSeen(state: DrumState): boolean {
  const task = taskInHand(state);
  if (task.kind === 'beat') return task.partner !== undefined;
  return task.kind === 'bang' || task.isSeen === true;
}

/** The rhythm to echo is all that sounds until it is over. */
export const isDrumHushed = ({ options, phase }: DrumState): boolean =>
  taskOf(options).kind === 'echo' && (phase === 'ready' || phase === 'playing');

export const isOver = ({ results, pieces, phase }: DrumState): boolean =>
  phase === 'answered' && results.length === pieces.length;
