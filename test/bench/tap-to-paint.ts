import { Random } from '../../src/core/random.ts';
import { startGame } from '../e2e/support/app.ts';
import { continueGarden, lastWave } from './gardens.ts';
import { percentile, PHONE, repeat } from './figures.ts';
import type { Row } from './table.ts';

const TAPS = Number(process.env.ROUNDS ?? 40);
/** A finger stays down this long, and then waits twice for about as long: three taps a second. */
const HELD_MS = 80;
const WAIT_MS = 120;
const SETTLING_MS = 500;
const LIMIT_MS = 50;
/** The browser rounds to 8 ms, and keeps quiet about anything quicker than this. */
const QUICKEST_REPORTED_MS = 16;

const BARE_PAGE = `<button onpointerdown="this.textContent++">0</button><p id="clock">0</p>
  <script>(function tick() { clock.textContent++; requestAnimationFrame(tick); })()</script>`;

/** The biggest board of each game, and the buttons that a child plays with. */
const GAMES = {
  'Pitch Pairs': ['pitch-pairs?level=easy&pairs=12', 'pairs-board button'],
  'Odd Note': ['odd-note?', 'odd-note button'],
  'Picture Pairs': ['picture-pairs?level=expert', 'pairs-board button'],
  'Dance-Off': ['dance-off?mode=duel', 'dance-pads button'],
  'Garden Guard': [null, 'garden-guard button'],
};

/** Runs in the page. A tap's time is that of the slowest of its events, as in the INP metric. */
function timeTaps() {
  window.tapTimes = new Map();
  new PerformanceObserver((events) => {
    for (const { interactionId: tap, duration } of events.getEntries())
      if (tap) window.tapTimes.set(tap, Math.max(duration, window.tapTimes.get(tap) ?? 0));
  }).observe({ type: 'event', durationThreshold: 16 });
}

const middles = (buttons) =>
  buttons
    .map((button) => button.getBoundingClientRect())
    .map(({ x, y, width, height }) => [x + width / 2, y + height / 2]);

/**
 * Presses buttons at random, and plays again whenever a game ends. It uses the mouse, because
 * DevTools holds a simulated touch back for two frames on any page that is moving, even a bare one.
 */
async function tapAbout(page, selector) {
  const random = new Random(7);
  const buttons = page.locator(`${selector}:enabled`);
  const playAgain = page.locator('result-dialog .go');
  await buttons.first().waitFor();
  await page.waitForTimeout(SETTLING_MS);
  await page.evaluate(timeTaps);
  await repeat(TAPS, async () => {
    let spots = [];
    while (spots.length === 0) {
      await page.waitForTimeout(WAIT_MS);
      spots = await ((await playAgain.count()) ? playAgain : buttons).evaluateAll(middles);
    }
    await page.mouse.move(...random.pick(spots));
    await page.waitForTimeout(WAIT_MS);
    await page.mouse.down();
    await page.waitForTimeout(HELD_MS);
    await page.mouse.up();
  });
  await page.waitForTimeout(SETTLING_MS);
  const reported = await page.evaluate(() => [...window.tapTimes.values()]);
  const unreported = Array(TAPS - reported.length).fill(QUICKEST_REPORTED_MS);
  return percentile([...reported, ...unreported], 0.95);
}

export async function benchTapToPaint(browser, site): Promise<Row[]> {
  const barePage = await browser.newPage(PHONE);
  await barePage.setContent(BARE_PAGE);
  const bare = await tapAbout(barePage, 'button');
  await barePage.close();

  const rows = [];
  for (const [name, [route, buttons]] of Object.entries(GAMES)) {
    const page = await browser.newPage({ ...PHONE, baseURL: site.url, serviceWorkers: 'block' });
    await (route ? startGame(page, `${route}&seed=7`) : continueGarden(page, lastWave()));
    const ms = await tapAbout(page, buttons);
    await page.close();
    rows.push({
      measure: `Tap to paint, 95th percentile: ${name}`,
      target: `${LIMIT_MS} ms`,
      result: `${ms} ms; bare ${bare} ms`,
      met: ms <= LIMIT_MS,
    });
  }
  return rows;
}
