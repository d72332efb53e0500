import { expect } from '@playwright/test';

/** The most that the host catches up in one frame. */
const FRAME_MS = 500;
const MOST_FRAMES = 400;

/** From now on the page's time passes only when the test says so. The audio clock runs on. */
export async function holdTime(page) {
  await page.clock.install({ time: 0 });
  await page.clock.pauseAt(3_600_000);
}

export async function pass(page, ms) {
  for (let passed = 0; passed < ms; passed += FRAME_MS) await page.clock.fastForward(FRAME_MS);
}

export async function passUntil(page, locator) {
  for (let frame = 0; frame < MOST_FRAMES && (await locator.count()) === 0; frame++)
    await pass(page, FRAME_MS);
  await expect(locator.first()).toBeVisible();
}
