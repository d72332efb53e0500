// Each instrument comes with the arms that play it. A named group moves as motions.ts says.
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

const {
  CREAM,
  DARK_GOLD,
  DARK_STEEL,
  DARK_WOOD,
  GLEAM,
  GOLD,
  INK,
  LIGHT_WOOD,
  RED,
  STEEL,
  WHITE,
  WOOD,
} = paint;

/** Draws an arm from the right shoulder, or the left, to a hand that is this far from it. */
export type Arm = (x: number, y: number, held?: Part, name?: string) => Part;
type Draw = (right: Arm, left: Arm) => Part;

const BARS = [RED, paint.ORANGE, GOLD, paint.PEA, paint.SKY, paint.PINK];

const stick = (tip: string, size = 3.6): Part =>
  group(line('M2-2-13 9', LIGHT_WOOD, 2.6), dot(-13, 9, size, tip));
const stand = line('M-20-14l-4 13M20-14l4 13', DARK_STEEL, 3);
const beaters = (right: Arm, left: Arm, held: Part, x = 10, y = -1): Part =>
  group(right(x, y, held, 'strike'), left(x, y, held, 'strike'));

/** Opens to the right, from a pipe that ends on the origin. */
const bell = (length: number, half: number): Part =>
  at(
    { name: 'swell' },
    shape(`M0-2.5Q${length * 0.7}-3 ${length} ${-half}V${half}Q${length * 0.7} 3 0 2.5`, GOLD),
    oval(length, 0, half * 0.3, half, DARK_GOLD),
    oval(length + 0.5, 0, half * 0.16, half * 0.7, DARK_WOOD),
  );

/** Its skin is on the origin. */
const drum = (half: number, deep: number, colour: string, trim: Part = false): Part =>
  at(
    { name: 'swell' },
    oval(0, deep, half, half * 0.25, DARK_GOLD),
    shape(`M${-half} 0v${deep - 2}q${half} ${half * 0.45} ${2 * half} 0V0`, colour),
    trim,
    oval(0, 0, half + 1, half * 0.3, GOLD),
    oval(0, -0.5, half - 1.5, half * 0.22, CREAM),
  );

/** Held across the chest, with its neck to the right. */
const strummed =
  (body: Part, neck: number): Draw =>
  (right, left) =>
    group(
      right(8, 9),
      at(
        { x: -7, y: -23, turn: -24, name: 'rock' },
        body,
        slab([6, -3, neck, 6], 1, DARK_WOOD),
        slab([neck + 4, -4.5, 10, 9], 3, WOOD),
        line('M-10-4v8', DARK_WOOD, 3),
        line(`M-10-1.5H${neck + 9}M-10 1.5H${neck + 9}`, CREAM, 0.7),
      ),
      left(-4, 15, false, 'strum'),
    );

const guitar = (colour: string): Part =>
  group(
    dot(-7, 0, 16, colour),
    dot(10, 0, 11.5, colour),
    line('M-19-4q2-7 9-8', GLEAM, 2),
    dot(2, 0, 5, INK),
  );

const shaken =
  (held: Part): Draw =>
  (right, left) =>
    group(right(18, 2, held, 'shake'), left(18, 2, held, 'shake'));

