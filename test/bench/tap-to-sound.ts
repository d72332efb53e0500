import { button, startGame } from '../e2e/support/app.ts';
import { card } from '../e2e/support/cards.ts';
import { yourTurn } from '../e2e/support/drumming.ts';
import { audioTime, hear, lastPressTime, startRecording } from '../e2e/support/listening.ts';
import { rightPlace } from '../support/copycat-moves.ts';
import { measureOnset, measurePeak, median } from '../support/measure-audio.ts';
import { PHONE, repeat } from './figures.ts';
import type { Row } from './table.ts';
import { slowDown } from './waiting.ts';

const TAPS = Number(process.env.ROUNDS ?? 20);
const ALLOWANCE_MS = 3;

/** The least that a page can do: one decoded buffer, started on pointer down. */
async function bareWebAudio() {
  const audio = new AudioContext();
  const file = await fetch('notes/trumpet-60.mp3');
  const buffer = await audio.decodeAudioData(await file.arrayBuffer());
  const silence = buffer.getChannelData(0).findIndex((sample) => Math.abs(sample) > 0.01);
  addEventListener('pointerdown', () => {
    const source = new AudioBufferSourceNode(audio, { buffer });
    source.connect(audio.destination);
    source.start(0, silence / buffer.sampleRate, 0.25);
    void audio.resume();
  });
}

const CHOICES = 'picture-choices .toy';

const stateOf = (page, tag) => page.locator(tag).evaluate(({ state }) => state);

/** Each game's route, and the button to tap or key to press next. Sing Along is played by voice alone. */
const GAMES = {
  // Four different notes in turn, so that every tap turns a card and none matches.
  'Pitch Pairs': ['pitch-pairs?seed=7', (page, tap) => card(page, [1, 2, 4, 5][tap % 4])],
  'Picture Pairs': [
    'picture-pairs?level=easy&set=animals&clock=off&seed=7',
    (page, tap) => card(page, (tap % 4) + 1),
  ],
  Xylophone: ['xylophone', (page, tap) => button(page, `Bar ${(tap % 8) + 1}`)],
  'Odd Note': [
    'odd-note?seed=7',
    async (page) => button(page, `Bird ${(await stateOf(page, 'odd-note')).question.oddBird + 1}`),
  ],
  'Up or Down': ['up-or-down?mode=check&seed=7', (page) => button(page, 'Up')],
  Copycat: [
    'copycat?bars=5&notes=6&seed=7',
    async (page) => button(page, `Bar ${rightPlace(await stateOf(page, 'copy-cat')) + 1}`),
  ],
  'Tune Detective': [
    'tune-detective?step=faster-1&seed=7',
    (page) => page.locator(CHOICES).first(),
  ],
  'Drum Along': ['drum-along?step=bang', (page) => button(page, 'Drum')],
  'Drum Along, by the space bar': ['drum-along?step=bang&seed=7', () => 'Space'],
  'Dance-Off': [
    'dance-off?mode=solo&seed=7',
    async (page) => {
      const { pattern, dancers } = await stateOf(page, 'dance-off');
      return button(page, `Player 1, move ${pattern[dancers[0].place]}`);
    },
  ],
  'Garden Guard': ['garden-guard?level=1&seed=7', (page) => button(page, 'Shovel')],
};
const INPUTS = /^(Card \d|Bar 1|Bird 1|Player 1, move 1|Shovel|Drum$)/;
const SILENCE = 1e-4;

/** Milliseconds on the audio clock, from pointer down to the first rendered sample, on a slow phone. */
async function timeTap(page, target) {
  const box = typeof target !== 'string' && (await target.boundingBox());
  const speedUp = await slowDown(page);
  if (box) await page.touchscreen.tap(box.x + box.width / 2, box.y + box.height / 2);
  else await page.keyboard.press(target);
  await speedUp();
  const { samples, sampleRate } = await hear(page, await lastPressTime(page), 0.2);
  return 1000 * measureOnset(samples, sampleRate);
}

/** Waits until the game takes input and all that it played has died away. */
async function untilQuiet(page) {
  const input = page
    .getByRole('button', { name: INPUTS, disabled: false })
    .or(page.locator(`${CHOICES}:enabled`));
  const playAgain = page.locator('result-dialog .go');
  for (;;) {
    await input.or(playAgain).first().waitFor();
    if (await playAgain.count()) await playAgain.click();
    const now = await audioTime(page);
    const isQuiet = now === 0 || measurePeak((await hear(page, now, 0.3)).samples) < SILENCE;
    if (isQuiet && (await input.count())) return;
  }
}

const mean = (values) => values.reduce((sum, value) => sum + value) / values.length;
const describe = (values) => `${mean(values).toFixed(1)} ms (median ${median(values).toFixed(1)})`;

export async function benchTapToSound(browser, site): Promise<Row[]> {
  const context = await browser.newContext({ ...PHONE, baseURL: site.url });
  await startRecording(context);
  site.intercept = (file, response) =>
    file === '/bare' && response.setHeader('content-type', 'text/html').end('<!doctype html>');
  const bare = await context.newPage();
  await bare.goto('bare');
  await bare.evaluate(bareWebAudio);
  const page = await context.newPage();
  await page.goto('');
  await page.getByText('Ready to play offline').waitFor();

  const [ours, theirs] = [new Map(), []];
  for (const [name, [route, next]] of Object.entries(GAMES)) {
    await (route === 'xylophone' ? page.goto(`#/${route}`) : startGame(page, route));
    // The space bar's game takes the place of the fingers', which is still in hand.
    if (name.endsWith('space bar')) await button(page, 'New game').click();
    if (route.startsWith('drum')) await yourTurn(page).waitFor();
    const times = await repeat(TAPS + 1, async (tap) => {
      const bareMs = await timeTap(bare, bare.locator('html'));
      await untilQuiet(page);
      return [await timeTap(page, await next(page, tap)), bareMs];
    });
    // The first tap also starts the audio device.
    const [own, beside] = [0, 1].map((which) => times.slice(1).map((pair) => pair[which]));
    ours.set(name, own);
    theirs.push(...beside);
  }
  await context.close();
  // The clock moves in blocks of several milliseconds, which a mean sees through and a median does not.
  return [...ours].map(([name, own]) => ({
    measure: `${name}: tap to first rendered sample, mean of ${TAPS}`,
    target: `within ${ALLOWANCE_MS} ms of bare Web Audio`,
    result: `${describe(own)}; bare ${describe(theirs)}`,
    met: mean(own) - mean(theirs) <= ALLOWANCE_MS,
  }));
}
