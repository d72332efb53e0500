import type { ReactiveController, ReactiveControllerHost } from 'lit';
import type { GameState, RouteOptions, Rules } from '../core/game-rules.ts';
import { NEW_LEARNER, type Options, type Purpose, type SavedGame } from '../core/records.ts';
import { localDay } from '../platform/clock.ts';
import { newSeed } from '../platform/ids.ts';
import { allowMicrophone, hasMicrophone, type Family } from '../platform/storage/family.ts';
import { signal } from '../ui/events.ts';
import { GameRunner } from './game-runner.ts';
import { allows, isAtPlace, readRequest, type RouteRequest } from './route-request.ts';
import type { Session } from './session.ts';
import type { GameSetup } from './setup.ts';
import { SoundLoader } from './sound-loader.ts';

type Game = SavedGame<GameState>;

/** Decides which game comes on screen, if any: the one in hand, a link's, a lesson's or the child's choice. */
export class GameController implements ReactiveController {
  readonly runner: GameRunner;
  readonly sounds: SoundLoader;

  private readonly rules: Rules;
  private route: RouteOptions;
  private request?: RouteRequest;
  /** The browser refused the microphone here, which turned the parent's switch off. */
  private wasRefused = false;
  private stopListening?: () => void;

  constructor(
    private readonly host: ReactiveControllerHost & Element,
    private readonly setup: GameSetup,
    private family: Family,
  ) {
    this.rules = setup.game.rules;
    this.route = setup.route ?? {};
    this.runner = new GameRunner(host, setup, () => this.family, this.open);
    this.sounds = new SoundLoader(host, setup.player, this.runner.pause);
    host.addController(this);
  }

  hostConnected(): void {
    document.addEventListener('visibilitychange', this.followVisibility);
    addEventListener('pagehide', this.runner.pause);
    this.stopListening = this.setup.microphone?.subscribe(this.followMicrophone);
    this.open();
  }

  hostDisconnected(): void {
    document.removeEventListener('visibilitychange', this.followVisibility);
    removeEventListener('pagehide', this.runner.pause);
    this.stopListening?.();
    this.runner.show({ name: 'loading' });
    this.runner.limit.gameOnScreen = null;
  }

  /** The address must not ask for another game than the one on screen, or a reload would not resume it. */
  hostUpdate(): void {
    const { session } = this.runner;
    if (session && !allows(this.request, session.game)) this.leaveRoute();
  }

  /** The saved game that the start screen offers to continue. */
  get gameInHand(): Game | undefined {
    const { saved } = this.runner.snapshot;
    return saved && this.rules.record(saved.state) ? saved : undefined;
  }

  /** A listening game is muted. */
  get lacksSound(): boolean {
    const { status, session } = this.runner;
    const options = 'options' in status ? status.options : session?.game.state.options;
    return this.setup.player.muted && !!options && !!this.rules.needs(options).sound;
  }

  /** A new day may have begun, or a parent may have given more time or taken the microphone away. */
  followFamily(family: Family): void {
    this.family = family;
    this.setup.player.muted = family.device.muted;
    const { name } = this.runner.status;
    if (name === 'time-used-up' || name === 'needs-grown-up' || !this.hasConsent) this.open();
    else if (this.lacksSound) this.runner.pause();
    else this.runner.watchToy();
  }

  choose(options: Options): void {
    this.runner.records.saveSettings(options);
    this.showStartScreen(options);
  }

  play(options: Options): void {
    if (this.runner.status.name === 'choosing' && this.gameInHand) {
      this.runner.show({ name: 'asking-to-replace', options });
      return;
    }
    this.wake();
    this.begin(options, { replaced: this.runner.snapshot.saved, sharedSeed: this.request?.seed });
  }

  restart(session: Session): void {
    if (session.hasMoved && this.runner.status.name !== 'asking-to-restart') {
      this.runner.show({ name: 'asking-to-restart', session });
      return;
    }
    this.wake();
    session.pause();
    const { state, seed, isSeeded = seed === this.request?.seed, purpose } = session.game;
    this.begin(state.options, {
      replaced: session.game,
      sharedSeed: isSeeded ? seed : undefined,
      purpose,
    });
  }

  playAgain({ game }: Session): void {
    const { plays, learner } = this.runner.snapshot;
    this.wake();
    this.begin(this.rules.nextOptions(plays, game.state.options, learner), { purpose: 'free' });
  }

  changeGame(): void {
    this.leaveRoute();
    this.readSnapshot(() => this.ifTimeIsLeft(() => this.showStartScreen()));
  }

  /** Takes back a question, and leaves the game in hand as it was. */
  dismissQuestion(): void {
    const { status } = this.runner;
    if (status.name === 'asking-to-replace') this.runner.show({ ...status, name: 'choosing' });
    if (status.name === 'asking-to-restart') this.runner.show({ ...status, name: 'paused' });
  }

  /** Goes on with the game as it is stored, since another tab may have played it further. */
  continue(): void {
    const { session, records, reads } = this.runner;
    const id = (session?.game ?? this.gameInHand)?.id;
    this.wake();
    if (session && this.rules.isToy) {
      this.ifTimeIsLeft(() => this.runner.resume(session));
      return;
    }
    // Failing storage must not end a game that is on screen. A stale copy is still never written.
    const stored = (): Promise<Game | undefined> =>
      session ? records.savedGame().catch(() => session.game) : records.savedGame();
    reads.start(stored, (saved) => {
      if (!saved || saved.id !== id) {
        this.open();
        return;
      }
      const goOn = (): void => this.whenSoundsAreIn(saved.state.options, () => this.run(saved));
      if (session) goOn();
      else this.ifTimeIsLeft(goOn);
    });
  }

