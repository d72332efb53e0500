// The players without their instruments. A head is drawn about its own middle, 54 units across.
import type { Player } from '../../music/players.ts';
import * as paint from '../../ui/paints.ts';
import {
  around,
  at,
  both,
  dot,
  group,
  line,
  oval,
  several,
  shape,
  slab,
  type Part,
} from '../../ui/parts.ts';

const { CREAM, GOLD, INK, LIGHT_PINK, ORANGE, PINK, RED, SHADE, WHITE } = paint;

export interface Look {
  readonly head: Part;
  /** The colour of the hands, and of the feet unless they have their own. */
  readonly paws: string;
  readonly feet?: string;
  /** A tail, a shell or a long neck. */
  readonly behind?: Part;
  /** How far the head stands above its usual place. */
  readonly neck?: number;
}

const COAL = '#453e66';
const TAN = '#f7dcb4';

const eyes = (x = 11, y = -3, lids = INK, size = 1): Part =>
  both(
    at(
      { x, y, size },
      at(
        { name: 'awake' },
        oval(0, 0, 5.6, 6.2, WHITE),
        dot(-0.4, 0.3, 4.2, INK),
        dot(0.6, -1.5, 1.4, WHITE),
      ),
      at({ name: 'asleep' }, line('M-4 0q4 4.5 8 0', lids, 2.2)),
    ),
  );

const skull = (fur: string, across = 27, down = 24): Part => oval(0, 0, across, down, fur);
const cheeks = (x = 19, y = 8): Part =>
  both(at({ x, y, name: 'cheek' }, oval(0, 0, 4.4, 3.2, paint.BLUSH)));
const smile = (y: number, half = 5): Part =>
  line(`M${-half} ${y}q${half} 5 ${2 * half} 0`, INK, 1.8);
const nose = (colour = INK): Part =>
  group(both(line('M0 8v3q3 4.5 6 .5', INK, 1.6)), shape('M-4 5q4-2 8 0 0 4-4 5-4-1-4-5', colour));
const muzzle = (colour: string, tip?: string): Part =>
  group(oval(0, 11, 12, 9.5, colour), nose(tip));
const whiskers = both(line('M21 7l11-2M21 11l11 2', INK, 1));
const roundEars = (fur: string, inside: string, size = 9, x = 20, y = -19): Part =>
  both(dot(x, y, size, fur), dot(x, y, size * 0.58, inside));
const pointedEars = (fur: string, inside: string, tall = 1): Part =>
  both(
    at(
      { x: 16, y: -14, turn: 22, tall },
      shape('M-11 0Q-7-16 0-21 7-16 11 0', fur),
      shape('M-6-2Q-4-11 0-15 4-11 6-2', inside),
    ),
  );
const leafEars = (fur: string, turn: number, x: number, y: number): Part =>
  both(at({ x, y, turn }, oval(0, -7, 6, 11, fur), oval(0, -8, 3, 7, LIGHT_PINK)));
const snout = (colour: string, across: number, y = 14): Part =>
  group(oval(0, y, across, 11, colour), both(oval(6, y - 3, 1.7, 2.3, COAL)), smile(y + 3, 4));
const beak = shape('M-6 5q6-5 12 0-2 6-6 9-4-3-6-9', ORANGE);
const tail = (...parts: Part[]): Part => at({ x: -16, y: -14, name: 'tail' }, ...parts);
const thinTail = (colour: string, tip = colour): Part =>
  tail(line('M0 0q-20 4-20-16', colour, 4), oval(-20, -19, 4.5, 6.5, tip));
const bushyTail = (fur: string, markings: Part): Part =>
  tail(shape('M4 6C-26 12-38-12-30-38-12-32-12-12 4-10', fur), markings);
const curledTail = (fur: string): Part => tail(line('M0 2q-26 4-26-18 0-10 8-10t4 9', fur, 5));

const bear = (fur: string, light: string): Look => ({
  paws: fur,
  head: group(roundEars(fur, light), skull(fur), muzzle(light), cheeks(), eyes(11, -5)),
});

