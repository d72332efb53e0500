import * as v from 'valibot';
import type { GameState } from '../core/game-rules.ts';
import type { Options, SavedGame } from '../core/records.ts';
import type { Shelf, Shelves } from '../core/store.ts';
import { settingsSchemaOf } from './checks.ts';
import type { Database } from './database.ts';
import { onceEach, type Outbox } from './outbox.ts';
import { logPlay, readPlays, readStints } from './plays.ts';
import { readSavedGame, saveGame } from './saved-games.ts';
import { setAside } from './set-aside.ts';

const isOn =
  (shelf: Shelf) =>
  (record: { childId: string; game: string }): boolean =>
    record.childId === shelf.childId && record.game === shelf.game;

async function readSettings(
  database: Database,
  { childId, game, schemas }: Shelf,
): Promise<Options | undefined> {
  const record = await database.get('settings', [childId, game]);
  if (!record) return undefined;
  const checked = v.safeParse(settingsSchemaOf(schemas), record);
  if (checked.success) return checked.output.options;
  await setAside(database, 'settings', [childId, game], v.summarize(checked.issues));
  return undefined;
}

/** `beforeWriteFor` is told whose record is about to be written. */
export const createShelves = (
  outbox: Outbox,
  beforeWriteFor: (childId: string | undefined) => void,
): Shelves => ({
  settings: async (shelf) =>
    outbox.waiting('settings').find(isOn(shelf))?.options ??
    outbox.attempt((database) => readSettings(database, shelf), undefined),
  saveSettings({ childId, game }, options) {
    beforeWriteFor(childId);
    const settings = { childId, game, options, changedAt: Date.now() };
    return outbox.post('settings', `${childId} ${game}`, settings, (database) =>
      database.put('settings', settings),
    );
  },

  async savedGame(shelf) {
    const ended = outbox.waiting('play');
    const saved =
      (outbox.waiting('savedGame').find(isOn(shelf)) as SavedGame<GameState> | undefined) ??
      (await outbox.attempt((database) => readSavedGame(database, shelf), undefined));
    return ended.some(({ id }) => id === saved?.id) ? undefined : saved;
  },
  saveGame(shelf, saved, asPlay) {
    beforeWriteFor(shelf.childId);
    return outbox.post('savedGame', `${shelf.childId} ${shelf.game}`, saved, (database) =>
      saveGame(database, shelf, saved, asPlay),
    );
  },

  logPlay(play) {
    beforeWriteFor(play.players[0]);
    outbox.withdraw('savedGame', ({ id }) => id === play.id);
    return outbox.post('play', play.id, play, (database) => logPlay(database, play));
  },
  async plays(shelf) {
    const waiting = outbox
      .waiting('play')
      .filter(({ game, players }) => game === shelf.game && players.includes(shelf.childId));
    const stored = await outbox.attempt((database) => readPlays(database, shelf), []);
    return (waiting.length > 0 ? onceEach([...stored, ...waiting]) : stored).sort(
      (a, b) => a.startedAt - b.startedAt,
    );
  },
  async stintsOn(childId, day) {
    const waiting = [
      ...outbox.waiting('savedGame').filter((saved) => saved.childId === childId),
      ...outbox.waiting('play').filter(({ players }) => players.includes(childId)),
    ].filter((stint) => stint.day === day);
    const stored = await outbox.attempt((database) => readStints(database, childId, day), []);
    return onceEach([...stored, ...waiting]);
  },

  count: () =>
    outbox.attempt(
      async (database) => ({
        plays: await database.count('plays'),
        setAside: await database.count('setAside'),
      }),
      { plays: 0, setAside: 0 },
    ),
});
