import { expect } from './app.ts';

export const cards = (page) => page.getByRole('button', { name: /^Card \d+,/ });
export const card = (page, number) =>
  page.getByRole('button', { name: new RegExp(`^Card ${number},`) });
export const cardNames = (page) =>
  cards(page).evaluateAll((all) => all.map((each) => each.ariaLabel));

/**
 * Wins a pairs game with perfect memory. `turn(number)` turns a card and returns what was seen or
 * heard of it. Returns the number of turns taken.
 */
export async function winPairs(page, turn) {
  await expect(card(page, 1)).toBeVisible();
  const unseen = Array.from({ length: await cards(page).count() }, (_, index) => index + 1);
  const known = new Map();
  let turns = 0;

  async function turnWhenDown(number) {
    await expect(card(page, number)).toHaveAccessibleName(/face down/);
    return turn(number);
  }

  while (unseen.length > 0) {
    turns++;
    const first = unseen.shift();
    const face = await turnWhenDown(first);
    const second = known.get(face) ?? unseen.shift();
    const secondFace = await turnWhenDown(second);
    if (secondFace === face) continue;
    known.set(face, first);
    if (known.has(secondFace)) {
      turns++;
      await turnWhenDown(known.get(secondFace));
      await turnWhenDown(second);
    } else {
      known.set(secondFace, second);
    }
  }
  return turns;
}

/** Wins by the names of the faces, as a child who looks or uses a screen reader would. */
export const winByLooking = (page, press = (target) => target.tap()) =>
  winPairs(page, async (number) => {
    // A missed card turns back by itself, so its name is noted the moment that it changes.
    const noted = await card(page, number).evaluateHandle((element) => ({
      name: new Promise((resolve) => {
        const observer = new MutationObserver(() => {
          observer.disconnect();
          resolve(element.ariaLabel);
        });
        observer.observe(element, { attributeFilter: ['aria-label'] });
      }),
    }));
    await press(card(page, number));
    return (await noted.evaluate(({ name }) => name)).split(', ')[2];
  });
