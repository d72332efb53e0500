import { bareRowsBeside, COLUMNS, ROWS, SQUARE, type Spot, type Square } from '../rules/lawn.ts';

const SMALLEST_SQUARE_PX = 40;
/** The room before and behind the lawn, in squares, and the house's share of it. */
const ENDS = 2.5;
const HOUSE_SHARE = 0.66;

export interface Point {
  readonly x: number;
  readonly y: number;
}

export interface Rect extends Point {
  readonly width: number;
  readonly height: number;
}

/** Where the lawn lies on a canvas, in CSS pixels. On a tall canvas its lanes run down to the house. */
export class Layout {
  readonly isUpright: boolean;
  /** The size of one unit of the pictures. */
  readonly unit: number;
  /** A square's size along its lane, and across it. */
  private readonly along: number;
  private readonly across: number;
  /** The room between the house's edge of the canvas and the lawn, and beside its first row. */
  private readonly house: number;
  private readonly verge: number;

  constructor(
    readonly width: number,
    readonly height: number,
    readonly lanes: number,
  ) {
    this.isUpright = height > width;
    const [length, breadth] = this.isUpright ? [height, width] : [width, height];
    this.along = Math.max(
      length / (COLUMNS + ENDS),
      Math.min(SMALLEST_SQUARE_PX, length / COLUMNS),
    );
    // Lying down, the top row needs room above it for heads.
    this.across = Math.min(breadth / (ROWS + (this.isUpright ? 0.24 : 0.7)), this.along * 1.5);
    this.house = (length - COLUMNS * this.along) * HOUSE_SHARE;
    this.verge = (breadth - ROWS * this.across) * (this.isUpright ? 0.5 : 0.82);
    this.unit = Math.min(this.along * (this.isUpright ? 1.15 : 1.05), this.across * 1.05) / 100;
  }

  pointOf({ lane, x }: Spot): Point {
    const along = this.house + (x / SQUARE) * this.along;
    const across = this.verge + (lane + bareRowsBeside(this.lanes) + 0.5) * this.across;
    return this.isUpright ? { x: across, y: this.height - along } : { x: along, y: across };
  }

  /** Where the feet of something at a spot touch the ground. */
  footOf(spot: Spot): Point {
    const { x, y } = this.pointOf(spot);
    return { x, y: y + 0.36 * (this.isUpright ? this.along : this.across) };
  }

  /** The rectangle of a block of squares, from the one with the lowest lane and column. */
  rectOf({ lane, column }: Square, lanes = 1, columns = 1): Rect {
    const near = this.pointOf({ lane: lane - 0.5, x: column * SQUARE });
    const far = this.pointOf({ lane: lane + lanes - 0.5, x: (column + columns) * SQUARE });
    const [width, height] = [far.x - near.x, Math.abs(far.y - near.y)];
    return { x: near.x, y: Math.min(near.y, far.y), width, height };
  }

  /** The square under a point, which may be bare or off the lawn. */
  squareAt({ x, y }: Point): Square {
    const [along, across] = this.isUpright ? [this.height - y, x] : [x, y];
    return {
      lane: Math.floor((across - this.verge) / this.across) - bareRowsBeside(this.lanes),
      column: Math.floor((along - this.house) / this.along),
    };
  }
}
