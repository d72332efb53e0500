import { Random } from '../../src/core/random.ts';
import { isWin, winsToPass } from '../../src/learning/ladder.ts';
import { plainStep } from '../../src/listening/rules/ladder-game.ts';
import { ladder } from '../../src/games/sing-along/rules/options.ts';
import { STEPS } from '../../src/games/sing-along/rules/steps.ts';
import { button, startGame } from '../e2e/support/app.ts';
import { allowMicrophone, giveVoice, notesAsked, yourTurn } from '../e2e/support/singing.ts';
import { deafSinger, playedBy } from '../support/simulated-singers.ts';
import { median, percentile, PHONE, repeat } from './figures.ts';
import type { Row } from './table.ts';
import { voiceAccuracyRows } from './voice-accuracy.ts';

const SLOWDOWN = 4;
const TURNS = 4;
const MEASURED_MS = 5000;
const DEAF_PLAYS = 150;

/** Runs in the page: the voice starts and then leaps, and each time the bird is timed until it moves. */
async function timeBird(bird, asked) {
  const delays = [];
  for (const semitones of [-4, -2, -4, -2, -4, -2]) {
    const [from, start] = [bird.getBoundingClientRect().top, performance.now()];
    window.voice.sing(asked + semitones);
    while (
      Math.abs(bird.getBoundingClientRect().top - from) < 3 &&
      performance.now() - start < 1000
    )
      await new Promise(requestAnimationFrame);
    delays.push(performance.now() - start);
    await new Promise((resolve) => setTimeout(resolve, 500));
  }
  window.voice.sing(null);
  return delays;
}

/** Runs in the page: the voice swoops, and a frame counts if the game has moved on in it. */
async function countFrames(game, [asked, ms]) {
  let [frames, last] = [0, game.state];
  const start = performance.now();
  while (performance.now() - start < ms) {
    window.voice.sing(asked + 4 * Math.sin(performance.now() / 150));
    await new Promise(requestAnimationFrame);
    if (game.state !== last && game.state.phase === 'turn') frames++;
    last = game.state;
  }
  window.voice.sing(null);
  return (1000 * frames) / (performance.now() - start);
}

export async function birdRows(browser, site): Promise<Row[]> {
  const context = await browser.newContext({ ...PHONE, baseURL: site.url });
  await giveVoice(context);
  const page = await context.newPage();
  await allowMicrophone(page);
  await startGame(page, 'sing-along?mode=match&seed=7');
  const inTurns = (measure) =>
    repeat(TURNS, async () => {
      await button(page, 'Hear again').click();
      await yourTurn(page).waitFor({ state: 'hidden' });
      await yourTurn(page).waitFor();
      return measure((await notesAsked(page))[0]);
    });
  const delays = (
    await inTurns((asked) => page.locator('.bird.small').evaluate(timeBird, asked))
  ).flat();
  const devtools = await context.newCDPSession(page);
  await devtools.send('Emulation.setCPUThrottlingRate', { rate: SLOWDOWN });
  const rates = await inTurns((asked) =>
    page.locator('sing-along').evaluate(countFrames, [asked, MEASURED_MS]),
  );
  await context.close();
  return [
    {
      measure: 'From a change in the voice to the bird moving, the browser’s stream included',
      target: '100 ms',
      result: `${median(delays).toFixed(0)} ms, and ${percentile(delays, 0.9).toFixed(0)} ms for nine in ten`,
      met: median(delays) <= 100,
    },
    {
      measure: `Listening, CPU slowed ${SLOWDOWN} times`,
      target: '55 frames a second',
      result: median(rates).toFixed(1),
      met: median(rates) >= 55,
    },
  ];
}

const chanceOfWins = (wins, tries, chance) =>
  wins <= 0 || tries === 0
    ? Number(wins <= 0)
    : chance * chanceOfWins(wins - 1, tries - 1, chance) +
      (1 - chance) * chanceOfWins(wins, tries - 1, chance);

/** Luck does best at the first step of each kind, which has the widest window. */
export function deafRow(): Row {
  const random = new Random(4);
  const counting = STEPS.filter(({ isLesson }) => !isLesson);
  const widest = counting.filter(
    (step) => step === counting.find(({ task }) => task.tune === step.task.tune),
  );
  const chances = widest.map((step) => {
    const plays = Array.from({ length: DEAF_PLAYS }, (_, seed) =>
      playedBy(deafSinger(random), plainStep(ladder, STEPS.indexOf(step)), seed),
    );
    const wins = plays.filter(({ grade }) => isWin(grade)).length;
    return [step.id, chanceOfWins(winsToPass(step), 6, wins / DEAF_PLAYS)];
  });
  return {
    measure: 'A singer who hears nothing and steers by eye passes a step in six tries',
    target: 'under 5%',
    result: chances.map(([id, chance]) => `${id} ${(100 * chance).toFixed(1)}%`).join(', '),
    met: chances.every(([, chance]) => chance < 0.05),
  };
}

/** `npm run bench -- voice FOLDER...` also measures the recordings in those folders. */
export const benchVoice = async (browser, site, folders): Promise<Row[]> => [
  ...(await voiceAccuracyRows(browser, folders)),
  deafRow(),
  ...(await birdRows(browser, site)),
];
