// What the picture may show of a state. Nothing else in the view reads the tune.
import type { Hint } from '../../core/game-view.ts';
import { passageOf, type Passage } from '../../music/engraving.ts';
import { BAR_PITCHES, songOf } from '../../music/songs/songs.ts';
import type { Mood } from './cat.ts';
import { levelOf } from './rules/options.ts';
import { firstOccurrences } from './rules/phrases.ts';
import { isGuided, isLit, lightsOf, type CopyState } from './rules/state.ts';
import { barsShown } from './rules/tunes.ts';
import type { ShownNote } from './tune-line.ts';

const barsOf = ({ options }: CopyState): number[] => barsShown(levelOf(options));

export const pitchesShown = (state: CopyState): number[] =>
  barsOf(state).flatMap((bar) => BAR_PITCHES[bar] ?? []);

const placeOf = (state: CopyState, note: number): number =>
  barsOf(state).indexOf(state.echo.bars[note] ?? -1);

/** The place under the cat's mallet, if it may be seen. */
export function placesStruck(state: CopyState): number[] {
  const { phase, sounding } = state;
  if (sounding === null) return [];
  if (phase === 'touring') return [sounding];
  return isLit(state, sounding) ? [placeOf(state, sounding)] : [];
}

/** The place that an example's hand is on. */
export const placeShown = (state: CopyState): number | undefined =>
  state.isExample && state.played > 0 ? placeOf(state, state.played - 1) : undefined;

/** Where the child's next note is, if it has been lit. */
export const placeToPlay = (state: CopyState): number | undefined =>
  isLit(state, state.played) ? placeOf(state, state.played) : undefined;

/** The bar that the cat is playing, and then the one that waits for the child. */
export function placesLit(state: CopyState): number[] {
  const { phase, sounding, played } = state;
  if (sounding !== null || phase !== 'asking') return placesStruck(state);
  const glows = isGuided(state) || (lightsOf(state) === 'first' && played === 0);
  return glows ? [placeOf(state, played)] : [];
}

/** Where the phrase in hand begins and ends in a concert. Any other tune is shown whole. */
function span({ options, isConcert, echo, played }: CopyState): [from: number, to: number] {
  const phrases = isConcert && options.song ? songOf(options.song).phrases : [echo.bars];
  let from = 0;
  for (const { length } of phrases.slice(0, -1)) {
    if (played < from + length) return [from, from + length];
    from += length;
  }
  return [from, echo.bars.length];
}

export function lineShown(state: CopyState): { notes: ShownNote[]; played: number } {
  const { echo, played, options } = state;
  const [from, to] = span(state);
  const top = levelOf(options).bars - 1;
  const notes = echo.bars.map((bar, note) => {
    const isKnown = note < played || isLit(state, note);
    return {
      seconds: echo.seconds[note] ?? 1,
      pitch: isKnown ? BAR_PITCHES[bar] : undefined,
      height: isKnown ? placeOf(state, note) / top : undefined,
    };
  });
  return { notes: notes.slice(from, to), played: played - from };
}

/** A tune is written out only once it has been played back, so the stave gives nothing away. */
export function passageShown({
  echo,
  earlier,
  options,
  isConcert,
}: CopyState): Passage | undefined {
  if (!echo.isCopied || isConcert) return undefined;
  if (options.song) {
    const song = songOf(options.song);
    return passageOf(song, firstOccurrences(song)[options.known + earlier.length] ?? []);
  }
  // A tune of the cat's own ends on a note of one beat.
  const sixteenth = (echo.seconds.at(-1) ?? 1) / 4;
  let next = 0;
  const notes = echo.bars.map((bar, note) => {
    const [at, length] = [next, Math.round((echo.seconds[note] ?? 0) / sixteenth)];
    next += length;
    return { pitch: BAR_PITCHES[bar] ?? 0, at, length };
  });
  return { notes };
}

export function moodOf(state: CopyState): Mood {
  const { phase, sounding, echo, waitMs } = state;
  if (phase === 'touring') return 'playing';
  if (placeShown(state) !== undefined) return 'pleased';
  if (phase === 'answered') return echo.isCopied ? 'pleased' : waitMs > 0 ? 'puzzled' : 'waiting';
  if (phase === 'playing' || sounding !== null)
    return lightsOf(state) === 'all' ? 'playing' : 'hiding';
  return phase === 'asking' ? 'listening' : 'waiting';
}

/** The hand taps only a bar that has been lit. Otherwise it offers them all. */
export function hint(state: CopyState): Hint | undefined {
  const { phase, sounding, earlier, options } = state;
  if (phase !== 'asking' || sounding !== null) return undefined;
  const bars = { element: 'xylophone-bars', selector: 'button' };
  const place = placeToPlay(state);
  if (place === undefined) return { ...bars, kind: 'point' };
  const isTutorial = earlier.length === 0 && options.step === 'two-notes-lit';
  return { ...bars, kind: 'demonstrate', places: [place], isTutorial };
}
