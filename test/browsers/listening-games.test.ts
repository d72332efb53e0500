import { writeFileSync } from 'node:fs';
import { setTimeout } from 'node:timers/promises';
import { expect } from '@playwright/test';
import { store, stored } from '../e2e/support/app.ts';
import { sing, standInForMicrophone } from '../e2e/support/singing.ts';
import { measureOnsets } from '../support/measure-audio.ts';
import { hearClue } from '../support/tune-ear.ts';
import { test } from './support/fixtures.ts';
import { RATE } from './support/speaker.ts';

const PENTATONIC = [72, 74, 76, 79, 81];

test('each listening game is played to its end by ear, offline', async ({
  app,
  site,
  speaker,
}, info) => {
  test.slow();
  const press = (name) => app.press(new RegExp(`^${name}$`));
  const isOver = async () => (await app.all('dialog h2')).length > 0;

  /** Answers each question from what came out of the speaker, until the result shows. */
  async function play(route, input, answer, listen = speaker.notesHeard) {
    await app.goto(`${site.url}#/${route}`);
    await speaker.notesHeard();
    await press('Play');
    const isAsking = async () => (await app.all('button:enabled', input)).length > 0;
    for (;;) {
      await expect.poll(async () => (await isAsking()) || isOver(), { intervals: [80] }).toBe(true);
      if (await isOver()) break;
      await answer(await listen());
      await expect.poll(isAsking, { intervals: [30] }).toBe(false);
    }
    writeFileSync(info.outputPath(`${route.split('?')[0]}.png`), await app.screenshot());
  }

  await app.goto(site.url);
  await app.resize({ width: 390, height: 844 });
  await app.find('[role=status]', /Ready to play offline/);
  await site.stop();
  await store(app, 'device', [[(await stored(app, 'children'))[0].id]], 'microphoneFor');
  await app.reload();

  await test.step('Up or Down', async () => {
    await play('up-or-down?step=two-500&seed=7', /^Up$/, (notes) =>
      press(notes.at(-1) > notes.at(-2) ? 'Up' : 'Down'),
    );
    await app.find('dialog h2', /^You won/);
  });

  await test.step('Copycat', async () => {
    await play('copycat?step=start-on-do&seed=7', /^Bar 1$/, async (notes) => {
      for (const note of notes.slice(-3))
        await press(`Bar ${PENTATONIC.indexOf(Math.round(note)) + 1}`);
    });
    await app.find('dialog h2', /^You won/);
  });

  await test.step('Odd Note', async () => {
    await play('odd-note?seed=7', /^Bird 1$/, (notes) => {
      const [a, b, c] = notes.slice(-3);
      const others = [b - c, a - c, a - b].map(Math.abs);
      return press(`Bird ${others.indexOf(Math.min(...others)) + 1}`);
    });
    const { measure } = (await stored(app, 'plays')).find(({ game }) => game === 'odd-note');
    expect(measure.edge).toBeLessThan(25);
  });

  await test.step('Tune Detective', async () => {
    const answer = (samples) => press(hearClue('mood', samples, RATE) > 0 ? 'Major' : 'Minor');
    await play('tune-detective?step=mood-3&seed=7', /^Major$/, answer, speaker.heard);
    await app.find('dialog h2', /^You won/);
  });

  await test.step('Drum Along', async () => {
    async function echo(samples) {
      const strokes = measureOnsets(samples, RATE, { gapSeconds: 0.05, threshold: 0.02 });
      const start = Date.now() - 1000 * strokes[0];
      for (const at of strokes) {
        await setTimeout(Math.max(0, start + 1000 * at - Date.now()));
        await app.type('f');
      }
      // The echo and its cheer are no part of the next rhythm.
      await app.find('*', /^(Listen|Play again)$/);
      if (!(await isOver())) await speaker.heard();
    }
    await play('drum-along?mode=echo&seed=7', /^Hear again$/, echo, speaker.heard);
    await app.find('dialog h2', /^You won/);
  });

  await test.step('Xylophone', async () => {
    await app.goto(`${site.url}#/xylophone`);
    expect(await speaker.pitchAfter(() => press('Bar 5'), 0.2)).toBeCloseTo(79, 0.7);
  });

  await test.step('Sing Along', async () => {
    await app.evaluate(standInForMicrophone);
    await app.goto(`${site.url}#/sing-along?mode=match&seed=7`);
    await speaker.notesHeard();
    await press('Play');
    for (let matched = 1; matched <= 5; matched++) {
      await app.find('*', /^Your turn$/);
      await sing(app, (await speaker.notesHeard()).at(-1));
      await app.find('*', new RegExp(`^Notes matched ${matched}$`));
      await sing(app, null);
    }
    await app.find('dialog h2', /^You won/);
  });
});