  /** iOS starts sound, and gives the microphone, only inside the tap that asks for it. */
  private wake(): void {
    this.setup.player.wake();
    this.setup.microphone?.ask();
  }

  private get hasConsent(): boolean {
    return !this.setup.entry.needsMicrophone || this.wasRefused || hasMicrophone(this.family);
  }

  /** Shows the game in hand, paused, or else the way to a new one. */
  private readonly open = (): void => {
    const { runner, setup } = this;
    const { lesson } = setup;
    if (!this.hasConsent) {
      runner.show({ name: 'needs-grown-up' });
      return;
    }
    this.readSnapshot(() => {
      const { saved, plays, learner } = runner.snapshot;
      const request = (this.request = readRequest(this.rules, this.route, plays, learner));
      if (saved && (lesson ? isAtPlace(saved, lesson.tag) : allows(request, saved))) {
        if (saved.id === runner.limit.gameOnScreen) this.showPaused(saved);
        else this.ifTimeIsLeft(() => this.showPaused(saved));
      } else if (lesson || this.rules.isToy) {
        this.begin(lesson?.options ?? this.firstOptions, { replaced: saved });
      } else {
        this.ifTimeIsLeft(() => this.showStartScreen());
      }
    });
  };

  private get firstOptions(): Options {
    const { plays, settings, learner } = this.runner.snapshot;
    return this.request?.options ?? this.rules.nextOptions(plays, settings, learner);
  }

  private showStartScreen(options = this.firstOptions): void {
    void this.sounds.load(this.rules.voices(options));
    this.runner.show({ name: 'choosing', options });
  }

  private showPaused(saved: Game): void {
    // The browser may have died before it could.
    this.runner.records.logReached(saved);
    void this.sounds.load(this.rules.voices(saved.state.options));
    this.runner.show({ name: 'paused', session: this.runner.sessionOf(saved) });
  }

  /** A `sharedSeed` comes from a link, and deals the same game to every child. */
  private begin(
    options: Options,
    how: { replaced?: Game; sharedSeed?: number; purpose?: Purpose },
  ): void {
    const { records } = this.runner;
    const { replaced, sharedSeed } = how;
    const isSeeded = sharedSeed !== undefined;
    this.setup.player.stop();
    this.ifTimeIsLeft(() =>
      this.whenSoundsAreIn(options, () => {
        if (replaced) records.log(replaced);
        const learner = isSeeded ? NEW_LEARNER : this.runner.snapshot.learner;
        const game = records.deal({ options, seed: sharedSeed ?? newSeed(), isSeeded, learner });
        const isAskedFor = this.request && allows(this.request, game);
        const purpose = this.setup.lesson?.purpose ?? how.purpose ?? (isAskedFor ? 'link' : 'free');
        this.run({ ...game, purpose });
      }),
    );
  }

  private run(game: Game): void {
    const { isNoisy } = this.family.device;
    this.runner.resume(this.runner.sessionOf(isNoisy ? { ...game, isNoisy } : game));
  }

  private leaveRoute(): void {
    this.route = {};
    this.request = undefined;
    signal(this.host, 'leave-route');
  }

  private readSnapshot(then: () => void): void {
    const { runner } = this;
    const { lesson } = this.setup;
    runner.reads.start(
      () =>
        lesson
          ? runner.records.shortSnapshot(lesson.learner)
          : runner.records.snapshot(this.family.current),
      (snapshot) => {
        runner.snapshot = snapshot;
        then();
      },
    );
  }

  private ifTimeIsLeft(then: () => void): void {
    const { runner } = this;
    if (this.setup.lesson || !runner.limit.isSet) then();
    else
      runner.reads.start(
        () => runner.limit.msLeft(),
        (ms) => (ms > 0 ? then() : runner.show({ name: 'time-used-up' })),
      );
  }

  private whenSoundsAreIn(options: Options, then: () => void): void {
    const loading = this.sounds.load(this.rules.voices(options));
    if (this.sounds.isLoaded) {
      then();
      return;
    }
    this.runner.show({ name: 'loading' });
    this.runner.reads.start(() => loading, then);
  }

  /** The parent's switch follows the browser's answer, so that Today plans no game that cannot run. */
  private readonly followMicrophone = (): void => {
    const { state, failure } = this.setup.microphone ?? {};
    if (this.wasRefused ? state === 'open' : failure === 'refused') {
      this.wasRefused = !this.wasRefused;
      allowMicrophone(this.family, this.family.current, !this.wasRefused);
    }
    if (failure) this.runner.pause();
    this.host.requestUpdate();
  };

  private readonly followVisibility = (): void => {
    const { status } = this.runner;
    if (document.hidden) this.runner.pause();
    else if (status.name === 'choosing' || status.name === 'asking-to-replace')
      this.readSnapshot(() => this.ifTimeIsLeft(() => this.showStartScreen(status.options)));
    else if (this.rules.isToy && status.name === 'paused' && status.session.game.day === localDay())
      this.ifTimeIsLeft(() => this.runner.resume(status.session));
    else if (['paused', 'asking-to-restart', 'time-used-up', 'read-failed'].includes(status.name))
      this.open();
  };
}
