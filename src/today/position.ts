// From the lesson as it was read to what the screen shows: its trail, and its next round, loaded.
import type { GameState } from '../core/game-rules.ts';
import type { GameEntry } from '../core/game-view.ts';
import { playOf } from '../core/plays.ts';
import type { SavedGame } from '../core/records.ts';
import { GAMES } from '../games/registry.ts';
import { isAtPlace } from '../host/route-request.ts';
import type { GameSetup } from '../host/setup.ts';
import {
  assignmentAt,
  trailOf,
  type Assignment,
  type PlanSource,
  type Stop,
} from '../learning/lesson.ts';
import type { Microphone } from '../platform/audio/microphone-service.ts';
import type { SoundPlayer } from '../platform/audio/service.ts';
import type { Services } from '../platform/services.ts';
import type { ChildRecords } from '../platform/storage/service.ts';
import { SINGING, slotOf, type LessonReading } from './read-lesson.ts';

export interface LessonSetup extends Pick<Services, 'loadMicrophone'> {
  readonly player: SoundPlayer;
  readonly records: ChildRecords;
  /** Today's own, unless given. */
  readonly source?: PlanSource;
}

export interface Position {
  readonly lesson: LessonReading;
  readonly stops: readonly Stop[];
  /** Missing when none is left, or none may be played. */
  readonly round: GameSetup | undefined;
  /** Given if the round after this one will open it. */
  readonly nextMicrophone: Microphone | undefined;
}

export function entryOf(game: string): GameEntry {
  const entry = GAMES.find(({ id }) => id === game);
  if (!entry) throw new Error(`There is no game ${game}`);
  return entry;
}

/** A child who was not heard is not asked to sing again that day, unless there is no other game. */
function roundsFrom(
  lesson: LessonReading,
  place: number,
  skipped: readonly string[],
): Assignment[] {
  const unheard = lesson.played
    .filter(({ game, grade, stars }) => SINGING.includes(game) && !grade && stars <= 1)
    .map(({ game }) => game);
  const round =
    assignmentAt(lesson, place, [...skipped, ...unheard]) ?? assignmentAt(lesson, place, skipped);
  if (!round || !(round.purpose === 'treat' ? lesson.hasTime : lesson.isOpen)) return [];
  return [round, ...roundsFrom(lesson, place + 1, skipped)];
}

async function load(
  { player, records, loadMicrophone }: LessonSetup,
  lesson: LessonReading,
  { game: id, ...round }: Assignment,
): Promise<GameSetup> {
  const entry = entryOf(id);
  const { marks, learner } = lesson.pupil;
  const [game, microphone] = await Promise.all([
    entry.load(),
    entry.needsMicrophone ? loadMicrophone() : undefined,
  ]);
  const isNew = marks[id]?.every(({ outcome }) => outcome === 'abandoned') ?? true;
  const given = { ...round, slot: slotOf(lesson), learner, isNew };
  return { entry, game, player, microphone, records, lesson: given };
}

/** A round that will not go on is logged as it stands, so that its answers count. */
async function logLeftover(records: ChildRecords, saved: SavedGame<GameState>): Promise<void> {
  const play = playOf((await entryOf(saved.game).load()).rules, saved);
  if (play) await records.logPlay(play);
}

/** `skipped` are the games that the child has passed over. */
export async function positionAt(
  setup: LessonSetup,
  lesson: LessonReading,
  place: number,
  skipped: readonly string[],
): Promise<Position> {
  const ahead = roundsFrom(lesson, place, skipped);
  const saved = await setup.records.savedGame(slotOf(lesson));
  if (saved) {
    const { game, state } = saved;
    const mayRun = lesson.pupil.courses.has(game) && !skipped.includes(game);
    if (mayRun && ahead[0] && isAtPlace(saved, ahead[0].tag))
      ahead[0] = { ...ahead[0], game, options: state.options };
    else await logLeftover(setup.records, saved);
  }
  const [sings, singsNext] = ahead.map(({ game }) => SINGING.includes(game));
  const [round, nextMicrophone] = await Promise.all([
    ahead[0] && load(setup, lesson, ahead[0]),
    singsNext && !sings ? setup.loadMicrophone() : undefined,
  ]);
  return { lesson, stops: trailOf(lesson, ahead), round, nextMicrophone };
}
