import type { Locator, Page } from '@playwright/test';

export interface Pose {
  label: string;
  route: string;
  /** Plays up to a moment that shows what the screen is about. */
  play?: (page: Page) => Promise<void>;
}

const button = (page: Page, name: string): Locator =>
  page.getByRole('button', { name: new RegExp(`^${name}`) }).first();

/** Tries pairs of cards until `pairs` are matched, then opens one more card. */
async function findPairs(page: Page, pairs: number): Promise<void> {
  const down = page.getByRole('button', { name: /face down/ });
  const matched = page.getByRole('button', { name: /matched/ });
  let partner = 0;
  while ((await matched.count()) < pairs * 2) {
    const before = await matched.count();
    await down.first().tap();
    await down.nth(partner).tap();
    await button(page, 'Card \\d+, open').waitFor({ state: 'hidden' });
    partner = (await matched.count()) > before ? 0 : partner + 1;
  }
  await down.last().tap();
}

export async function passGate(page: Page): Promise<void> {
  const sum = await page.getByText(/What is/).innerText();
  const [a = 0, b = 0] = sum.match(/\d+/g)?.map(Number) ?? [];
  await page.getByRole('textbox', { name: 'Answer' }).fill(String(a * b));
  await button(page, 'Enter').tap();
}

const start = (page: Page): Promise<void> => button(page, 'Play$').tap();

/** Waits until a game takes an answer. */
async function untilAsked(page: Page, answer: string): Promise<void> {
  await start(page);
  await button(page, answer).tap({ trial: true });
}

/** Chrome shows eight screenshots at most. The first is the home screen. */
export const POSES: readonly Pose[] = [
  { label: 'The home screen', route: '' },
  { label: 'Today', route: 'today' },
  {
    label: 'Pitch Pairs',
    route: 'pitch-pairs?level=easy&pairs=6&seed=7',
    play: (page) => start(page).then(() => findPairs(page, 2)),
  },
  {
    label: 'Tune Detective',
    route: 'tune-detective?clue=mood&seed=7',
    play: (page) => untilAsked(page, 'Major'),
  },
  {
    label: 'Drum Along',
    route: 'drum-along?step=whole-band&seed=7',
    play: (page) => start(page).then(() => page.getByText('Your turn').first().waitFor()),
  },
  { label: 'Copycat', route: 'copycat?step=18&seed=7', play: (page) => untilAsked(page, 'Bar 1') },
  { label: 'Band', route: 'band', play: (page) => button(page, 'Stop').tap() },
  {
    label: 'The parents’ report, on a simulated child',
    route: 'parents',
    play: (page) => passGate(page).then(() => button(page, 'Share report').waitFor()),
  },
];
