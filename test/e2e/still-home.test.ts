import { GAMES } from '../support/games.ts';
import { button, expect, test } from './support/app.ts';

test.use({ precaches: false });

const SHOWN = ['today', 'band', ...GAMES.filter(({ needsMicrophone }) => !needsMicrophone)];

const tiles = (page) => page.getByRole('main').getByRole('link');
const looks = (links) =>
  links.map((link) => ({
    name: link.ariaLabel,
    box: link.getBoundingClientRect().toJSON(),
    colour: getComputedStyle(link).backgroundColor,
    picture: link.querySelector('svg').outerHTML,
  }));

/** Opens the page with every other file held back. Returns the function that lets them come. */
async function openAlone(page) {
  let release;
  const released = new Promise((resolve) => (release = resolve));
  await page.route('**/assets/*', (route) => released.then(() => route.continue()));
  await page.goto('', { waitUntil: 'commit' });
  await expect(tiles(page)).toHaveCount(SHOWN.length);
  return release;
}

test('the page alone shows the tiles, just as the script will', async ({ page }) => {
  const release = await openAlone(page);
  await expect(page.getByText('Odd Note')).toBeVisible();
  const still = await tiles(page).evaluateAll(looks);
  expect(new Set(still.map(({ colour }) => colour)).size).toBe(SHOWN.length);
  release();
  await expect(button(page, 'Credits')).toBeVisible();
  expect(await tiles(page).evaluateAll(looks)).toEqual(still);
});

const wordsAlone = async (page) => {
  await openAlone(page);
  return (await page.locator('.still').innerText()).trim();
};

test('the page alone shows its words at once in English', async ({ page }) => {
  expect(await wordsAlone(page)).toMatch(/Fanfare.*Today.*Music.*More games/s);
});

test.describe('on a device in another language', () => {
  test.use({ locale: 'pt-BR' });

  test('the page alone shows no English', async ({ page }) => {
    expect(await wordsAlone(page)).toBe('');
  });
});

test('a tile tapped before the script has come stands out, and then opens', async ({ page }) => {
  const release = await openAlone(page);
  await page.getByRole('link', { name: 'Odd Note' }).tap();
  const veilers = (all) =>
    all
      .filter((tile) => getComputedStyle(tile.parentElement).boxShadow !== 'none')
      .map((tile) => tile.ariaLabel);
  expect(await tiles(page).evaluateAll(veilers)).toEqual(['Odd Note']);
  release();
  await expect(page.getByRole('heading', { name: 'Odd Note' })).toBeVisible();
  await expect(button(page, 'Play')).toBeEnabled();
});
