import type { ReactiveControllerHost } from 'lit';
import type { GameState } from '../core/game-rules.ts';
import { playOf } from '../core/plays.ts';
import type { SavedGame, Tune } from '../core/records.ts';
import { Guide } from '../platform/speech/guide.ts';
import type { Family } from '../platform/storage/family.ts';
import { signal } from '../ui/events.ts';
import { DailyLimit } from './daily-limit.ts';
import { GameRecords, resultOf, withPlay, type Snapshot } from './game-records.ts';
import { LatestRead } from './latest-read.ts';
import { Lines } from './lines.ts';
import { Session } from './session.ts';
import type { GameSetup } from './setup.ts';
import type { Status } from './status.ts';
import { ToyTime } from './toy-time.ts';

/** Holds the one status, and takes the game that it is given through play, pauses and saves to its result. */
export class GameRunner {
  status: Status = { name: 'loading' };
  /** The records as this screen read them. Missing only until the first read. */
  snapshot!: Snapshot;
  readonly records: GameRecords;
  readonly limit: DailyLimit;
  readonly reads = new LatestRead((failure) => this.show({ name: 'read-failed', ...failure }));

  private readonly guide: Guide;
  /** Only for a toy. */
  private readonly toyTime?: ToyTime;

  /** `onOvertaken` is called when another tab has played the game further. */
  constructor(
    private readonly host: ReactiveControllerHost & Element,
    private readonly setup: GameSetup,
    private readonly family: () => Family,
    private readonly onOvertaken: () => void,
  ) {
    this.guide = new Guide(host, family, () => this.session?.release());
    this.limit = new DailyLimit(setup.records, family);
    this.records = new GameRecords(setup, family().current.id);
    if (setup.game.rules.isToy)
      this.toyTime = new ToyTime(setup, this.records, this.limit, () => this.stopToy());
  }

  get session(): Session | undefined {
    return 'session' in this.status ? this.status.session : undefined;
  }

  /** The child has never played this game to its end. */
  get isNew(): boolean {
    const { lesson } = this.setup;
    return lesson?.isNew ?? this.snapshot.plays.every(({ outcome }) => outcome === 'abandoned');
  }

  /** Every change of status passes here, so nothing runs or listens behind another screen. */
  show(status: Status): void {
    const { session } = this;
    this.status = status;
    this.reads.drop();
    // The fanfare plays on behind the result.
    const goesOn =
      (status.name === 'playing' || status.name === 'over') && status.session === session;
    if (!goesOn) session?.pause();
    if (status.name !== 'playing' && status.name !== 'opening-microphone')
      this.setup.microphone?.close();
    if ('session' in status) this.limit.gameOnScreen = status.session.game.id;
    if (status.name === 'time-used-up') this.limit.gameOnScreen = null;
    this.watchToy();
    this.host.requestUpdate();
  }

  resume(session: Session): void {
    const { game, microphone, player } = this.setup;
    const needs = game.rules.needs(session.game.state.options);
    const run = (): void => {
      this.show({ name: 'playing', session });
      session.resume(this.isNew);
    };
    const isHeld = document.hidden || (needs.sound && player.muted);
    if (!isHeld && !(needs.microphone && microphone)) {
      run();
      return;
    }
    // Continue reads the game from storage, so it must be there even if it never gets to run.
    if (!this.toyTime) this.save(session);
    if (isHeld || !microphone) {
      this.show({ name: 'paused', session });
      return;
    }
    this.show({ name: 'opening-microphone', session });
    this.reads.start(
      () => microphone.open(),
      () => (microphone.state === 'open' ? run() : this.pause()),
    );
  }

  readonly pause = (): void => {
    const { status } = this;
    this.session?.pause();
    if (status.name !== 'playing' && status.name !== 'opening-microphone') return;
    if (status.session.isDecided) this.showResult(status.session);
    else this.show({ name: 'paused', session: status.session });
  };

  sessionOf(game: SavedGame<GameState>): Session {
    const { player, microphone } = this.setup;
    const session: Session = new Session(this.setup.game.rules, game, {
      player,
      microphone,
      guide: this.guide,
      lines: new Lines(this.setup.game.view),
      onSave: () => (this.toyTime ? this.toyTime.logIfDue(session) : this.save(session)),
      onTune: (melody) => this.saveTune(this.records.newTune(melody)),
      onDecided: () => {
        this.records.log(session.game);
        microphone?.close();
      },
      onChange: () => {
        if (this.status.name === 'playing' && session.isDecided && !session.waitsOnTime)
          this.showResult(session);
        this.host.requestUpdate();
      },
    });
    return session;
  }

  saveTune(tune: Tune): void {
    void this.setup.records.saveTune(tune);
    const others = this.snapshot.tunes.filter(({ id }) => id !== tune.id);
    this.snapshot = { ...this.snapshot, tunes: tune.isDeleted ? others : [...others, tune] };
    this.host.requestUpdate();
  }

  watchToy(): void {
    this.toyTime?.watchLimit(this.status.name === 'playing' ? this.session : undefined);
  }

  /** A lesson goes on to its happy end, and has no goodbye. */
  private stopToy(): void {
    if (this.setup.lesson) {
      this.pause();
      signal(this.host, 'next');
    } else this.show({ name: 'time-used-up' });
  }

  private save(session: Session): void {
    void this.records.save(session.game).then((answer) => {
      if (answer !== 'stale' || this.session !== session || session.isDecided) return;
      this.show({ name: 'loading' });
      this.onOvertaken();
    });
    if (!session.isRunning) this.records.logReached(session.game);
  }

  private showResult(session: Session): void {
    const play = playOf(this.setup.game.rules, session.game);
    if (!play) return;
    this.reads.start(
      () => this.records.snapshot(this.family().current).catch(() => withPlay(this.snapshot, play)),
      (snapshot) => {
        this.snapshot = snapshot;
        this.show({ name: 'over', session, result: resultOf(play, snapshot) });
      },
    );
  }
}
