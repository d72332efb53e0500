import type { GenericSchema } from 'valibot';
import type { PastPlay } from './marks.ts';
import type { Answers, Grade, Learner, Learnt, Melody, Options, Play, Score } from './records.ts';
import type { Beat, Sound, Voice } from './sound.ts';

/** The time that one `tick` stands for, at any frame rate. */
export const TICK_MS = 10;

export interface Action {
  readonly type: string;
}

/**
 * A move whose rules need its time. The host gives `at` on the audio clock, in the seconds of the
 * latest phrase's beats: a tap made just as a beat was heard has that beat's `at`.
 */
export interface Timed {
  readonly at: number;
}

/** An action as an element emits it. Its time is that of the event which `emit` is given. */
export type Untimed<A> = A extends Timed ? Omit<A, 'at'> : A;

/** What the microphone hears at one moment. */
export interface Reading {
  /** A MIDI note number, or null where there is no clear note. */
  readonly pitch: number | null;
  /** Below full scale. */
  readonly decibels: number;
}

export type HostAction =
  /** It has a `reading` while the game listens. */
  | { readonly type: 'tick'; readonly reading?: Reading }
  /** Comes whenever play begins or goes on: after the start, a pause or a reload. */
  | { readonly type: 'resume' };

/** A beat whose `action` the host sends back as it is heard, so that pictures follow the sound. */
export interface CuedBeat<A> extends Beat {
  readonly action?: A;
}

/** What the rules ask of the host. A sound is played at once. */
export type Cue<A = never> =
  | Sound
  /** It replaces the phrase before it. */
  | { readonly phrase: readonly CuedBeat<A>[] }
  | { readonly part: string; readonly muted: boolean }
  /** The id of a line for the guide, which the view's `words` gives. A phrase cued after it lets it end. */
  | { readonly say: string }
  /** A tune to keep for the child. */
  | { readonly keep: Melody };

/** Says what to do. Cue it where a kind of question is first met, ahead of its phrase. */
export const SAY_TASK = { say: 'task' } as const;
/** Cue it last, after a right answer. The host has the words, and says only some. */
export const PRAISE = { say: 'praise' } as const;

export interface Step<S, A = never> {
  readonly state: S;
  readonly cues: readonly Cue<A>[];
}

/** Plain data that survives JSON, with the options that it is being played with. */
export interface GameState<O extends Options = Options> {
  readonly options: O;
}

export interface Outcome {
  readonly result: Exclude<Play['outcome'], 'abandoned'>;
  readonly score: Score | null;
  /** From 0 to 3. */
  readonly stars: number;
}

/** The game's share of a logged play. */
export interface PlayRecord<O extends Options, Detail> {
  readonly options: O;
  readonly level: string;
  readonly detail: Detail;
  readonly rival?: 'guest' | 'robot';
  readonly step?: string;
  readonly grade?: Grade;
  readonly measure?: Readonly<Record<string, number>>;
  readonly answers?: Answers;
  readonly learnt?: Learnt;
  /** For a game with no fixed end: what the child keeps by stopping here. Otherwise it is abandoned. */
  readonly reached?: Outcome;
}

/** What a game cannot run without. */
export interface Needs {
  readonly sound?: boolean;
  readonly microphone?: boolean;
}

export type RouteOptions = Readonly<Record<string, string>>;

/** A game's rules: pure functions, with no DOM, clock or unseeded chance. */
export interface Rules<
  O extends Options = Options,
  S extends GameState<O> = GameState<O>,
  A extends Action = Action,
  Detail = unknown,
> {
  /** Goes up when the meaning of a score or a record changes. */
  readonly version: number;
  /** A toy has no start screen and no outcome. It is logged on leaving, and the daily limit stops it. */
  readonly isToy?: boolean;
  /** Whatever comes back from storage passes these before it is used. */
  readonly schemas: {
    readonly options: GenericSchema<unknown, O>;
    readonly state: GenericSchema<unknown, S>;
    readonly detail: GenericSchema<unknown, Detail>;
  };

  /** The options that a route asks for. A missing or bad value gives the default. */
  readOptions(route: RouteOptions, plays: readonly PastPlay<O, Detail>[], learner: Learner): O;
  /** What to play next, given a child's plays, oldest first, and the options last chosen. */
  nextOptions(plays: readonly PastPlay<O, Detail>[], chosen: O | undefined, learner: Learner): O;
  /** Every voice that a game with these options can cue. */
  voices(options: O): readonly Voice[];
  needs(options: O): Needs;

  start(options: O, seed: number, learner: Learner): S;
  step(state: S, action: A | HostAction): Step<S, A>;
  /** Winds up what cannot outlast a pause. Play may never go on, as after Home, so nothing sounds. */
  pause?(state: S): Step<S, A>;
  /** The host ticks only while this holds, and shows a result only once it no longer does. */
  waitsOnTime(state: S): boolean;
  /** While this holds, and the game waits on time, each tick brings a reading of the microphone. */
  listens?(state: S): boolean;
  /** What a teacher hears of a game before setting it, if not all that it plays before the first move. */
  sample?(state: S): readonly Beat[] | undefined;
  /** What the host saves in place of the state, for a game that must not store all that it holds. */
  toSave?(state: S): S;
  /** The result, from the moment that it is decided. */
  outcome(state: S): Outcome | undefined;
  /** What to log if the game ends here. Nothing before the first move. */
  record(state: S): PlayRecord<O, Detail> | undefined;
}

/** A step that makes no sound. */
export const quietly = <S>(state: S): Step<S> => ({ state, cues: [] });

/** The allowed value that a route's text spells, or else the fallback. */
export const readOption = <T extends string | number>(
  text: string | undefined,
  allowed: readonly T[],
  fallback: T,
): T => allowed.find((value) => String(value) === text) ?? fallback;
