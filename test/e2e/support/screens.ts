import AxeBuilder from '@axe-core/playwright';
import { expect } from '@playwright/test';
import { expectTextToFit, textFaults } from './languages.ts';

export const SCREEN_SIZES = [
  { width: 320, height: 568 },
  { width: 568, height: 320 },
  { width: 390, height: 844 },
  { width: 844, height: 390 },
  { width: 1024, height: 768 },
  { width: 1920, height: 1080 },
];

/** What is wrong with a child's screen: scrolling, or a target that is cut off or too small. */
export async function layoutFaults(page, leastPx = 40) {
  const targets = page.getByRole('button').or(page.getByRole('link'));
  return targets.evaluateAll((elements, least) => {
    const { scrollWidth, scrollHeight } = document.documentElement;
    const faults =
      scrollWidth > innerWidth || scrollHeight > innerHeight ? ['the page scrolls'] : [];
    for (const element of elements) {
      const { left, top, right, bottom, width, height } = element.getBoundingClientRect();
      const name = element.ariaLabel ?? element.textContent.trim();
      const isInside =
        left >= -0.5 && top >= -0.5 && right <= innerWidth + 0.5 && bottom <= innerHeight + 0.5;
      if (!isInside) faults.push(`${name} is off the screen`);
      if (Math.min(width, height) < least - 0.5) faults.push(`${name} is ${width} by ${height}`);
    }
    return faults;
  }, leastPx);
}

/** Checks the screen that is showing at every size, and leaves it at the size that it had. */
export async function expectToFitEverySize(page) {
  const original = page.viewportSize();
  for (const size of SCREEN_SIZES) {
    await page.setViewportSize(size);
    await expect.poll(() => layoutFaults(page), `at ${size.width}x${size.height}`).toEqual([]);
  }
  await page.setViewportSize(original);
}

/** Runs axe's WCAG 2.2 AA rules, and retries while an entrance animation dims the colours. */
export async function expectAccessible(page) {
  const tags = ['wcag2a', 'wcag2aa', 'wcag21a', 'wcag21aa', 'wcag22aa'];
  const violations = async () => {
    const results = await new AxeBuilder({ page })
      .setLegacyMode()
      .options({ preload: false, runOnly: tags })
      .analyze();
    return results.violations.map(({ id, nodes }) => `${id}: ${nodes[0].html}`);
  };
  // axe would take a row that has scrolled half under its table's heading for a small target.
  const scrolled = await page.evaluate(() => scrollY);
  await page.evaluate(() => scrollTo(scrollX, 0));
  await expect.poll(violations).toEqual([]);
  await page.evaluate((top) => scrollTo(scrollX, top), scrolled);
}

/** Whatever is moving although the device asks for reduced motion. A fade is no motion. */
const unwantedMotion = (page) =>
  page.evaluate(() => {
    if (!matchMedia('(prefers-reduced-motion: reduce)').matches) return [];
    const within = (root) => [
      ...root.getAnimations(),
      ...[...root.querySelectorAll('*')].flatMap(({ shadowRoot }) =>
        shadowRoot ? within(shadowRoot) : [],
      ),
    ];
    const moves = ({ transform, translate, scale, rotate }) =>
      transform ?? translate ?? scale ?? rotate;
    return within(document)
      .filter(({ playState }) => playState === 'running')
      .filter(({ effect }) => effect.getTiming().duration > 0 && effect.getKeyframes().some(moves))
      .map(({ effect: { target } }) => target.cloneNode().outerHTML);
  });

/** A child's screen is still if asked, fits every size and passes axe. Given a name, it is also seen in every language. */
export async function expectGoodScreen(page, name) {
  expect(await unwantedMotion(page)).toEqual([]);
  await expectToFitEverySize(page);
  await expectAccessible(page);
  if (name) await onSmallestPhone(page, () => expectTextToFit(page, name, layoutFaults));
}

/** A grown-up's page may scroll. Nothing spills on the smallest phone, nor at 200% from right to left. */
export async function expectGoodPage(page) {
  const spills = async () => (await textFaults(page)).filter((fault) => fault.endsWith('fit'));
  const show = (...look) =>
    page.locator('html').evaluate((root, [dir, fontSize]) => {
      [root.dir, root.style.fontSize] = [dir, fontSize];
    }, look);
  expect(await unwantedMotion(page)).toEqual([]);
  await expectAccessible(page);
  await onSmallestPhone(page, () => expect.poll(spills).toEqual([]));
  await show('rtl', '200%');
  await expect.poll(spills).toEqual([]);
  await show('ltr', '');
}

async function onSmallestPhone(page, check) {
  const original = page.viewportSize();
  await page.setViewportSize(SCREEN_SIZES[0]);
  await check();
  await page.setViewportSize(original);
}

export const overlap = (a, b) =>
  a.x < b.x + b.width && b.x < a.x + a.width && a.y < b.y + b.height && b.y < a.y + a.height;