export const ANIMAL_LOOKS: Record<Player, Look> = {
  fox: {
    paws: '#ff8a2b',
    feet: COAL,
    behind: bushyTail('#ff8a2b', shape('M-30-38q10 3 15 13l-7-1-2 7-4-5-4 5q-1-10 2-19', WHITE)),
    head: group(
      pointedEars('#ff8a2b', COAL, 1.25),
      shape(
        'M0-23C16-23 25-13 27-2l6 8C24 18 10 24 0 24S-24 18-33 6l6-8C-25-13-16-23 0-23',
        '#ff8a2b',
      ),
      shape('M0 9C8 7 14 0 33 6 24 18 10 24 0 24S-24 18-33 6C-14 0-8 7 0 9', WHITE),
      nose(),
      cheeks(18, 11),
      eyes(11, -5),
    ),
  },
  panda: {
    paws: COAL,
    head: group(
      roundEars(COAL, COAL),
      skull(WHITE, 28),
      both(at({ x: 12, y: -2, turn: -28 }, oval(0, 0, 8, 10.5, COAL))),
      nose(),
      cheeks(20, 11),
      eyes(11, -3, WHITE, 0.85),
    ),
  },
  bear: bear('#a5673a', TAN),
  unicorn: {
    paws: WHITE,
    feet: PINK,
    behind: tail(line('M0 0q-18-10-22 8', PINK, 9), line('M0 2q-12-4-14 9', paint.SKY, 5)),
    head: group(
      dot(-22, -6, 11, PINK),
      dot(-24, 9, 10, paint.SKY),
      dot(-19, 21, 8, GOLD),
      leafEars(WHITE, 30, 15, -18),
      skull(WHITE, 23),
      snout(LIGHT_PINK, 16),
      shape('M-6-21 0-49 6-21', GOLD),
      line('M-4-28l7-3M-2-36l4-2', paint.DARK_GOLD, 1.5),
      shape('M10-22C0-30-22-24-22-7-12-9-9-15-7-18-2-13 7-15 10-22', PINK),
      eyes(10, -3),
    ),
  },
  rabbit: {
    paws: '#f6efe9',
    behind: tail(dot(-9, 0, 8, WHITE)),
    head: group(
      both(
        at(
          { x: 10, y: -16, turn: 10, name: 'ear' },
          oval(0, -17, 8, 20, '#f6efe9'),
          oval(0, -17, 4, 14, PINK),
        ),
      ),
      skull('#f6efe9', 26, 23),
      slab([-3.5, 12, 7, 7], 2, WHITE),
      nose(PINK),
      cheeks(),
      eyes(),
    ),
  },
  monkey: {
    paws: TAN,
    behind: curledTail('#8c5632'),
    head: group(
      roundEars('#8c5632', TAN, 9, 27, 0),
      skull('#8c5632', 25),
      line('M0-22q-1-7 5-8M-3-22q-2-4-5-5', '#8c5632', 3),
      both(dot(9, -4, 11, TAN)),
      oval(0, 10, 18, 12, TAN),
      both(dot(2.2, 6, 1.2, INK)),
      shape('M-8 11H8A8 8 0 0 1-8 11', INK),
      oval(0, 16.5, 4, 2.2, PINK),
      eyes(9, -4),
    ),
  },
  cat: {
    paws: WHITE,
    behind: curledTail('#8f98b5'),
    head: group(
      pointedEars('#8f98b5', LIGHT_PINK),
      skull('#8f98b5', 28, 23),
      line('M0-21v8M-7-20l1 6M7-20l-1 6', COAL, 2.6),
      muzzle(WHITE, PINK),
      whiskers,
      eyes(12, -4),
    ),
  },
  mouse: {
    paws: LIGHT_PINK,
    behind: tail(line('M0 4q-22 4-20-10t-10-14', PINK, 3)),
    head: group(
      roundEars('#cfc6c9', LIGHT_PINK, 16, 23, -18),
      oval(0, 2, 23, 21, '#cfc6c9'),
      slab([-3, 12, 6, 6], 1.5, WHITE),
      nose(PINK),
      cheeks(15, 10),
      at({ wide: 0.9 }, whiskers),
      eyes(9, -1),
    ),
  },
  penguin: {
    paws: COAL,
    feet: ORANGE,
    head: group(
      skull(COAL, 26, 25),
      both(oval(10, 1, 12, 15, WHITE)),
      oval(0, 13, 17, 10, WHITE),
      beak,
      cheeks(16, 9),
      eyes(10, -2),
    ),
  },
  elephant: {
    paws: '#a9c0de',
    head: group(
      both(
        at(
          { x: 20, name: 'ear' },
          oval(10, -1, 16, 22, '#8ea8cc'),
          oval(11, 0, 10, 15, LIGHT_PINK),
        ),
      ),
      skull('#a9c0de', 25),
      both(line('M10 15q4 5 3 10', WHITE, 4)),
      line('M0 8v12q0 13-11 12t-11-8', '#8ea8cc', 11),
      line('M0 5v14q0 12-11 11.5t-11-7', '#a9c0de', 9),
      line('M-3 10h6M-3 15h6', SHADE, 1.5),
      cheeks(17),
      eyes(11, -5),
    ),
  },
  frog: {
    paws: '#6fce4a',
    head: group(
      both(dot(15, -16, 11, '#6fce4a')),
      oval(0, 4, 30, 20, '#6fce4a'),
      shape('M-16 6Q0 10 16 6 12 20 0 20T-16 6', INK),
      oval(0, 16.5, 6, 3.2, PINK),
      both(dot(3, -1, 1.1, INK)),
      cheeks(23, 5),
      eyes(15, -16, INK, 1.2),
    ),
  },
  lion: {
    paws: '#ffc44d',
    behind: thinTail('#ffc44d', '#c9602a'),
    head: group(
      dot(0, 0, 28, '#c9602a'),
      around(12, dot(0, -27, 9, '#c9602a')),
      roundEars('#ffc44d', CREAM, 6.5, 17, -18),
      skull('#ffc44d', 24, 22),
      muzzle(CREAM, paint.DARK_WOOD),
      eyes(10, -5),
    ),
  },
  owl: {
    paws: '#9a6a4a',
    feet: ORANGE,
    head: group(
      both(shape('M8-20Q20-22 28-33 31-18 24-8', '#74492f')),
      skull('#9a6a4a', 28),
      both(dot(12, -2, 13.5, TAN)),
      at({ wide: 0.75 }, beak),
      eyes(12, -2, INK, 1.4),
    ),
  },
  raccoon: {
    paws: COAL,
    behind: bushyTail('#a7a9bd', line('M-29-29l8-2M-29-13l14-7M-20 1l11-12', COAL, 5)),
    head: group(
      pointedEars('#a7a9bd', COAL, 0.85),
      skull('#a7a9bd', 28, 23),
      both(oval(13, -5, 12, 10, WHITE)),
      both(shape('M0-6Q18-14 30 6 14 12 0 2', COAL)),
      muzzle(WHITE),
      eyes(12, -2, WHITE, 0.85),
    ),
  },
  pig: {
    paws: '#ffb3c7',
    behind: tail(line('M0 0q-14 2-15-6t5-4-10 6', '#ffb3c7', 3)),
    head: group(
      pointedEars('#ffb3c7', '#f2799f', 0.8),
      skull('#ffb3c7', 28),
      oval(0, 6, 10.5, 7.5, '#f2799f'),
      both(oval(3.8, 6, 1.7, 2.6, COAL)),
      smile(16, 4),
      cheeks(),
      eyes(12, -6),
    ),
  },
  koala: {
    paws: '#aeb6c6',
    head: group(
      roundEars('#aeb6c6', WHITE, 15, 27, -12),
      skull('#aeb6c6'),
      oval(0, 5, 6.5, 9, COAL),
      smile(16.5, 4),
      cheeks(),
      eyes(13, -3, INK, 0.9),
    ),
  },
  chicken: {
    paws: WHITE,
    feet: ORANGE,
    behind: tail(
      several(3, (n) => at({ turn: -25 - n * 26 }, oval(0, -16, 5, 14, n === 1 ? ORANGE : WHITE))),
    ),
    head: group(
      both(dot(9, -25, 6, RED)),
      oval(0, -28, 6.5, 9, RED),
      skull(WHITE, 24),
      both(oval(2.6, 17, 3.6, 6, RED)),
      beak,
      cheeks(16),
      eyes(10),
    ),
  },
  tiger: {
    paws: ORANGE,
    behind: thinTail(ORANGE, COAL),
    head: group(
      roundEars(ORANGE, CREAM, 8),
      skull(ORANGE, 28),
      both(shape('M28-4 18 0l10 2M27 6l-9 2 7 4M0-22l9 2-9 3M0-15l6 1.5-6 2.5', INK)),
      muzzle(WHITE, paint.CLAY),
      eyes(11, -4),
    ),
  },
  giraffe: {
    paws: GOLD,
    feet: paint.WOOD,
    neck: 17,
    behind: group(
      thinTail(GOLD, paint.WOOD),
      slab([-8, -76, 16, 32], 0, GOLD),
      dot(-3, -61, 3.5, paint.WOOD),
      dot(4, -55, 3, paint.WOOD),
    ),
    head: at(
      { size: 0.88 },
      both(line('M7-20l2-12', GOLD, 4), dot(9, -34, 4.4, paint.WOOD)),
      leafEars(GOLD, 68, 19, -11),
      skull(GOLD, 21),
      dot(-2, -17, 4, paint.WOOD),
      dot(8, -15, 2.5, paint.WOOD),
      snout(TAN, 16),
      eyes(10, -4),
    ),
  },
  duck: {
    paws: '#ffe259',
    feet: ORANGE,
    behind: tail(shape('M2 6Q-18 6-20-14-10-6 2-8', '#ffe259')),
    head: group(
      line('M0-22q0-8 6-10M-2-22q-2-6-6-7', '#ffe259', 4),
      skull('#ffe259', 25),
      oval(0, 12, 10, 5, paint.CLAY),
      shape('M-14 9Q-7 7-4 3h8q3 4 10 6Q0 17-14 9', ORANGE),
      cheeks(19, 5),
      eyes(10, -5),
    ),
  },
  cow: {
    paws: WHITE,
    feet: COAL,
    behind: thinTail(WHITE, COAL),
    head: group(
      both(line('M13-20q8-2 7-11', TAN, 5.5)),
      leafEars(COAL, 80, 22, -9),
      skull(WHITE, 24),
      shape('M3-24Q23-20 24 0 12 8 4-2T3-24', COAL),
      snout('#ffb3c7', 19),
      eyes(11, -5, paint.DARK_STEEL),
    ),
  },
  dog: {
    paws: '#f0c58a',
    behind: tail(line('M0 0q-16-2-18-18', '#f0c58a', 7)),
    head: group(
      skull('#f0c58a', 25),
      oval(11, -5, 9, 10, paint.WOOD),
      both(at({ x: 20, y: -18, turn: -16, name: 'ear' }, oval(3, 15, 8.5, 18, paint.DARK_WOOD))),
      oval(0, 11, 12, 9.5, WHITE),
      slab([-3.5, 12, 7, 11], 3.5, PINK),
      nose(),
      eyes(10, -5),
    ),
  },
  crab: {
    paws: '#ff6250',
    behind: both(line('M16-28q18-4 22 10M16-20q14-1 16 13', '#ff6250', 4.5)),
    head: group(
      both(line('M10 0l2-16', '#ff6250', 5), dot(12, -19, 8.5, '#ff6250')),
      shape('M0-8C18-8 28-2 35 6 28 20 16 25 0 25S-28 20-35 6C-28-2-18-8 0-8', '#ff6250'),
      shape('M-8 7H8A8 8 0 0 1-8 7', INK),
      both(dot(20, 4, 2, paint.GLEAM), dot(24, 9, 1.5, paint.GLEAM)),
      eyes(12, -19, INK, 1.1),
    ),
  },
  hedgehog: {
    paws: TAN,
    behind: at({ y: -35, wide: 1.1 }, around(12, shape('M-9-18 0-33 9-18', paint.DARK_WOOD))),
    head: group(
      at(
        { y: -4 },
        dot(0, 0, 25, paint.DARK_WOOD),
        around(16, shape('M-7-23 0-37 7-23', paint.DARK_WOOD)),
      ),
      roundEars(TAN, PINK, 5, 20, -9),
      shape('M0-10C10-22 23-12 23 4S10 24 0 24-23 20-23 4-10-22 0-10', TAN),
      at({ y: 2 }, nose()),
      cheeks(16, 10),
      eyes(10, -1, INK, 0.9),
    ),
  },
  zebra: {
    paws: WHITE,
    feet: COAL,
    behind: thinTail(WHITE, COAL),
    head: group(
      leafEars(WHITE, 28, 14, -19),
      line('M-5-22l-1-8M0-22v-12M5-22l1-8', INK, 5),
      skull(WHITE, 23),
      both(shape('M0-22l13 2-13 4M0-14l7 1-7 3M20-13l-7 2 9 3M23-3l-6 3 6 3M22 7l-7 1 5 5', INK)),
      snout('#8a86a3', 16),
      eyes(10, -3),
    ),
  },
  turtle: {
    paws: '#9fdc7c',
    behind: at(
      { y: -36 },
      dot(0, 0, 35, paint.DARK_LEAF),
      around(10, slab([-8, -32, 16, 11], 4, paint.LEAF)),
    ),
    head: group(
      oval(0, 3, 22, 21, '#9fdc7c'),
      dot(-4, -12, 3, SHADE),
      dot(4, -13, 2, SHADE),
      smile(11, 7),
      cheeks(15, 10),
      eyes(10, 0),
    ),
  },
  'polar-bear': bear(WHITE, '#d9ecfa'),
  octopus: {
    paws: '#e46fd0',
    behind: both(
      at({ x: 14, y: -14, name: 'tail' }, line('M0 4q16 12 26 4t0-12', '#e46fd0', 8)),
      at({ x: 16, y: -40, name: 'tail' }, line('M0 0q24 2 24-14t8-14', '#e46fd0', 7)),
    ),
    head: group(
      shape('M0-36C34-36 34 6 20 18q-20 12-40 0C-34 6-34-36 0-36', '#e46fd0'),
      dot(-11, -24, 4.5, paint.GLEAM),
      dot(0, -28, 2.6, paint.GLEAM),
      dot(12, -22, 3.4, paint.GLEAM),
      smile(10, 6),
      cheeks(18),
      eyes(11, -3, INK, 1.15),
    ),
  },
};
