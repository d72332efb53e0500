// A tune as a hill: a ledge for each note, with stairs up and slides down between them.
import { svg, type TemplateResult } from 'lit';
import { heightsOf, movesOf, type Move, type Shape } from './rules/shapes.ts';

export type Point = readonly [x: number, y: number];

/** The share of the way from one note to the next that is level, at either end. */
export const LEDGE = 0.2;
const STAIRS_PER_HILL = 5;

/** Orange always means up, and blue down. */
export const colourOf = (move: Move): string =>
  `var(--${move === 1 ? 'note-c-sharp' : move === -1 ? 'note-g-sharp' : 'violet-light'})`;

/** Where each note stands, from (0, 0). None is further above or below that than `rise`. */
export function ledgesOf(shape: Shape, width: number, rise: number): Point[] {
  const heights = heightsOf(shape);
  const unit = rise / Math.max(1, ...heights.map(Math.abs));
  return heights.map((height, index) => [(index * width) / shape.length, -height * unit]);
}

export interface Slope {
  readonly move: Move;
  readonly from: Point;
  readonly to: Point;
}

/** The stretches between the ledges, of which `level` is left flat at either end. */
export function slopesOf(shape: Shape, ledges: readonly Point[], level = LEDGE): Slope[] {
  return movesOf(shape).map((move, index) => {
    const [[x1, y1] = [0, 0], [x2, y2] = [0, 0]] = ledges.slice(index);
    const flat = (x2 - x1) * level;
    return { move, from: [x1 + flat, y1], to: [x2 - flat, y2] };
  });
}

function stairsOrSlide({ move, from, to }: Slope, stairs: number): string {
  if (move !== 1) return `L${to.join(' ')}`;
  return `v${(to[1] - from[1]) / stairs}h${(to[0] - from[0]) / stairs}`.repeat(stairs);
}

const stairsOn = (slopes: readonly Slope[]): number => Math.ceil(STAIRS_PER_HILL / slopes.length);

/** The hill's skyline, as path commands that go on from its first ledge. */
export const skyline = (slopes: readonly Slope[]): string =>
  slopes.map((slope) => `H${slope.from[0]}${stairsOrSlide(slope, stairsOn(slopes))}`).join('');

/** The stairs and slides, painted along the skyline. */
export const paintedSlopes = (slopes: readonly Slope[]): TemplateResult[] =>
  slopes.map(
    (slope) => svg`<path
      d="M${slope.from.join(' ')}${stairsOrSlide(slope, stairsOn(slopes))}"
      stroke=${colourOf(slope.move)}
    />`,
  );
