// Where everything stands in the scene. `x` is a share of its width, and `y` of its height above the ground.
import { clamp } from '../../core/maths.ts';
import { CENTS_PER_SEMITONE, OCTAVE } from '../../music/pitch.ts';
import type { Mood } from './bird-moods.ts';
import { WHISTLED } from './rules/range.ts';
import { hidesPerches, tuneInHand, type SingState } from './rules/state.ts';
import { taskOf } from './rules/options.ts';
import { perchesFor, secondsOf } from './rules/tunes.ts';

export interface Spot {
  readonly x: number;
  readonly y: number;
}

export interface PerchView extends Spot {
  readonly isHidden: boolean;
  readonly isSounding: boolean;
  readonly isLandedOn: boolean;
}

export interface BirdView extends Spot {
  readonly mood: Mood;
  /** How long it takes to get there. */
  readonly ms: number;
}

const BIG_BIRD_HOME: Spot = { x: 0.12, y: 0 };
const HOME: Spot = { x: 0.34, y: 0 };
const PERCHES = { only: 0.76, spanned: 0.6 };
/** The range fills these heights, and a voice beyond it moves the bird less and less. */
const HEIGHTS = { middle: 0.52, range: 0.5, beyond: 0.22 };
/** A voice that sets off further than this from the perch is in another octave. */
const OTHER_OCTAVE = 8.5;
/** The first readings of a sound are too unsure to fix its octave. */
const SETTLING_MS = 120;
const MS = { following: 70, hopping: 300 };

export function heightOf(pitch: number, { range: [low, high] }: SingState): number {
  const along = (pitch - (low + high) / 2) / (high - low);
  const within = clamp(along, -0.5, 0.5);
  const beyond = Math.tanh(((along - within) * HEIGHTS.range) / HEIGHTS.beyond);
  return HEIGHTS.middle + within * HEIGHTS.range + beyond * HEIGHTS.beyond;
}

const perchPitches = (state: SingState): number[] =>
  perchesFor(taskOf(state.options), tuneInHand(state));

/** A repeated note stays on its perch. */
function soundingPerch(state: SingState): number | undefined {
  if (state.sounding === null) return undefined;
  const tune = tuneInHand(state);
  const soFar = { ...tune, notes: tune.notes.slice(0, state.sounding + 1) };
  return perchesFor(taskOf(state.options), soFar).length - 1;
}

export function perchesOf(state: SingState): PerchView[] {
  const { perch, strayed, landed } = state.turn;
  const sounding = soundingPerch(state);
  const hides = hidesPerches(state);
  return perchPitches(state).map((pitch, index, { length }) => ({
    x: length > 1 ? HOME.x + (PERCHES.spanned * (index + 1)) / (length + 0.3) : PERCHES.only,
    y: heightOf(pitch, state),
    isHidden: hides && index >= perch && !strayed.includes(index),
    isSounding: index === sounding,
    isLandedOn: landed.includes(index),
  }));
}

/** How near is near enough to the perch in hand, as a height. */
export function windowOf({ options, range: [low, high] }: SingState): number | undefined {
  const task = taskOf(options);
  if (task.kind !== 'notes') return undefined;
  return (HEIGHTS.range * 2 * task.cents) / CENTS_PER_SEMITONE / (high - low);
}

/**
 * The semitones to add to the voice, so that a parent's octave or a whistle flies like a child's. It holds for
 * the rest of the sound, or a long swoop would leave at the top and come back at the bottom.
 */
export function octaveShift(state: SingState, before: number): number {
  const { pitch, soundMs } = state.turn.voice;
  if (pitch === null || soundMs > SETTLING_MS) return before;
  const [low, high] = state.range;
  const asksNotes = taskOf(state.options).kind === 'notes';
  const aim = (asksNotes ? perchPitches(state)[state.turn.perch] : undefined) ?? (low + high) / 2;
  const isAway =
    aim - pitch > OTHER_OCTAVE || ((asksNotes || pitch > WHISTLED) && pitch - aim > OTHER_OCTAVE);
  return isAway ? OCTAVE * Math.round((aim - pitch) / OCTAVE) : 0;
}

function restingMood({ phase, turn }: SingState): Mood {
  if (phase === 'model') return 'listening';
  if (turn.verdict === 'matched') return 'cheering';
  return turn.verdict ? 'wondering' : 'ready';
}

export function birdOf(state: SingState, shift: number): BirdView {
  const { voice, landed, perch, progress } = state.turn;
  const perches = perchesOf(state);
  const { x, y } = perches[landed.at(-1) ?? -1] ?? HOME;
  if (state.phase !== 'turn' || voice.pitch === null)
    return { x, y, mood: restingMood(state), ms: MS.hopping };
  // It stops short of the perch until the note has been judged.
  const along = x + 0.8 * progress * ((perches[perch]?.x ?? x) - x);
  return { x: along, y: heightOf(voice.pitch + shift, state), mood: 'flying', ms: MS.following };
}

/** The big bird sings the model, and flies the way to any perch that shows. */
export function bigBirdOf(state: SingState): BirdView {
  const tune = tuneInHand(state);
  const isSwoop = taskOf(state.options).kind === 'swoop';
  const perch = perchesOf(state).find(({ isSounding }) => isSounding);
  const ms = MS.hopping;
  if (perch?.isHidden) return { ...BIG_BIRD_HOME, mood: 'singing', ms };
  if (perch && isSwoop) return { ...perch, mood: 'flying', ms: secondsOf(tune) * 1000 };
  if (perch) return { ...perch, mood: 'singing', ms };
  if (isSwoop && state.phase === 'model')
    return { x: BIG_BIRD_HOME.x, y: heightOf(tune.notes[0]?.pitch ?? 0, state), mood: 'ready', ms };
  return { ...BIG_BIRD_HOME, mood: state.turn.verdict === 'matched' ? 'cheering' : 'ready', ms };
}
