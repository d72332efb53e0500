import type { GameState } from '../../core/game-rules.ts';
import { markOf, marksByGame } from '../../core/marks.ts';
import type { Options, Play, SavedGame, Tune } from '../../core/records.ts';
import { msOn, summaryOf } from '../../core/summary.ts';
import type { ChildRecords } from './service.ts';

const done = (_change: unknown): Promise<void> => Promise.resolve();

/** Enough for lessons and ladders to work, held in memory alone. */
function unstoredRecords(): ChildRecords {
  const plays = new Map<string, Play>();
  const settings = new Map<string, Options>();
  const slots = new Map<string, SavedGame<GameState>>();
  const tunes = new Map<string, Tune>();
  const log = (): Play[] => [...plays.values()];
  const playsOf = (game: string): Promise<Play[]> =>
    Promise.resolve(log().filter((play) => play.game === game));
  return {
    plays: playsOf,
    history: playsOf,
    logPlay(play) {
      for (const [slot, { id }] of slots) if (id === play.id && !play.isInHand) slots.delete(slot);
      return done(plays.set(play.id, { ...play, stamp: Date.now() }));
    },
    summary: () => Promise.resolve(summaryOf(log())),
    marks: () => Promise.resolve(marksByGame(log().map(markOf))),
    msPlayedOn: (day) => Promise.resolve(msOn(summaryOf(log()), day)),
    settings: (game) => Promise.resolve(settings.get(game)),
    saveSettings: (game, options) => done(settings.set(game, options)),
    savedGame: (slot) => Promise.resolve(slots.get(slot)),
    saveGame(saved) {
      const logged = plays.get(saved.id);
      if (!logged || logged.isInHand) slots.set(saved.slot, saved as SavedGame<GameState>);
      return Promise.resolve('saved');
    },
    setGameAside: (slot) => done(slots.delete(slot)),
    tunes: () => Promise.resolve([...tunes.values()].filter(({ isDeleted }) => !isDeleted)),
    saveTune: (tune) => done(tunes.set(tune.id, tune)),
  };
}

let latest: { id: string; records: ChildRecords } | undefined;

/** Each guest starts afresh. */
export function guestRecords(id: string): ChildRecords {
  if (latest?.id !== id) latest = { id, records: unstoredRecords() };
  return latest.records;
}
