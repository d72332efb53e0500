// The house, and the things about the garden.
import { eye, shadow } from './faces.ts';
import * as paint from '../../../ui/paints.ts';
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
} from '../../../ui/parts.ts';

const WALL = '#ffd98a';

const CAT = group(
  both(shape('M4-12 16-22l1 18', paint.ORANGE)),
  oval(0, 0, 18, 15, paint.ORANGE),
  line('M0-14v5M-6-13v3M6-13v3', paint.CLAY, 2),
  at({ x: -7, y: -1 }, eye(4.6, 0.8)),
  at({ x: 7, y: -1 }, eye(4.6, 0.8)),
  line('M-4 8q2 2 4-2 2 4 4 2', paint.INK, 1.5),
  both(oval(10, 15, 6, 4, paint.CREAM)),
);

const windowWith = (inside: Part): Part =>
  group(
    slab([-27, -30, 54, 56], 12, paint.WHITE),
    slab([-22, -25, 44, 46], 8, paint.SKY),
    inside ? at({ y: 6 }, inside) : line('M0-25v46M-22-2h44', paint.WHITE, 4),
    slab([-31, 22, 62, 8], 4, paint.TEAL),
  );

export const flower = (colour: string): Part =>
  group(around(5, dot(0, -5.5, 4, colour)), dot(0, 0, 3.2, paint.GOLD));

export const bush = (colour: string, blossom: string): Part =>
  group(
    both(dot(19, -13, 16, colour)),
    dot(0, -21, 21, colour),
    at({ x: -15, y: -16 }, flower(blossom)),
    at({ x: 10, y: -26, size: 0.8 }, flower(blossom)),
  );

export const TREE = group(
  shadow(24),
  slab([-6, -40, 12, 41], 4, paint.DARK_WOOD),
  both(dot(20, -52, 21, paint.DARK_LEAF)),
  dot(0, -68, 27, paint.LEAF),
  dot(-18, -52, 18, paint.LEAF),
  several(3, (apple) => dot(apple * 19 - 19, apple === 1 ? -76 : -55, 5, paint.RED)),
);

const DOOR = group(
  shape('M-33 0v-72a33 33 0 0 1 66 0V0', paint.WHITE),
  shape('M-27 0v-72a27 27 0 0 1 54 0V0', paint.VIOLET),
  dot(0, -70, 12, paint.GOLD),
  dot(16, -38, 4, paint.GOLD),
  slab([-39, -4, 78, 10], 4, paint.DARK_STEEL),
);

/** Rows of round tiles that hang down from the origin's height. */
const tiles = (width: number, rows: number): Part =>
  several(rows, (fromBottom) => {
    const row = rows - 1 - fromBottom;
    const scallops = 'a16 16 0 0 0 32 0'.repeat(Math.ceil(width / 32) + 1);
    const d = `M${(row % 2) * -16} ${row * 20 - 20}v26${scallops}v-26z`;
    return shape(d, row % 2 ? paint.LIGHT_CLAY : paint.CLAY);
  });

/** The front of a tall house. Its right edge runs down from the origin, and it goes on to the left. */
export const houseFront = (height: number): Part =>
  group(
    slab([-400, 90, 408, height - 90], 6, paint.SHADE),
    slab([-400, 90, 400, height - 96], 4, WALL),
    several(Math.floor((height - 130) / 26), (board) =>
      line(`M-400 ${138 + board * 26}H-3`, '#f2c261', 2.5),
    ),
    line(`M-3 116V${height - 10}`, paint.WHITE, 7),
    slab([-62, 4, 26, 60], 3, paint.DARK_RED),
    slab([-66, 0, 34, 10], 3, paint.CREAM),
    shape('M-400 22h322L16 112h-416', paint.CLAY),
    line('M-400 52h340M-400 80h370', paint.LIGHT_CLAY, 5),
    line('M-400 112H14', paint.DARK_RED, 10),
    at({ x: -48, y: 120 + (height - 250) * 0.25 }, windowWith(CAT)),
    at({ x: -48, y: 120 + (height - 250) * 0.7 }, windowWith(false)),
    at({ x: -48, y: height - 10, size: 0.92 }, DOOR),
  );

/** The top of the house, for lanes that run down to it. Its ridge runs right from the origin. */
export const houseTop = (width: number): Part =>
  group(
    at({ y: 22 }, tiles(width, 9)),
    line(`M0 4H${width}`, paint.DARK_RED, 10),
    at(
      { x: width * 0.2 },
      slab([-15, -2, 30, 44], 3, paint.DARK_RED),
      slab([-19, -8, 38, 11], 3, paint.CREAM),
    ),
    at(
      { x: width / 2 },
      shape('M-62 200V44L0 2l62 42v156', WALL),
      line('M-72 50 0 2l72 48', paint.DARK_RED, 10),
      at({ y: 48, size: 0.85 }, windowWith(CAT)),
    ),
  );

export const COTTAGE = group(
  shadow(46),
  slab([-38, -52, 76, 52], 3, WALL),
  slab([16, -88, 12, 26], 2, paint.DARK_RED),
  shape('M-48-48 0-92l48 44z', paint.CLAY),
  at({ x: 15, size: 0.38 }, DOOR),
  at({ x: -17, y: -27, size: 0.48 }, windowWith(CAT)),
);

export const fence = (width: number): Part =>
  group(
    line(`M0-12H${width}M0-28H${width}`, paint.LIGHT_WOOD, 5),
    several(Math.ceil(width / 25), (post) =>
      shape(`M${post * 25 + 4} 0v-36l8-8 8 8V0z`, paint.CREAM),
    ),
  );

/** What lives on the earth that has no sod yet. */
export const MOLE = group(
  slab([-14, -40, 28, 40], 14, '#5b5480'),
  both(line('M3-28q3 3 6 0', paint.INK, 2)),
  oval(0, -22, 4.5, 3.4, paint.PINK),
  shape('M-32 2q4-12 14-11 8-8 18-4 10-4 18 4 10-1 14 11Q0 8-32 2', '#9a6a3c'),
  both(oval(11, -12, 5, 3.4, paint.LIGHT_PINK)),
);

export const WORM = group(
  oval(-20, 0, 9, 4, '#9a6a3c'),
  line('M-20-1q0-18 10-12T8-8q8-2 8-16', paint.PINK, 8),
  dot(14.5, -25, 1.3, paint.INK),
  dot(18.5, -25, 1.3, paint.INK),
);

export const WATERING_CAN = group(
  shadow(24),
  line('M-14-28c-22-4-20 22 0 20M14-10l18-20', '#12857c', 5),
  line('M28-36l10 9', paint.GOLD, 6),
  slab([-16, -36, 32, 36], 6, paint.TEAL),
  at({ y: -17 }, flower(paint.WHITE)),
);
