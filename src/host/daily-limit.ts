import {
  hasTurns,
  minutesAllowed,
  msLeftOfTurn,
  msWithBand,
  type Family,
} from '../platform/storage/family.ts';
import type { ChildRecords } from '../platform/storage/service.ts';
import { MINUTE_MS } from '../core/days.ts';
import { localDay } from '../platform/clock.ts';

const ON_SCREEN = 'fanfare-game-on-screen';

/** A child's time for today, or for their turn. Once it is used up, only the game on screen may be finished. */
export class DailyLimit {
  constructor(
    private readonly records: ChildRecords,
    private readonly family: () => Family,
  ) {}

  get isSet(): boolean {
    return hasTurns(this.family()) || minutesAllowed(this.family(), localDay()) !== Infinity;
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

  /** A read that fails is no reason to stop a child. */
  async hasTime(): Promise<boolean> {
    return !this.isSet || (await this.msLeft().catch(() => 1)) > 0;
  }

  async msLeft(): Promise<number> {
    const today = localDay();
    const played = (await this.records.msPlayedOn(today)) + msWithBand(this.family(), today);
    const left = minutesAllowed(this.family(), today) * MINUTE_MS - played;
    return Math.min(left, msLeftOfTurn(this.family()));
  }
}
