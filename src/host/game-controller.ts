import type { ReactiveController, ReactiveControllerHost } from 'lit';
import type { Family } from '../platform/storage/family.ts';
import type { GameState, RouteOptions, Rules } from '../core/game-rules.ts';
import { playOf } from '../core/plays.ts';
import {
  NEW_LEARNER,
  type Learner,
  type Options,
  type SavedGame,
  type Tune,
} from '../core/records.ts';
import { localDay } from '../platform/clock.ts';
import { emit, signal } from '../ui/events.ts';
import { newSeed } from '../platform/ids.ts';
import { DailyLimit } from './daily-limit.ts';
import type { GameSetup } from './game-host.ts';
import { GameRecords, resultOf, withPlay, type Snapshot } from './game-records.ts';
import { allows, isAtPlace, readRequest, type RouteRequest } from './route-request.ts';
import { Session } from './session.ts';
import { SoundLoader } from './sound-loader.ts';
import type { Status } from './status.ts';
import { ToyTime } from './toy-time.ts';

/** Leads a game from status to status: start screen, play, pauses, restarts and result. */
export class GameController implements ReactiveController {
  status: Status = { name: 'loading' };
  /** The records as this screen read them. Missing only until the first read. */
  snapshot!: Snapshot;
  readonly sounds: SoundLoader;
  readonly records: GameRecords;

  private readonly rules: Rules;
  private readonly limit: DailyLimit;
  /** Only for a toy. */
  private readonly toyTime?: ToyTime;
  private route: RouteOptions;
  private request?: RouteRequest;
  /** Counts changes of status and reads, so that a late answer is dropped. */
  private changes = 0;
  private stopListening?: () => void;

  constructor(
    private readonly host: ReactiveControllerHost & Element,
    private readonly setup: GameSetup,
    private family: Family,
  ) {
    const { entry, game, player, records, route = {}, lesson } = setup;
    this.rules = game.rules;
    this.route = route;
    this.limit = new DailyLimit(records, () => this.family);
    this.sounds = new SoundLoader(host, player, this.pause);
    this.records = new GameRecords(records, game.rules, {
      childId: family.current.id,
      game: entry.id,
      slot: lesson?.slot ?? entry.id,
      ...(lesson && { lesson: lesson.tag }),
    });
    const onUsedUp = (): void => this.show({ name: 'time-used-up' });
    if (game.rules.isToy) this.toyTime = new ToyTime(setup, this.records, this.limit, onUsedUp);
    host.addController(this);
  }

  hostConnected(): void {
    document.addEventListener('visibilitychange', this.followVisibility);
    addEventListener('pagehide', this.pause);
    const { microphone } = this.setup;
    this.stopListening = microphone?.subscribe(() => {
      if (microphone.failure) this.pause();
      this.host.requestUpdate();
    });
    this.open();
  }

  hostDisconnected(): void {
    document.removeEventListener('visibilitychange', this.followVisibility);
    removeEventListener('pagehide', this.pause);
    this.stopListening?.();
    this.show({ name: 'loading' });
    this.limit.gameOnScreen = null;
  }

  get session(): Session | undefined {
    return 'session' in this.status ? this.status.session : undefined;
  }

  /** The saved game that the start screen offers to continue. */
  get gameInHand(): SavedGame<GameState> | undefined {
    const { saved } = this.snapshot;
    return saved && this.rules.record(saved.state) ? saved : undefined;
  }

  /** A listening game is muted. */
  get lacksSound(): boolean {
    const options =
      'options' in this.status ? this.status.options : this.session?.game.state.options;
    return this.setup.player.muted && !!options && !!this.rules.needs(options).sound;
  }

  /** A parent may have given more time, or changed their mind about the microphone. */
  followFamily(family: Family): void {
    this.family = family;
    this.setup.player.muted = family.device.muted;
    const { name } = this.status;
    if (name === 'time-used-up' || name === 'needs-grown-up' || !this.hasConsent) this.open();
    else if (this.lacksSound) this.pause();
    else this.watchToy();
  }

  choose(options: Options): void {
    this.records.saveSettings(options);
    this.showStartScreen(options);
  }

  /** A link has already said that another game is wanted, so only a child's own Play asks first. */
  play(options: Options): void {
    const { request } = this;
    this.setup.player.wake();
    if (this.status.name === 'choosing' && this.gameInHand && !request)
      this.show({ name: 'asking-to-replace', options });
    else this.begin(options, this.snapshot.saved, request?.seed);
  }

