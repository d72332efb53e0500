// Everything on the canvas that never moves.
import { Random } from '../../../core/random.ts';
import {
  bush,
  fence,
  flower,
  houseFront,
  houseTop,
  MOLE,
  WATERING_CAN,
  WORM,
} from '../art/house.ts';
import * as paint from '../../../ui/paints.ts';
import { at, group, line, oval, several, slab, type Part } from '../../../ui/parts.ts';
import { bareRowsBeside, COLUMNS, middleOf, ROWS, SQUARE } from '../rules/lawn.ts';
import { LEVEL_IDS, type LevelId } from '../rules/levels.ts';
import type { Layout, Point, Rect } from './layout.ts';

const SPRING = {
  sod: ['#b4e57f', '#a3db6b'],
  tuft: '#8bc955',
  verge: '#7cc24a',
  bush: paint.LEAF,
  blossom: paint.WHITE,
  paving: '#f3e3c8',
};
const AUTUMN = {
  sod: ['#d9e47c', '#cad868'],
  tuft: '#b1c04f',
  verge: '#b0b545',
  bush: '#e07b2a',
  blossom: paint.DARK_RED,
  paving: '#f6d6b4',
};
const DUSK = {
  sod: ['#7fd0a8', '#6fc39c'],
  tuft: '#58ae8b',
  verge: '#3f8f88',
  bush: '#2c6577',
  blossom: paint.LIGHT_PINK,
  paving: '#cfcbe8',
};
type Season = typeof SPRING;

const EARTH = '#c99a66';
const DARK_EARTH = '#b0804f';
/** Each with its row of the lawn and its column. */
const ON_BARE_EARTH = [
  [MOLE, 0, 6],
  [WORM, 4, 3],
  [WATERING_CAN, 0, 1],
  [WORM, 1, 4],
  [MOLE, 3, 7],
] as const;
const LEVELS_A_SEASON = 4;

const seasonOf = (level: LevelId): Season =>
  [SPRING, AUTUMN][Math.floor(LEVEL_IDS.indexOf(level) / LEVELS_A_SEASON)] ?? DUSK;

const patch = ({ x, y, width, height }: Rect, colour: string, radius = 0): Part =>
  slab([x, y, width, height], radius, colour);

const standing = ({ unit }: Layout, point: Point, part: Part, size = 1): Part =>
  at({ ...point, size: unit * size }, part);

function ground(layout: Layout, season: Season): Part {
  const { lanes, unit } = layout;
  const firstRow = -bareRowsBeside(lanes);
  // The same pebbles and tufts every time.
  const random = new Random(1);
  const pebble = group(oval(0, 1.5, 8, 5, DARK_EARTH), oval(0, 0, 7, 4.5, paint.LIGHT_WOOD));
  const furrow = line('M-14 0q7-5 14 0t14 0', DARK_EARTH, 3);
  const tuft = line('M-6 0l-3-7M0 0v-10M6 0l3-7', season.tuft, 2.6);
  const eachSquare = (draw: (lane: number, column: number, isSod: boolean) => Part): Part =>
    several(ROWS * COLUMNS, (index) => {
      const lane = firstRow + (index % ROWS);
      return draw(lane, Math.floor(index / ROWS), lane >= 0 && lane < lanes);
    });
  const sod = layout.rectOf({ lane: 0, column: 0 }, lanes, COLUMNS);

  return group(
    patch(layout.rectOf({ lane: firstRow, column: 0 }, ROWS, COLUMNS), EARTH),
    patch({ ...sod, height: sod.height + 6 * unit }, paint.SHADE),
    patch(sod, season.sod[0] ?? EARTH),
    eachSquare(
      (lane, column, isSod) =>
        isSod &&
        (lane + column) % 2 === 1 &&
        patch(layout.rectOf({ lane, column }), season.sod[1] ?? EARTH),
    ),
    eachSquare((lane, column, isSod) => {
      const x = (column + random.between(0.2, 0.8)) * SQUARE;
      const point = layout.pointOf({ lane: lane + random.between(-0.28, 0.28), x });
      const things = isSod
        ? [tuft, tuft, false as const]
        : [pebble, furrow, furrow, false as const];
      return standing(layout, point, random.pick(things), random.between(0.7, 1.1));
    }),
    ...ON_BARE_EARTH.map(([thing, row, column]) => {
      const lane = firstRow + row;
      const isBare = lane < 0 || lane >= lanes;
      return isBare && standing(layout, layout.pointOf(middleOf({ lane, column })), thing, 0.85);
    }),
  );
}

function paving(layout: Layout, column: number, columns: number, colour: string): Part {
  const lane = -bareRowsBeside(layout.lanes) - ROWS;
  const gap = 2.5 * layout.unit;
  return group(
    patch(layout.rectOf({ lane, column }, 3 * ROWS, columns), colour),
    several(3 * ROWS * 4, (index) => {
      const stone = {
        lane: lane + Math.floor(index / 4),
        column: column + ((index % 4) * columns) / 4,
      };
      const { x, y, width, height } = layout.rectOf(stone, 1, columns / 4);
      return slab([x + gap, y + gap, width - 2 * gap, height - 2 * gap], 3 * gap, '#ffffff45');
    }),
  );
}

function surroundings(layout: Layout, season: Season): Part {
  const { width, height, unit } = layout;
  const lawn = layout.rectOf({ lane: -bareRowsBeside(layout.lanes), column: 0 }, ROWS, COLUMNS);
  const wall = layout.pointOf({ lane: 0, x: -0.68 * SQUARE });
  const hedge = (y: number, size: number): Part =>
    several(Math.ceil(lawn.width / (62 * unit)), (index) =>
      standing(
        layout,
        { x: lawn.x + (index * 62 + 24) * unit, y: y + (index % 2) * 6 * unit },
        bush(season.bush, index % 3 ? season.blossom : paint.PINK),
        size,
      ),
    );
  if (layout.isUpright) {
    const border = (x: number): Part =>
      several(2 * COLUMNS, (index) =>
        standing(
          layout,
          { x, y: lawn.y + ((index + 0.5) * lawn.height) / (2 * COLUMNS) },
          flower(index % 2 ? season.blossom : paint.PINK),
          0.7,
        ),
      );
    const roof = standing(layout, { x: 0, y: wall.y }, houseTop(width / unit / 0.8), 0.8);
    return group(border(lawn.x / 2), border(width - lawn.x / 2), roof);
  }
  const houseSize = Math.min(1.15, wall.x / unit / 92);
  return group(
    hedge(lawn.y - 26 * unit, 1),
    standing(layout, lawn, fence(lawn.width / unit - 10)),
    hedge(lawn.y + lawn.height + 40 * unit, 0.9),
    standing(
      layout,
      { x: wall.x, y: 4 * unit },
      houseFront(height / unit / houseSize - 8),
      houseSize,
    ),
  );
}

export function scenery(layout: Layout, level: LevelId): Part {
  const season = seasonOf(level);
  return group(
    slab([0, 0, layout.width, layout.height], 0, season.verge),
    paving(layout, -2.8, 2.8, season.paving),
    paving(layout, COLUMNS, 2, paint.STEEL),
    ground(layout, season),
    surroundings(layout, season),
  );
}
