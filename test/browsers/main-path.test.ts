import { writeFileSync } from 'node:fs';
import { expect } from '@playwright/test';
import { serve } from '../support/static-server.ts';
import { restoreBackup, saveBackup } from './support/backup.ts';
import { passGate, test } from './support/fixtures.ts';

/** Ends before the jingle that follows a match. */
const LISTEN_SECONDS = 0.3;
const HARD_NOTES = [60, 62, 64, 65, 67, 69];

const cardsNamed = (app, state) => app.all('button', new RegExp(`^Card \\d+, ${state}`));

/** Turns a card, and returns the note that came out of the speaker. */
async function listenTo({ app, speaker }, number) {
  const turn = () => app.press(new RegExp(`^Card ${number}, face down`));
  const pitch = await speaker.pitchAfter(turn, LISTEN_SECONDS);
  expect(pitch, `card ${number} is in tune`).toBeCloseTo(Math.round(pitch), 0.7);
  return Math.round(pitch);
}

test('a game is won by ear, reloaded offline and backed up', async ({
  app,
  site,
  speaker,
}, info) => {
  const cardsOfNote = new Map();

  await test.step('every card is heard', async () => {
    await app.goto(site.url);
    await app.resize({ width: 390, height: 844 });
    await app.find('[role=status]', /Ready to play offline/);
    await app.goto(`${site.url}#/pitch-pairs?level=hard&seed=7`);
    await app.press(/^Play$/);
    for (let number = 1; number <= 2 * HARD_NOTES.length; number++) {
      const note = await listenTo({ app, speaker }, number);
      cardsOfNote.set(note, [...(cardsOfNote.get(note) ?? []), number]);
    }
    expect([...cardsOfNote.keys()].sort()).toEqual(HARD_NOTES);
  });

  await test.step('a reload with the server gone resumes the game', async () => {
    await app.find('button', /^Card 12, (face down|matched)/);
    await site.stop();
    await app.reload();
    await app.find('dialog h2', /^Paused/);
    await app.press(/^Continue/);
  });

  await test.step('the notes are the same offline, and win the game', async () => {
    for (const [note, cards] of cardsOfNote) {
      const matched = await cardsNamed(app, 'matched');
      if (matched.some(({ name }) => name.startsWith(`Card ${cards[0]},`))) continue;
      for (const number of cards) expect(await listenTo({ app, speaker }, number)).toBe(note);
    }
    await app.find('dialog h2', /^You won/);
    await expect.poll(() => app.all('button', /^Play again/)).toMatchObject([{ isReady: true }]);
    writeFileSync(info.outputPath('won.png'), await app.screenshot());
  });

  await test.step('the parents see the game after another reload', async () => {
    await app.goto(`${site.url}#/parents`);
    await app.reload();
    await passGate(app);
    await app.find('*', /^Games played 1$/);
  });

  await test.step('a backup saved offline brings the game to an empty device', async () => {
    const file = info.outputPath('backup.json');
    await app.press(/^Backup$/, '[role=tab]');
    await saveBackup(app, file);

    // Another port is another origin, with storage of its own.
    const elsewhere = await serve({ folder: site.folder });
    await app.goto(`${elsewhere.url}#/parents`);
    await passGate(app);
    await app.find('*', /^Games played 0$/);
    await app.press(/^Backup$/, '[role=tab]');
    await restoreBackup(app, file);
    await app.press(/^Progress$/, '[role=tab]');
    await app.find('*', /^Games played 1$/);
    await elsewhere.stop();
  });
});
