import { playOf } from '../core/plays.ts';
import { MINUTE_MS } from '../core/days.ts';
import type { DailyLimit } from './daily-limit.ts';
import type { GameRecords } from './game-records.ts';
import type { Session } from './session.ts';
import type { GameSetup } from './setup.ts';

/** A toy in use is logged this often, in case the browser dies without warning. */
const LOG_EVERY_MS = 15_000;
const SHORTEST_WAIT_MS = 1000;

/** A toy has no end of its own, so it is logged as it is played, and the daily limit stops it. */
export class ToyTime {
  private readonly loggedMs = new WeakMap<Session, number>();
  private timer?: ReturnType<typeof setTimeout>;

  constructor(
    private readonly setup: GameSetup,
    private readonly records: GameRecords,
    private readonly limit: DailyLimit,
    private readonly onUsedUp: () => void,
  ) {}

  /** A toy is one play however often it is logged: the longer copy replaces the shorter. */
  logIfDue(session: Session): void {
    const { game, isRunning } = session;
    if (isRunning && game.playedMs - (this.loggedMs.get(session) ?? 0) < LOG_EVERY_MS) return;
    this.loggedMs.set(session, game.playedMs);
    if (this.records.log(game) && !this.setup.lesson) this.records.saveSettings(game.state.options);
  }

  /** Looks again whenever the time could have run out. With no session, it stops looking. */
  watchLimit(session: Session | undefined, afterMs = 0): void {
    clearTimeout(this.timer);
    this.timer = undefined;
    if (!session || !this.limit.isSet) return;
    const look = async (): Promise<void> => {
      const ms = await this.msLeft(session);
      if (this.timer !== timer) return;
      if (ms > 0) this.watchLimit(session, Math.max(ms, SHORTEST_WAIT_MS));
      else this.onUsedUp();
    };
    const timer = (this.timer = setTimeout(() => void look(), afterMs));
  }

  private async msLeft(session: Session): Promise<number> {
    session.countTime();
    const play = playOf(this.setup.game.rules, session.game);
    if (play) await this.setup.records.logPlay(play);
    // A read that fails is no reason to stop a child, so it is tried again.
    return this.limit.msLeft().catch(() => MINUTE_MS);
  }
}