export const INSTRUMENT_LOOKS: Record<Player, Draw> = {
  // Trumpet
  fox: (right, left) =>
    group(
      left(-30, -2),
      right(10, -2),
      at(
        { x: 2, y: -57, turn: 8, name: 'lift' },
        line('M14 0q-5 0-5 4.5T14 9h13q5 0 5-4.5T27 0', DARK_GOLD, 3),
        line('M0 0h28', GOLD, 4),
        oval(0, 0, 2, 3.5, STEEL),
        at({ name: 'press' }, line('M15-5v4M20-5v4M25-5v4', DARK_STEEL, 2.4)),
        line('M15-1v10M20-1v10M25-1v10', GOLD, 3.2),
        at({ x: 27 }, bell(21, 13)),
      ),
    ),
  // Bass drum
  panda: (right, left) =>
    group(
      at(
        { y: -23, name: 'swell' },
        dot(0, 0, 24, RED),
        dot(0, 0, 19, CREAM),
        around(8, dot(0, -21.5, 1.6, GOLD)),
        around(5, shape('M-4.5-3 0-13 4.5-3 0 2', paint.ORANGE)),
      ),
      beaters(right, left, stick(WHITE, 6), 21, 0),
    ),
  // Double bass
  bear: (right, left) =>
    group(
      right(16, -20),
      at(
        { x: 21, y: -1, turn: 11, name: 'rock' },
        line('M0 0v-8', DARK_STEEL, 2.5),
        both(
          shape('M-.5-4C24-2 24-24 14-30q-4-5 1-9C20-52 8-57-.5-57', paint.CLAY),
          line('M10-32q-4 2-2 6t-2 6', INK, 1.5),
        ),
        shape('M-4-32l1.5-58h5L4-32', INK),
        dot(0, -93, 5, paint.CLAY),
        line('M-6-86H6', DARK_WOOD, 2.5),
        line('M-5-21H5', LIGHT_WOOD, 3),
        line('M-1.5-12v-76M1.5-12v-76', CREAM, 0.7),
      ),
      left(-35, 12, false, 'pluck'),
    ),
  // Harp
  unicorn: (right, left) =>
    group(
      at({ name: 'quiver' }, line('M22-58v34M28-61v45M34-67v57M40-72v66', CREAM, 1.2)),
      line('M13-54 39-4', WOOD, 7),
      line('M13-55C30-52 28-76 46-74V-3', GOLD, 5),
      dot(46, -77, 5, GOLD),
      line('M32-2h18', DARK_GOLD, 5),
      right(16, -2, false, 'pluck'),
      left(-40, 10, false, 'pluck'),
    ),
  // Flute
  rabbit: (right, left) =>
    group(
      at(
        { y: -56, turn: 7, name: 'lift' },
        line('M-9 0H51', DARK_STEEL, 6),
        line('M-9-.8H51', '#e9eef8', 4),
        several(5, (n) => dot(16 + n * 7, -0.8, 1.4, INK)),
      ),
      left(-30, -5, false, 'pluck'),
      right(20, -3, false, 'pluck'),
    ),
  // Bongos
  monkey: (right, left) =>
    group(
      both(
        at(
          { x: 15, y: -26 },
          drum(14, 22, paint.TEAL, line('M-11 7l5.5 8L0 8l5.5 7L11 7', CREAM, 2)),
        ),
      ),
      beaters(right, left, false, 9, 6),
    ),
  // Xylophone
  cat: (right, left) =>
    group(
      stand,
      line('M-38-25l76 3M-38-11l76-3', DARK_WOOD, 3),
      several(6, (n) =>
        at(
          { x: n * 12.5 - 31, y: -18, name: 'key' },
          slab([-5.4, n - 13, 10.8, 26 - 2 * n], 3, BARS[n] ?? RED),
          dot(0, n - 9, 1.2, WHITE),
        ),
      ),
      beaters(right, left, stick(WHITE), 10, 2),
    ),
  // Triangle
  mouse: (right, left) =>
    group(
      right(
        17,
        -8,
        at(
          { name: 'swing' },
          line('M0 0v10', RED, 1.6),
          line('M-2 13-14 35h28L0 10', '#eef3fb', 3.4),
        ),
      ),
      left(-18, 12, line('M0 0-24 5', GOLD, 2.4), 'strum'),
    ),
  // Piano
  penguin: (right, left) =>
    group(
      line('M-30-12v11M30-12v11', paint.DARK_RED, 6),
      slab([-39, -32, 78, 24], 5, RED),
      slab([-35, -28, 70, 15], 2, WHITE),
      several(9, (n) =>
        group(
          line(`M${n * 7 - 28}-27v13`, STEEL, 0.8),
          n % 7 !== 2 && n !== 6 && slab([n * 7 - 30, -28, 4, 9], 1, INK),
        ),
      ),
      beaters(right, left, false, 7, 7),
    ),
  // Tuba
  elephant: (right, left) =>
    group(
      at(
        { x: 19, y: -22, turn: 14, name: 'rock' },
        line('M-10-10q-4-14-13-20', DARK_GOLD, 3),
        line('M10-22V6a10 10 0 0 1-20 0V-8a6 6 0 0 1 12 0V5', GOLD, 9),
        line('M-8-10V2M-3-10V2M2-10V2', STEEL, 2.6),
        at({ x: 10, y: -14, turn: -90, size: 1.5 }, bell(19, 11)),
      ),
      right(16, 20),
      left(-20, 20, false, 'pluck'),
    ),
  // Maracas
  frog: shaken(
    at(
      { turn: 18 },
      line('M0 5v-16', LIGHT_WOOD, 3.4),
      oval(0, -19, 8, 10.5, RED),
      line('M-7-19l3.5-3L0-18l3.5-4L7-19', GOLD, 2.2),
    ),
  ),
  // Guitar
  lion: strummed(guitar(paint.SKY), 40),
  // Recorder
  owl: (right, left) =>
    group(
      at(
        { y: -60, name: 'lift' },
        shape('M-2.5 0h5L4 40l4 8H-8l4-8', CREAM),
        line('M-4 11h8M-4.5 40h9', WOOD, 2.6),
        several(4, (n) => dot(0, 17 + n * 6, 1.4, INK)),
      ),
      left(-10, 5, false, 'pluck'),
      right(-10, 15, false, 'pluck'),
    ),
  // Snare drum
  raccoon: (right, left) =>
    group(
      at(
        { y: -26 },
        drum(23, 19, paint.BLUE, line('M-21 5l7 14 7-12 7 13 7-13 7 12 7-14', WHITE, 1.6)),
      ),
      beaters(right, left, stick(LIGHT_WOOD, 2), 9, 1),
    ),
  // Horn
  pig: (right, left) =>
    group(
      at(
        { x: 1, y: -55, name: 'lift' },
        line('M0 0 1 14', DARK_GOLD, 3),
        line('M8 21a8 8 0 1 0 .1 0M3 25v9M8 24v11M13 25v9', DARK_GOLD, 2.4),
        line('M8 44a15 15 0 1 1 14-20M8 44q10 0 16-8', GOLD, 5),
        at({ x: 22, y: 38, turn: -42 }, bell(21, 16)),
      ),
      left(-9, 14, false, 'pluck'),
      right(6, 22),
    ),
  // Ukulele
  koala: strummed(at({ size: 0.8 }, guitar(paint.PINK)), 32),
  // Wood blocks
  chicken: (right, left) =>
    group(
      line('M0-20V-1M-9-1H9', DARK_STEEL, 3),
      both(
        at(
          { x: 15, y: -22, name: 'swell' },
          slab([-14, -7, 28, 15], 4, WOOD),
          slab([-14, -7, 28, 5], 2.5, LIGHT_WOOD),
          line('M-8 3H8', DARK_WOOD, 2.4),
        ),
      ),
      beaters(right, left, stick(RED), 13, -1),
    ),
  // Cymbals
  tiger: (right, left) => {
    const cymbal = at(
      { x: -6, turn: 12 },
      oval(0, 0, 7, 19, DARK_GOLD),
      oval(-1.5, 0, 5, 17.5, GOLD),
      line('M-3-11q-1.5 4-1.5 8', WHITE, 1.5),
    );
    return group(right(12, 14, cymbal, 'clash'), left(12, 14, cymbal, 'clash'));
  },
  // Trombone
  giraffe: (right, left) =>
    group(
      left(-26, -18),
      right(9, -14),
      at(
        { x: 2, y: -75, turn: 16, name: 'lift' },
        at({ name: 'slide' }, line('M12 0h32a4 4 0 0 1 0 8H12M26 0v8', '#eef3fb', 2.8)),
        line('M0 0h22M22 8H6M12 8V-8h10', DARK_GOLD, 3.2),
        at({ x: 20, y: -8 }, bell(17, 10)),
      ),
    ),
  // Pan pipes
  duck: (right, left) =>
    group(
      at(
        { y: -56, name: 'slide' },
        several(7, (n) =>
          slab([n * 5.6 - 19.5, 0, 5.2, 33 - n * 3.3], 2.5, n % 2 ? paint.LEAF : paint.PEA),
        ),
        line('M-19 8H19', RED, 3),
      ),
      left(4, 3),
      right(4, -1),
    ),
  // Handbells
  cow: shaken(
    at(
      { turn: 20 },
      line('M0 5V-8', DARK_WOOD, 3.6),
      dot(0, -26, 3, DARK_WOOD),
      shape('M0-7C9-7 6-19 12-25H-12C-6-19-9-7 0-7', GOLD),
      line('M-11-25h22', DARK_GOLD, 3),
    ),
  ),
  // Banjo
  dog: strummed(group(dot(-3, 0, 16, DARK_STEEL), dot(-3, 0, 13, CREAM)), 42),
  // Castanets
  crab: shaken(
    at(
      { x: 3, y: -3, turn: 20 },
      both(
        at(
          { name: 'snap' },
          shape('M0 3C14 2 14-16 4-22 6-14 4-8 0-6', '#ff6250'),
          oval(4.5, -13, 3.4, 6, DARK_WOOD),
        ),
      ),
    ),
  ),
  // Tambourine
  hedgehog: (right, left) =>
    group(
      right(
        14,
        14,
        at(
          { x: -6, y: -9, name: 'swing' },
          dot(0, 0, 16, paint.PINK),
          dot(0, 0, 12, CREAM),
          around(6, oval(0, -15, 4.4, 2.6, GOLD)),
        ),
        'shake',
      ),
      left(-22, 12, false, 'pluck'),
    ),
  // Accordion
  zebra: (right, left) =>
    at(
      { name: 'squeeze' },
      slab([-17, -42, 34, 28], 0, GOLD),
      line('M-12-42v28M-6-42v28M0-42v28M6-42v28M12-42v28', paint.CLAY, 2.4),
      both(slab([15, -45, 14, 34], 4, paint.BLUE)),
      slab([-26, -42, 8, 28], 1, WHITE),
      line('M-21-38h2M-21-33h2M-21-24h2M-21-19h2', INK, 2),
      several(4, (n) => dot(21, n * 6 - 37, 1.5, WHITE)),
      left(14, 14),
      right(14, 14),
    ),
  // Steel pan
  turtle: (right, left) =>
    group(
      stand,
      at(
        { y: -25, name: 'swell' },
        shape('M-28 0v10q28 14 56 0V0', DARK_STEEL),
        oval(0, 0, 28, 9, '#eef3fb'),
        both(oval(17, 0, 6, 3, STEEL), oval(6, 4, 5, 2.4, STEEL), oval(6, -3.5, 5, 2.4, STEEL)),
      ),
      beaters(right, left, stick(RED), 10, 1),
    ),
  // Gong
  'polar-bear': (right, left) =>
    group(
      right(17, -9),
      line('M8-1v-48M50-1v-48M4-49H53', paint.DARK_RED, 4),
      at(
        { x: 29, y: -48, name: 'swing' },
        line('M-5 0v8M5 0v8', INK, 1.2),
        dot(0, 23, 18, DARK_GOLD),
        dot(0, 23, 14, GOLD),
        dot(0, 23, 5, DARK_GOLD),
      ),
      left(-10, 14, group(line('M0 0-20 3', WOOD, 3), dot(-22, 3, 6, RED)), 'strum'),
    ),
  // Drum kit
  octopus: (right, left) =>
    group(
      both(
        at({ x: 25, y: -26, turn: -10 }, drum(13, 13, paint.TEAL)),
        line('M27-10l2 9', DARK_STEEL, 2.5),
      ),
      at(
        { y: -15, name: 'swell' },
        dot(0, 0, 15, paint.TEAL),
        dot(0, 0, 11.5, CREAM),
        dot(0, 0, 4, RED),
      ),
      beaters(right, left, stick(LIGHT_WOOD, 2), 18, -1),
    ),
};
