import type { Locator, Page } from '@playwright/test';

interface Pose {
  /** Route options, besides the seed. */
  options?: string;
  /** Plays up to a moment that shows what the game is about. */
  play: (page: Page) => Promise<void>;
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

async function plantPeaShooters(page: Page): Promise<void> {
  for (const column of [1, 2]) {
    while (await button(page, 'Pea shooter').isDisabled()) {
      await button(page, 'Collect sun').press('Enter');
    }
    await button(page, 'Pea shooter').tap();
    await button(page, `Lane 1, column ${column}`).tap();
  }
  await button(page, 'Collect sun').waitFor();
  // The first zombie walks onto the lawn.
  await page.waitForTimeout(4000);
}

/** By game id. A game with no pose is photographed as it starts. */
export const POSES: Partial<Record<string, Pose>> = {
  'pitch-pairs': { options: 'level=easy&pairs=6', play: (page) => findPairs(page, 2) },
  'odd-note': { play: (page) => button(page, 'Bird 1').tap({ trial: true }) },
  'picture-pairs': {
    options: 'level=easy&set=animals&clock=off',
    play: (page) => findPairs(page, 2),
  },
  'dance-off': {
    options: 'mode=robot',
    play: (page) => button(page, 'Player 1, move 1').tap({ trial: true }),
  },
  'garden-guard': { play: plantPeaShooters },
};