  restart(session: Session): void {
    this.setup.player.wake();
    if (session.hasMoved && this.status.name !== 'asking-to-restart') {
      this.show({ name: 'asking-to-restart', session });
    } else {
      session.pause();
      this.begin(session.game.state.options, session.game);
    }
  }

  playAgain({ game }: Session): void {
    const { plays, learner } = this.snapshot;
    this.setup.player.wake();
    this.begin(this.rules.nextOptions(plays, game.state.options, learner));
  }

  changeGame(): void {
    this.leaveRoute();
    this.readSnapshot(() => this.ifTimeIsLeft(() => this.showStartScreen()));
  }

  readonly pause = (): void => {
    const { status } = this;
    this.session?.pause();
    if (status.name !== 'playing' && status.name !== 'opening-microphone') return;
    if (status.session.isDecided) this.showResult(status.session);
    else this.show({ name: 'paused', session: status.session });
  };

  /** Takes back a question, and leaves the game in hand as it was. */
  dismissQuestion(): void {
    const { status } = this;
    if (status.name === 'asking-to-replace') this.show({ ...status, name: 'choosing' });
    if (status.name === 'asking-to-restart') this.show({ ...status, name: 'paused' });
  }

  /** Goes on with the game as it is stored, since another tab may have played it further. */
  continue(): void {
    const { session } = this;
    const id = (session?.game ?? this.gameInHand)?.id;
    this.setup.player.wake();
    if (session && this.rules.isToy) {
      this.ifTimeIsLeft(() => this.resume(session));
      return;
    }
    // Failing storage must not end a game that is on screen. A stale copy is still never written.
    const stored = (): Promise<SavedGame<GameState> | undefined> =>
      session ? this.records.savedGame().catch(() => session.game) : this.records.savedGame();
    this.read(stored, (saved) => {
      if (!saved || saved.id !== id) {
        this.open();
        return;
      }
      const goOn = (): void =>
        this.whenSoundsAreIn(saved.state.options, () => this.resume(this.sessionOf(saved)));
      if (session) goOn();
      else this.ifTimeIsLeft(goOn);
    });
  }

  saveTune(tune: Tune): void {
    void this.setup.records.saveTune(tune);
    const others = this.snapshot.tunes.filter(({ id }) => id !== tune.id);
    this.snapshot = { ...this.snapshot, tunes: tune.isDeleted ? others : [...others, tune] };
    this.host.requestUpdate();
  }

  private get hasConsent(): boolean {
    const { current, device } = this.family;
    return !this.setup.entry.needsMicrophone || device.microphoneFor.includes(current.id);
  }

