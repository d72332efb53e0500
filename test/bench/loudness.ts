import { rules as copycat } from '../../src/games/copycat/rules/rules.ts';
import { KNEE } from '../../src/platform/audio/limiter.ts';
import { button, startGame, stored } from '../e2e/support/app.ts';
import { card, winByLooking } from '../e2e/support/cards.ts';
import { drumToSongs } from '../e2e/support/drumming.ts';
import { audioTime, hear, startRecording } from '../e2e/support/listening.ts';
import { rightPlace, wrongStrike } from '../support/copycat-moves.ts';
import { giveHistory } from '../e2e/support/parents.ts';
import {
  consentToMicrophone,
  giveVoice,
  notesAsked,
  sing,
  yourTurn,
} from '../e2e/support/singing.ts';
import { finishedLessons } from '../support/lessons.ts';
import { measureLevels, measurePeak } from '../support/measure-audio.ts';
import { continueGarden, lastWave } from './gardens.ts';
import { PHONE } from './figures.ts';
import type { Row } from './table.ts';

/** A family sets the volume by a plain note. Two such notes at once reach this much more. */
const STARTLING_DECIBELS = 6;
/** Ten decibels more is heard as twice as loud. */
const STARTLING_JUMP_DECIBELS = 10;
/** The ear is used to the loudest of the last five seconds, which is this many levels. */
const LEVELS_REMEMBERED = 500;
const FANFARE_SECONDS = 3;

const stateOf = (page, tag) => page.locator(tag).evaluate(({ state }) => state);

/** Three cards a second, as a quick child turns them. */
async function playPairs(page, route) {
  await startGame(page, route);
  await winByLooking(page, (target) => page.waitForTimeout(250).then(() => target.tap()));
}

/** Right and wrong answers, until the sixth miss ends the warm-up. A full run sounds the same. */
async function playOddNote(page) {
  await startGame(page, 'odd-note?seed=7');
  for (const offBy of [0, 0, 1, 0, 1, 1, 1, 1, 1]) {
    await button(page, 'Bird 1').tap({ trial: true });
    const { oddBird } = (await stateOf(page, 'odd-note')).question;
    await button(page, `Bird ${((oddBird + offBy) % 3) + 1}`).tap();
  }
}

/** A whole play of the step with the widest range of levels, with every fourth answer wrong. */
async function playUpOrDown(page) {
  await startGame(page, 'up-or-down?step=loud-700&seed=7');
  for (let answers = 0; answers < 13; answers++) {
    await button(page, 'Up').tap({ trial: true });
    const [{ state }] = await stored(page, 'savedGames');
    const isUp = state.question.shape === 'u';
    await button(page, isUp === (answers % 4 !== 3) ? 'Up' : 'Down').tap();
  }
}

/** The steps with the widest range of levels, always given one answer. */
async function playTuneDetective(page, step, answer) {
  await startGame(page, `tune-detective?step=${step}&seed=7`);
  for (let answers = 0; answers < 11; answers++) {
    await button(page, answer).tap();
    await button(page, answer).and(page.locator(':disabled')).waitFor();
  }
}

/** In each round both players slip together, and then race neck and neck over the instructor. */
async function playDanceOff(page) {
  const arrows = ['ArrowLeft', 'ArrowUp', 'ArrowRight', 'ArrowDown'];
  await startGame(page, 'dance-off?mode=duel&rounds=3&seed=7');
  for (let round = 0; round < 3; round++) {
    await button(page, 'Player 1, move 1').tap({ trial: true });
    const { pattern } = await stateOf(page, 'dance-off');
    for (const move of [(pattern[0] % 4) + 1, ...pattern]) {
      await Promise.all([`Digit${move}`, arrows[move - 1]].map((key) => page.keyboard.press(key)));
      await page.waitForTimeout(200);
    }
  }
}

/** The last wave of the last level, at double speed, while the suns are collected. */
async function playGardenGuard(page) {
  await continueGarden(page, lastWave());
  await button(page, 'Double speed').tap();
  while (!(await stateOf(page, 'garden-guard')).ending) {
    await page.keyboard.press('s');
    await page.waitForTimeout(400);
  }
}

/** Every note in its rhythm, after one wrong bar. A song ends with its concert. */
async function playCopycat(page, route) {
  await startGame(page, route);
  await button(page, 'Bar 1').tap({ trial: true });
  await page.keyboard.press(`Digit${wrongStrike(await stateOf(page, 'copy-cat')).place + 1}`);
  for (let state; !copycat.outcome((state = await stateOf(page, 'copy-cat'))) || state.waitMs;) {
    const isDue = state.phase === 'asking' && state.sounding === null;
    if (isDue) await page.keyboard.press(`Digit${rightPlace(state) + 1}`);
    await page.waitForTimeout(isDue ? 1000 * state.echo.seconds[state.played] : 300);
  }
}

