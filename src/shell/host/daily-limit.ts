import { minutesAllowed, msWithBand, type Family } from '../../core/family.ts';
import type { ChildRecords } from '../../core/store.ts';
import { localDay, MINUTE_MS } from '../../ui/days.ts';

const ON_SCREEN = 'fanfare-game-on-screen';
const SHORTEST_WAIT_MS = 1000;

/** A child's time for today. Once it is used up, only the game on screen may be finished. */
export class DailyLimit {
  private timer?: ReturnType<typeof setTimeout>;

  constructor(
    private readonly records: ChildRecords,
    private readonly family: () => Family,
  ) {}

  get isSet(): boolean {
    return minutesAllowed(this.family(), localDay()) !== Infinity;
  }

  /** The id of this tab's game. It outlasts a reload, so that a slip does not end the game. */
  get gameOnScreen(): string | null {
    try {
      return sessionStorage.getItem(ON_SCREEN);
    } catch {
      return null;
    }
  }

  set gameOnScreen(id: string | null) {
    try {
      sessionStorage.setItem(ON_SCREEN, id ?? '');
    } catch {
      // A browser that refuses storage has no game to reload either.
    }
  }

  async msLeft(): Promise<number> {
    const today = localDay();
    const played = (await this.records.msPlayedOn(today)) + msWithBand(this.family(), today);
    return minutesAllowed(this.family(), today) * MINUTE_MS - played;
  }

  /** Looks again whenever the time could have run out. `logTime` brings the records up to date. */
  watch(logTime: () => Promise<void>, onUsedUp: () => void, afterMs = 0): void {
    this.stopWatching();
    if (!this.isSet) return;
    const look = async (): Promise<void> => {
      await logTime();
      // A read that fails is no reason to stop a child, so it is tried again.
      const ms = await this.msLeft().catch(() => MINUTE_MS);
      if (this.timer !== timer) return;
      if (ms > 0) this.watch(logTime, onUsedUp, Math.max(ms, SHORTEST_WAIT_MS));
      else onUsedUp();
    };
    const timer = (this.timer = setTimeout(() => void look(), afterMs));
  }

  stopWatching(): void {
    clearTimeout(this.timer);
    this.timer = undefined;
  }
}
