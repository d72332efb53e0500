import { button } from '../e2e/support/app.ts';
import { hear, startRecording } from '../e2e/support/listening.ts';
import { measureOnsets } from '../support/measure-audio.ts';
import { PHONE } from './figures.ts';
import type { Row } from './table.ts';

const TRIALS = 4;
const STALL_MS = 200;
const ALLOWANCE_MS = 1;
/** Where three notes belong, in seconds after the rustle that opens them, and the silence between. */
const PHRASES = [
  { name: 'Odd Note', route: 'odd-note?seed=7', notesAt: [0.45, 1.2, 1.95], gapSeconds: 0.1 },
  {
    name: 'Copycat',
    route: 'copycat?bars=8&notes=3&seed=7',
    notesAt: [0, 1, 2].map((beat) => 0.45 + (beat * 60) / 92),
    gapSeconds: 0.04,
  },
];
const TRIAL_SECONDS = 2.6;

/**
 * Runs in the page. Asks for the trial again, and blocks the main thread from just before each
 * note. Returns when it asked and when each stall began and ended, on the audio clock.
 */
async function repeatTrial(again, { notesAt, stallMs }) {
  const { now } = window.recorder;
  const askedAt = now();
  again.click();
  const stalls = [];
  for (const at of notesAt) {
    // A phrase starts 60 ms after it is asked for, so this is about 100 ms before the note.
    while (now() < askedAt + at - 0.04) await new Promise((resolve) => setTimeout(resolve));
    const [from, end] = [now(), performance.now() + stallMs];
    while (performance.now() < end);
    stalls.push({ from, to: now() });
  }
  return { askedAt, stalls };
}

async function timeNotes(page, { notesAt, gapSeconds }, stallMs) {
  const again = button(page, 'Hear again');
  await again.click({ trial: true });
  const { askedAt, stalls } = await again.evaluate(repeatTrial, { notesAt, stallMs });
  const { samples, sampleRate } = await hear(page, askedAt, TRIAL_SECONDS);
  const onsets = measureOnsets(samples, sampleRate, { gapSeconds });
  const [rustle, ...notes] = onsets;
  return notesAt.map((at, note) => ({
    errorMs: 1000 * Math.abs(notes[note] - rustle - at),
    wasStalled: stalls.some(
      ({ from, to }) => from < askedAt + rustle + at && askedAt + rustle + at < to,
    ),
  }));
}

async function timePhrase(browser, site, phrase): Promise<Row> {
  const context = await browser.newContext(PHONE);
  await startRecording(context);
  const page = await context.newPage();
  await page.goto(`${site.url}#/${phrase.route}`);
  await button(page, 'Play').click();
  await button(page, 'Hear again').click({ trial: true });
  // The first trial's last note must have died away.
  await page.waitForTimeout(900);

  const [stalled, unstalled] = [[], []];
  for (let trial = 0; trial < TRIALS; trial++) {
    unstalled.push(...(await timeNotes(page, phrase, 0)));
    stalled.push(...(await timeNotes(page, phrase, STALL_MS)));
  }
  await context.close();

  const worst = (notes) => Math.max(...notes.map(({ errorMs }) => errorMs));
  const caught = stalled.filter(({ wasStalled }) => wasStalled).length;
  return {
    measure: `${phrase.name}'s notes while the main thread stalls ${STALL_MS} ms, worst of ${stalled.length}`,
    target: `within ${ALLOWANCE_MS} ms`,
    result: `${worst(stalled).toFixed(2)} ms, with ${caught} due in a stall; unstalled ${worst(unstalled).toFixed(2)} ms`,
    met: caught === stalled.length && worst(stalled) <= ALLOWANCE_MS,
  };
}

/** Whether the notes of a phrase start on time while the page is stuck. */
export async function benchStall(browser, site): Promise<Row[]> {
  const rows = [];
  for (const phrase of PHRASES) rows.push(await timePhrase(browser, site, phrase));
  return rows;
}
