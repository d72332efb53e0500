// What a route asks for, and what Play again leads to.
import { readOption, type RouteOptions } from '../../../core/game-rules.ts';
import type { Learner } from '../../../core/records.ts';
import { optionsOnLadder, plainStep, readStep } from '../../../listening/rules/ladder-game.ts';
import { SONG_IDS } from '../../../music/songs/songs.ts';
import { ladder, withExample } from './ladder.ts';
import { COUNTS, FREE, isFree, type CopyOptions } from './options.ts';
import { onSong, type History } from './progress.ts';
import { LIGHTS } from './steps.ts';

/** A song stays chosen, so that Play again goes on with it, or gives it to whoever has come to listen. */
export function nextOptions(
  plays: History,
  chosen: CopyOptions | undefined,
  learner: Learner,
): CopyOptions {
  if (chosen?.song) return onSong(chosen.song, plays);
  return chosen && isFree(chosen)
    ? withExample(chosen, plays)
    : optionsOnLadder(ladder, plays, learner);
}

export function readOptions(route: RouteOptions, plays: History, learner: Learner): CopyOptions {
  const song = SONG_IDS.find((id, index) => [id, String(index + 1)].includes(route.song ?? ''));
  // A link with a seed deals the same game to every child.
  const known = route.seed === undefined ? plays : [];
  if (song) return onSong(song, known);
  const step = readStep(ladder, route, plays, learner);
  if (step) return withExample(step, known);
  const choosesFreely =
    LIGHTS.some((lights) => lights === route.lights) ||
    COUNTS.some((count) => [route.bars, route.notes].includes(String(count)));
  if (!choosesFreely) return plainStep(ladder, 0);
  const free = {
    ...FREE,
    bars: readOption(route.bars, COUNTS, FREE.bars),
    notes: readOption(route.notes, COUNTS, FREE.notes),
    lights: readOption(route.lights, LIGHTS, FREE.lights),
  };
  return withExample(free, known);
}
