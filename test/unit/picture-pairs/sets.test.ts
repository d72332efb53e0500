import { expect, test } from 'vitest';
import { iconSvg } from '../../../scripts/icon-modules.ts';
import { PICTURES_PER_SET, SETS } from '../../../src/games/picture-pairs/rules/options.ts';
import { PICTURE_SETS } from '../../../src/games/picture-pairs/sets/sets.ts';

test.each(SETS)('%s has enough pictures for the biggest board, no two alike', (set) => {
  const { pictures } = PICTURE_SETS[set];
  expect(pictures).toHaveLength(PICTURES_PER_SET);
  expect(new Set(pictures.map(({ art }) => art)).size).toBe(PICTURES_PER_SET);
  expect(new Set(pictures.map(({ name }) => name())).size).toBe(PICTURES_PER_SET);
});

test("the symbols begin with Classic's eight, and each has its own colour", () => {
  const { pictures } = PICTURE_SETS.symbols;
  const classic =
    'emoji-nature emoji-symbols outdoor-grill deck cake emoji-food-beverage hot-tub two-wheeler';
  expect(pictures.slice(0, 8).map(({ art }) => art.strings[0])).toEqual(
    classic.split(' ').map((name) => iconSvg(`icon:material-symbols/${name}`)),
  );
  expect(new Set(pictures.map(({ colour }) => colour)).size).toBe(PICTURES_PER_SET);
});

test('the order of each set, on which shared links depend, never changes', () => {
  const orders = SETS.map((set) => PICTURE_SETS[set].pictures.map(({ name }) => name()).join(', '));
  expect(orders).toMatchInlineSnapshot(`
    [
      "bee and flower, signs, barbecue, parasol, cake, teacup, hot tub, motorbike, castle, paw, rocket, anchor, piano, robot, tree, heart, key, moon",
      "dog, cat, frog, pig, fox, panda, lion, monkey, rabbit, penguin, koala, chick, fish, turtle, elephant, flamingo, owl, unicorn",
      "apple, banana, pizza, ice cream, watermelon, grapes, strawberry, carrot, broccoli, cheese, doughnut, cherries, pear, orange, bread, milk, fried egg, burger",
      "car, tractor, rocket, sailing boat, steam train, fire engine, bus, plane, helicopter, bicycle, ambulance, lorry, scooter, flying saucer, cable car, ship, roller skate, canoe",
    ]
  `);
});
