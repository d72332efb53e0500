import type { ReactiveController, ReactiveControllerHost } from 'lit';
import type { GameState } from '../../core/game-rules.ts';
import { newGame, playOf } from '../../core/plays.ts';
import { NEW_LEARNER, type Options, type SavedGame } from '../../core/records.ts';
import { momentNow } from '../../ui/days.ts';
import { newId, newSeed } from '../ids.ts';
import { replaceRoute } from '../../ui/navigation.ts';
import type { Result } from './child-record.ts';
import { allows, readRequest, type RouteRequest } from './route-request.ts';
import { Session } from './session.ts';
import { SoundCheck } from './sound-check.ts';
import type { Stage } from './stage.ts';

/** Leads from a game's start screen through play, pauses and restarts to its result. */
export class Flow implements ReactiveController {
  /** What the start screen shows, or nothing while the session is on screen. */
  choosing?: Options;
  session?: Session;
  result?: Result;
  /** The child's time for today is used up. */
  isResting = false;
  readonly sounds: SoundCheck;

  private request?: RouteRequest;

  constructor(
    private readonly host: ReactiveControllerHost & Element,
    private readonly stage: Stage,
  ) {
    const { game, player, record, route } = stage;
    const { savedGame, plays } = record;
    host.addController(this);
    this.sounds = new SoundCheck(host, player, this.pause);
    this.request = readRequest(game.rules, route, plays);
    this.session = savedGame && this.sessionOf(savedGame);
    if (savedGame && allows(this.request, savedGame)) {
      void this.sounds.need(game.rules.voices(savedGame.state.options));
    } else {
      this.showStartScreen(this.request?.options);
    }
  }

  hostConnected(): void {
    document.addEventListener('visibilitychange', this.pauseIfHidden);
    addEventListener('pagehide', this.pause);
  }

  hostDisconnected(): void {
    document.removeEventListener('visibilitychange', this.pauseIfHidden);
    removeEventListener('pagehide', this.pause);
    this.pause();
  }

  /** A listening game is muted. */
  get lacksSound(): boolean {
    const { game, player } = this.stage;
    const options = this.choosing ?? this.session?.game.state.options;
    return player.muted && !!options && !!game.rules.needs(options).sound;
  }

  setMuted(muted: boolean): void {
    this.stage.player.muted = muted;
    if (this.lacksSound) this.pause();
  }

  readonly pause = (): void => this.session?.pause();

  resume(): void {
    this.stage.player.wake();
    this.session?.resume();
  }

  choose(options: Options): void {
    this.stage.record.saveSettings(options);
    this.showStartScreen(options);
  }

  /** From the start screen. Only this game gets the route's seed. */
  play(options: Options): void {
    this.begin(options, this.request?.seed);
  }

  restart(): void {
    if (this.session) this.begin(this.session.game.state.options);
  }

  async playAgain(): Promise<void> {
    const { game, player, record } = this.stage;
    const finished = this.session;
    const options = game.rules.nextOptions(record.plays, finished?.game.state.options, NEW_LEARNER);
    player.wake();
    await this.sounds.need(game.rules.voices(options));
    if (this.session !== finished || !this.host.isConnected) return;
    if (this.sounds.isLoaded) this.begin(options);
    else this.showStartScreen(options);
  }

  changeGame(): void {
    this.dropRequest();
    this.showStartScreen();
  }

  private readonly pauseIfHidden = (): void => {
    if (document.hidden) this.pause();
  };

  private sessionOf(saved: SavedGame<GameState>): Session {
    const { game, player, record } = this.stage;
    return new Session(game.rules, saved, {
      player,
      changed: () => this.host.requestUpdate(),
      finish: (play) => (this.result = record.log(play)),
      save: (current) => {
        record.saveGame(current);
        // The address must not ask for another game, or a reload would not resume this one.
        if (this.host.isConnected && !allows(this.request, current)) this.dropRequest();
      },
    });
  }

  private dropRequest(): void {
    this.request = undefined;
    replaceRoute(this.stage.entry.id);
  }

  /** Returns whether the child may go on to another game. The daily limit is asked nowhere else. */
  private leaveGame(): boolean {
    const { child, record } = this.stage;
    this.pause();
    this.isResting = record.minutesToday >= (child.dailyLimitMinutes ?? Infinity);
    this.host.requestUpdate();
    return !this.isResting;
  }

  private showStartScreen(options?: Options): void {
    if (!this.leaveGame()) return;
    const { game, record } = this.stage;
    this.choosing = options ?? game.rules.nextOptions(record.plays, record.settings, NEW_LEARNER);
    void this.sounds.need(game.rules.voices(this.choosing));
  }

  private begin(options: Options, seed = newSeed()): void {
    if (!this.leaveGame()) return;
    const { game, player, record } = this.stage;
    const abandoned = this.session?.isDecided === false && playOf(game.rules, this.session.game);
    if (abandoned) record.log(abandoned);
    player.stop();
    this.choosing = this.result = undefined;
    const { entry, child } = this.stage;
    const deal = { id: newId(), childId: child.id, game: entry.id, slot: entry.id, seed, options };
    this.session = this.sessionOf(
      newGame(game.rules, { ...deal, learner: NEW_LEARNER }, momentNow()),
    );
    if (!this.lacksSound) this.resume();
  }
}