  /** Every change of status passes here, so nothing runs or listens behind another screen. */
  private show(status: Status): void {
    const { session } = this;
    this.status = status;
    this.changes++;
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

  /** Goes on once something has been read, unless the child has moved on meanwhile. */
  private read<T>(reading: () => Promise<T>, then: (value: T) => void): void {
    const change = ++this.changes;
    const retry = (): void => this.read(reading, then);
    reading().then(
      (value) => change === this.changes && then(value),
      (error: unknown) =>
        change === this.changes && this.show({ name: 'read-failed', error, retry }),
    );
  }

  private readSnapshot(then: () => void, learner?: Learner): void {
    this.read(
      () =>
        learner ? this.records.shortSnapshot(learner) : this.records.snapshot(this.family.current),
      (snapshot) => {
        this.snapshot = snapshot;
        then();
      },
    );
  }

  private ifTimeIsLeft(then: () => void): void {
    if (!this.limit.isSet) {
      then();
      return;
    }
    this.read(
      () => this.limit.msLeft(),
      (ms) => (ms > 0 ? then() : this.show({ name: 'time-used-up' })),
    );
  }

  private whenSoundsAreIn(options: Options, then: () => void): void {
    const loading = this.sounds.load(this.rules.voices(options));
    if (this.sounds.isLoaded) {
      then();
      return;
    }
    this.show({ name: 'loading' });
    this.read(() => loading, then);
  }

  /** Shows the game in hand, paused, or else the way to a new one. */
  private open(): void {
    if (!this.hasConsent) {
      this.show({ name: 'needs-grown-up' });
      return;
    }
    const { lesson } = this.setup;
    this.readSnapshot(() => {
      const { saved, plays, learner } = this.snapshot;
      const request = (this.request = readRequest(this.rules, this.route, plays, learner));
      if (saved && (lesson ? isAtPlace(saved, lesson.tag) : allows(request, saved))) {
        if (saved.id === this.limit.gameOnScreen) this.showPaused(saved);
        else this.ifTimeIsLeft(() => this.showPaused(saved));
      } else if (lesson || this.rules.isToy) {
        this.begin(lesson?.options ?? this.firstOptions, saved, lesson?.seed ?? request?.seed);
      } else {
        this.ifTimeIsLeft(() => this.showStartScreen());
      }
    }, lesson?.learner);
  }

  private get firstOptions(): Options {
    const { plays, settings, learner } = this.snapshot;
    return this.request?.options ?? this.rules.nextOptions(plays, settings, learner);
  }

  private showStartScreen(options = this.firstOptions): void {
    void this.sounds.load(this.rules.voices(options));
    this.show({ name: 'choosing', options });
  }

  private showPaused(saved: SavedGame<GameState>): void {
    void this.sounds.load(this.rules.voices(saved.state.options));
    this.show({ name: 'paused', session: this.sessionOf(saved) });
  }

  private showResult(session: Session): void {
    const play = playOf(this.rules, session.game);
    if (!play) return;
    this.read(
      () => this.records.snapshot(this.family.current).catch(() => withPlay(this.snapshot, play)),
      (snapshot) => {
        this.snapshot = snapshot;
        this.show({ name: 'over', session, result: resultOf(play, snapshot) });
      },
    );
  }

  private begin(options: Options, replaced?: SavedGame<GameState>, seed = newSeed()): void {
    this.setup.player.stop();
    this.ifTimeIsLeft(() =>
      this.whenSoundsAreIn(options, () => {
        if (replaced) this.records.log(replaced);
        // A link's seed deals the same game to every child.
        const learner = seed === this.request?.seed ? NEW_LEARNER : this.snapshot.learner;
        const game = this.records.deal({ options, seed, learner });
        const isAskedFor = this.request && allows(this.request, game);
        const purpose = this.setup.lesson?.purpose ?? (isAskedFor ? 'link' : 'free');
        this.resume(this.sessionOf({ ...game, purpose }));
      }),
    );
  }

  private resume(session: Session): void {
    const { microphone, player } = this.setup;
    const needs = this.rules.needs(session.game.state.options);
    const run = (): void => {
      this.show({ name: 'playing', session });
      session.resume();
    };
    const isHeld = document.hidden || (needs.sound && player.muted);
    if (!isHeld && !(needs.microphone && microphone)) {
      run();
      return;
    }
    // Continue reads the game from storage, so it must be there even if it never gets to run.
    this.save(session);
    if (isHeld || !microphone) {
      this.show({ name: 'paused', session });
      return;
    }
    this.show({ name: 'opening-microphone', session });
    this.read(
      () => microphone.open(),
      () => (microphone.state === 'open' ? run() : this.pause()),
    );
  }

  private sessionOf(game: SavedGame<GameState>): Session {
    const { player, microphone } = this.setup;
    const session: Session = new Session(this.rules, game, {
      player,
      microphone,
      onSave: () => (this.toyTime ? this.toyTime.logIfDue(session) : this.save(session)),
      onDecided: () => {
        const play = this.records.log(session.game);
        microphone?.close();
        if (play) emit(this.host, 'finish', play);
      },
      onChange: () => {
        if (this.status.name === 'playing' && session.isDecided && !session.waitsOnTime)
          this.showResult(session);
        this.host.requestUpdate();
      },
    });
    return session;
  }

  private save(session: Session): void {
    if (this.rules.isToy) return;
    // The address must not ask for another game, or a reload would not resume this one.
    if (this.host.isConnected && !allows(this.request, session.game)) this.leaveRoute();
    void this.records.save(session.game).then((answer) => {
      if (answer !== 'stale' || this.session !== session || session.isDecided) return;
      this.show({ name: 'loading' });
      this.open();
    });
  }

  private leaveRoute(): void {
    this.route = {};
    this.request = undefined;
    signal(this.host, 'leave-route');
  }

  private watchToy(): void {
    this.toyTime?.watchLimit(this.status.name === 'playing' ? this.session : undefined);
  }

  private readonly followVisibility = (): void => {
    const { status } = this;
    if (document.hidden) {
      this.pause();
      return;
    }
    if (status.name === 'choosing' || status.name === 'asking-to-replace')
      this.readSnapshot(() => this.ifTimeIsLeft(() => this.showStartScreen(status.options)));
    else if (this.rules.isToy && status.name === 'paused' && status.session.game.day === localDay())
      this.ifTimeIsLeft(() => this.resume(status.session));
    else if (['paused', 'asking-to-restart', 'time-used-up', 'read-failed'].includes(status.name))
      this.open();
  };
}