/** Five notes, each sung in tune. Only the app's own sound is recorded. */
async function playSingAlong(page) {
  await giveVoice(page);
  await page.goto('');
  await consentToMicrophone(page);
  await startGame(page, 'sing-along?mode=match&seed=7');
  for (let note = 0; note < 5; note++) {
    await yourTurn(page).waitFor();
    await page.waitForTimeout(300);
    await sing(page, (await notesAsked(page))[0]);
    await yourTurn(page).waitFor({ state: 'hidden' });
    await sing(page, null);
  }
}

async function playDrumAlong(page, step, songs) {
  await startGame(page, `drum-along?step=${step}&seed=7`);
  await drumToSongs(page, songs, 0);
}

/** Up and down the bars, four notes a second. */
async function playXylophone(page) {
  await page.goto('#/xylophone');
  await button(page, 'Bar 1').tap();
  for (const bar of '1234567876543211358531135853112345678')
    await page.keyboard.press(`Digit${bar}`, { delay: 250 });
}

/** All 28 players: the newest opens the song alone, and then the rest come in. */
async function playBand(page) {
  await giveHistory(page, finishedLessons(330));
  await page.getByRole('link', { name: 'Band' }).tap();
  await button(page, 'Stop').waitFor();
}

const GAMES = {
  'Pitch Pairs': (page) => playPairs(page, 'pitch-pairs?level=easy&pairs=6&seed=7'),
  'Odd Note': playOddNote,
  'Up or Down': playUpOrDown,
  'Picture Pairs': (page) => playPairs(page, 'picture-pairs?level=classic&seed=7'),
  'Dance-Off': playDanceOff,
  'Garden Guard': playGardenGuard,
  Copycat: (page) => playCopycat(page, 'copycat?step=three-bars-lit&seed=7'),
  'Copycat’s concert': (page) => playCopycat(page, 'copycat?song=kitten'),
  'Sing Along': playSingAlong,
  'Drum Along': (page) => playDrumAlong(page, 'beat-70', 3),
  'Drum Along’s whole band': (page) => playDrumAlong(page, 'whole-band', 2),
  'Tune Detective, loud or quiet': (page) => playTuneDetective(page, 'loud-1', 'Loud'),
  'Tune Detective, growing or fading': (page) => playTuneDetective(page, 'swell-1', 'Fading'),
  Xylophone: playXylophone,
  Band: playBand,
};

/** All that the app sounds while `play` runs, and for long enough afterwards to hear a fanfare. */
async function record(browser, site, play) {
  const context = await browser.newContext({ ...PHONE, baseURL: site.url });
  await startRecording(context);
  const page = await context.newPage();
  await play(page);
  const recording = await hear(page, 0, (await audioTime(page)) + FANFARE_SECONDS);
  await context.close();
  return recording;
}

/** The most that any moment rises above the seconds before it, once the game has been heard. */
function biggestJump(levels) {
  const heard = levels.slice(levels.findIndex(Number.isFinite));
  // The 0.2 s just before a moment are left out, since they hold its own attack.
  const jumpAt = (at) => heard[at] - Math.max(...heard.slice(at - LEVELS_REMEMBERED, at - 20));
  return Math.max(...heard.slice(LEVELS_REMEMBERED).map((_, at) => jumpAt(at + LEVELS_REMEMBERED)));
}

const signed = (decibels) => `${decibels > 0 ? '+' : ''}${decibels.toFixed(1)} dB`;

/** Records each game up to its result, and sets its loudest moment beside one card's note. */
export async function benchLoudness(browser, site): Promise<Row[]> {
  const note = await record(browser, site, async (page) => {
    await startGame(page, 'pitch-pairs?seed=7');
    await card(page, 1).tap();
  });
  const plainLevel = Math.max(...measureLevels(note.samples, note.sampleRate));
  const rows = [];
  for (const [name, play] of Object.entries(GAMES)) {
    const { samples, sampleRate } = await record(browser, site, async (page) => {
      await play(page);
      if (play === playXylophone) return;
      await page.getByRole('button', { name: /^Play( again|$)/ }).waitFor({ timeout: 60_000 });
    });
    const peak = measurePeak(samples);
    const levels = measureLevels(samples, sampleRate);
    const [loudest, jump] = [Math.max(...levels) - plainLevel, biggestJump(levels)];
    rows.push({
      measure: `${name}, ${Math.round(samples.length / sampleRate)} s: peak; loudest against a plain note; biggest jump`,
      target: `below the limiter's ${KNEE}; within ${STARTLING_DECIBELS} dB; ${STARTLING_JUMP_DECIBELS} dB`,
      result: `${peak.toFixed(2)}; ${signed(loudest)}; ${signed(jump)}`,
      met:
        peak < KNEE && Math.abs(loudest) <= STARTLING_DECIBELS && jump <= STARTLING_JUMP_DECIBELS,
    });
  }
  return rows;
}
