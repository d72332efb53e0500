// A device adds an unknown, steady delay, so only what no such delay can change is judged.
import { mean, total } from '../../../core/maths.ts';
import { HAIR } from '../../../music/songs/accompaniment.ts';
import { isInSilence, timeIn } from './phrases.ts';
import { gapsOf } from './pieces.ts';
import type { Piece, Result } from './state.ts';
import { EVERY_BEAT, type BeatTask } from './steps.ts';

/** From a child who runs ahead on a quick device, to one who lags on a wireless headset. */
const DELAYS = Array.from({ length: 58 }, (_, index) => -0.15 + index / 100);
/** The beats that a child may take to join in. */
const SETTLING_BEATS = 2;
/** Of taps on the beat's circle: 1 if all are at one point, and near 0 if they are anywhere. */
const LEAST_CLUSTERING = 0.5;
/** As shares of the places. */
const LEAST_FILLED = 0.6;
const MOST_SPARE_TAPS = 0.2;
const FEWEST_TAPS_MEASURED = 8;
/** Four errors stand for all of a song's, which are far from independent. */
const TYPICAL = [1 / 8, 3 / 8, 5 / 8, 7 / 8];

/** A gap may be off by this many seconds and this share, once the tempo is allowed for. */
const GAP_LEEWAY = { seconds: 0.1, share: 0.08 };
const MOST_TEMPO_CHANGE = 1.3;

interface Landing {
  readonly place: number;
  /** In beats. */
  readonly error: number;
}

/** The nearest place to each tap, without those from before the first or after the last. */
function landingsOf(taps: readonly number[], places: readonly number[], reach: number): Landing[] {
  const [first = 0, last = 0] = [places[0], places.at(-1)];
  let index = 0;
  return taps
    .filter((tap) => tap >= first - reach && tap <= last + reach)
    .map((tap) => {
      while ((places[index + 1] ?? Infinity) - tap < tap - (places[index] ?? 0)) index++;
      const place = places[index] ?? 0;
      return { place, error: Math.abs(tap - place) };
    });
}

export interface Keeping extends Result {
  /** The taps so far that were in time, if they cluster at all. */
  readonly inTime: number;
}

/** `taps` are in order, on the phrase's clock. */
export function judgeBeat(
  piece: Piece,
  task: BeatTask,
  taps: readonly number[],
  withinMs: number,
): Keeping {
  const { beatSeconds } = piece;
  const { pattern = EVERY_BEAT } = task;
  const places = piece.places.filter((place) => place >= SETTLING_BEATS);
  const reach = Math.min(1, ...gapsOf(places)) / 2;
  const start = timeIn(piece, task)(0);
  const { landings, fit } = DELAYS.map((delay) => {
    const inBeats = taps.map((tap) => (tap - delay - start) / beatSeconds);
    const landings = landingsOf(inBeats, places, reach);
    const fits = landings.map(({ error }) => Math.cos(Math.PI * Math.min(1, error / reach)));
    return { landings, fit: total(fits) };
  }).reduce((best, each) => (each.fit > best.fit ? each : best));

  const errors = landings.map(({ error }) => 1000 * error * beatSeconds).sort((a, b) => a - b);
  const errorAt = (share: number): number => errors[Math.floor(share * errors.length)] ?? Infinity;
  const filled = new Set(landings.map(({ place }) => place));
  const isTight =
    fit >= LEAST_CLUSTERING * landings.length &&
    landings.length - filled.size <= MOST_SPARE_TAPS * places.length;
  // No part of a pattern may be left out, and nor may the silence.
  const isWhole = [
    ...pattern.taps.map((tap) => places.filter((place) => place % pattern.beats === tap)),
    places.filter((place) => isInSilence(piece, task, place)),
  ].every((part) => part.filter((place) => filled.has(place)).length >= LEAST_FILLED * part.length);
  return {
    kept: isTight && isWhole && errorAt(0.5) <= withinMs,
    taps: taps.length,
    errorsMs:
      errors.length < FEWEST_TAPS_MEASURED
        ? []
        : TYPICAL.map((share) => Math.max(1, Math.round(errorAt(share)))),
    inTime: isTight ? filled.size : 0,
  };
}

/** An echo is its gaps in proportion to each other, at about the tempo that was played. */
export function judgeEcho({ places, beatSeconds }: Piece, taps: readonly number[]): Result {
  const asked = gapsOf(places).map((gap) => gap * beatSeconds);
  const played = gapsOf(taps);
  const stretch = mean(played) / mean(asked);
  const tempoChange = Math.max(stretch, 1 / stretch);
  // A rhythm with no quick notes has room for a young child's wobble.
  const leeway = Math.max(GAP_LEEWAY.seconds, Math.min(...asked) / 5);
  // Stretching brings chance gaps near too, so an echo at another tempo must be the more exact.
  const isNear = (gap: number, index: number): boolean =>
    Math.abs((played[index] ?? 0) / stretch - gap) <=
    (leeway + GAP_LEEWAY.share * gap) / tempoChange ** 2;
  // Long gaps must be plainly longer than short ones, or an even echo could lie near enough to both.
  const contrastOf = (gaps: readonly number[]): number => {
    const meanAt = (length: number): number =>
      mean(gaps.filter((_, index) => Math.abs((asked[index] ?? 0) - length) < HAIR));
    return meanAt(Math.max(...asked)) / meanAt(Math.min(...asked));
  };
  const kept =
    taps.length === places.length &&
    tempoChange <= MOST_TEMPO_CHANGE &&
    contrastOf(played) >= Math.sqrt(contrastOf(asked)) &&
    asked.every(isNear);
  return { kept, taps: taps.length, errorsMs: [] };
}

/** How long after its latest tap an echo may still go on, in seconds. */
export function patienceWith({ places, beatSeconds }: Piece, taps: number): number {
  const beats = taps < places.length ? Math.max(...gapsOf(places)) * MOST_TEMPO_CHANGE + 0.5 : 1.3;
  return beats * beatSeconds;
}
