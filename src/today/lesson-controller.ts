import type { ReactiveController, ReactiveControllerHost } from 'lit';
import type { Family } from '../platform/storage/family.ts';
import { FANFARE, FANFARE_VOICES } from '../music/fanfare.ts';
import type { GameState } from '../core/game-rules.ts';
import type { GameEntry } from '../core/game-view.ts';
import { playOf } from '../core/plays.ts';
import type { SavedGame } from '../core/records.ts';
import type { SoundPlayer } from '../platform/audio/service.ts';
import type { ChildRecords } from '../platform/storage/service.ts';
import { assignmentAt, type Assignment } from '../learning/lesson.ts';
import { GAMES } from '../games/registry.ts';
import type { GameSetup } from '../host/setup.ts';
import { isAtPlace } from '../host/route-request.ts';
import { SoundLoader } from '../host/sound-loader.ts';
import { newSeed } from '../platform/ids.ts';
import type { Services } from '../platform/services.ts';
import { openLesson, readLesson, type LessonReading } from './read-lesson.ts';

const SLOT = 'today';
/** Long enough to see the child's animal hop to the next picture. */
const TRAVEL_MS = 1600;

export interface LessonSetup extends Pick<Services, 'loadMicrophone'> {
  readonly player: SoundPlayer;
  readonly records: ChildRecords;
}

/** The lesson as it was last read, and the round that comes next, unless none is left. */
export interface Position {
  readonly lesson: LessonReading;
  readonly place: number;
  readonly round: GameSetup | undefined;
}

function entryOf(game: string): GameEntry {
  const entry = GAMES.find(({ id }) => id === game);
  if (!entry) throw new Error(`There is no game ${game}`);
  return entry;
}

/** Leads a child from round to round of the day's lesson. */
export class LessonController implements ReactiveController {
  /** `celebrating` follows the last round. A lesson that was finished earlier is only `waiting`. */
  phase: 'waiting' | 'playing' | 'travelling' | 'celebrating' = 'waiting';
  /** Missing until the first read. */
  position?: Position;
  failure?: { readonly error: unknown; readonly retry: () => void };
  readonly sounds: SoundLoader;

  /** The games that were passed over, because the microphone failed or nobody wants to sing. */
  private readonly cannotRun: string[] = [];
  /** Counts reads, so that a late answer is dropped. */
  private reads = 0;
  private timer?: ReturnType<typeof setTimeout>;

  constructor(
    private readonly host: ReactiveControllerHost,
    private readonly setup: LessonSetup,
    private readonly family: () => Family,
  ) {
    this.sounds = new SoundLoader(host, setup.player, () => undefined);
    host.addController(this);
  }

  hostConnected(): void {
    this.read(() => openLesson(this.setup.records, this.family()));
  }

  hostDisconnected(): void {
    this.reads++;
    clearTimeout(this.timer);
  }

  /** The day or the settings may have changed. A lesson that is under way keeps its own day. */
  refresh(): void {
    if (this.phase === 'playing' || this.phase === 'travelling') return;
    this.read(() => readLesson(this.setup.records, this.family()));
  }

  start(): void {
    this.reads++;
    this.setup.player.wake();
    this.show('playing');
  }

  /** Goes on from the round on screen. One that was skipped has a stand-in at the same place. */
  goOn(wasSkipped: boolean): void {
    if (!this.position?.round || this.phase !== 'playing') return;
    const { lesson, place, round } = this.position;
    if (wasSkipped) this.cannotRun.push(round.entry.id);
    this.setup.player.wake();
    this.show('travelling');
    this.read(
      () => readLesson(this.setup.records, this.family(), lesson.plan.day),
      // A toy that was never touched logs nothing.
      wasSkipped ? place : place + 1,
    );
  }

  private show(phase: LessonController['phase']): void {
    this.phase = phase;
    this.host.requestUpdate();
  }

  private read(reading: () => Promise<LessonReading>, earliest = 0): void {
    const read = ++this.reads;
    this.locate(reading, earliest).then(
      (position) => read === this.reads && this.arrive(position),
      (error: unknown) => {
        if (read !== this.reads) return;
        this.failure = { error, retry: () => this.read(reading, earliest) };
        this.host.requestUpdate();
      },
    );
  }

  private async locate(reading: () => Promise<LessonReading>, earliest: number): Promise<Position> {
    const { records } = this.setup;
    const [first, saved] = await Promise.all([reading(), records.savedGame(SLOT)]);
    const canResume =
      !!saved &&
      !!first.next &&
      isAtPlace(saved, first.next.tag) &&
      first.pupil.courses.has(saved.game) &&
      !this.cannotRun.includes(saved.game);
    const wasLogged = !!saved && !canResume && (await this.logLeftover(saved));
    const lesson = wasLogged ? await readLesson(records, this.family(), first.plan.day) : first;

    const shown = this.position?.lesson.plan.day === lesson.plan.day ? this.position.place : 0;
    const place = Math.max(lesson.place, earliest, lesson.isFinished ? shown : 0);
    const isAsRead = place === lesson.place && this.cannotRun.length === 0;
    let next = isAsRead ? lesson.next : assignmentAt(lesson, place, this.cannotRun);
    if (next && canResume) next = { ...next, game: saved.game, options: saved.state.options };
    return { lesson, place, round: next && (await this.load(next, lesson)) };
  }

  /** A round that was left on another day is logged as it stands, so that its time still counts. */
  private async logLeftover(saved: SavedGame<GameState>): Promise<boolean> {
    const play = playOf((await entryOf(saved.game).load()).rules, saved);
    if (play) await this.setup.records.logPlay(play);
    return !!play;
  }

  private async load(
    { game: id, options, tag, purpose }: Assignment,
    { pupil }: LessonReading,
  ): Promise<GameSetup> {
    const { player, records, loadMicrophone } = this.setup;
    const entry = entryOf(id);
    const [game, microphone] = await Promise.all([
      entry.load(),
      entry.needsMicrophone ? loadMicrophone() : undefined,
    ]);
    const isNew = pupil.marks[id]?.every(({ outcome }) => outcome === 'abandoned') ?? true;
    const lesson = {
      options,
      seed: newSeed(),
      slot: SLOT,
      tag,
      purpose,
      learner: pupil.learner,
      isNew,
    };
    return { entry, game, player, microphone, records, lesson };
  }

  private arrive(position: Position): void {
    const { round, lesson } = position;
    const { player } = this.setup;
    this.position = position;
    this.failure = undefined;
    const voices = round?.lesson ? round.game.rules.voices(round.lesson.options) : [];
    const loading = this.sounds.load([...voices, ...FANFARE_VOICES]);
    if (this.phase !== 'travelling') {
      this.show(round ? 'waiting' : this.phase);
      return;
    }
    if (round) {
      this.timer = setTimeout(() => this.show('playing'), TRAVEL_MS);
      this.show('travelling');
      return;
    }
    this.show(lesson.isFinished ? 'celebrating' : 'waiting');
    const read = this.reads;
    if (lesson.isFinished && 'phrase' in FANFARE) {
      const { phrase } = FANFARE;
      void loading.then(() => read === this.reads && player.playPhrase(phrase));
    }
  }
}
