import { paint, place, type Box, type Part, type Placing } from '../art/parts.ts';
import type { Point } from './layout.ts';

/** Past about 60 MB the store starts afresh, and refills with the poses that are still in use. */
const MOST_PIXELS = 15_000_000;

/** A picture in one pose. `key` must tell it from every other, and `part` is only asked for once. */
export interface Sprite {
  readonly key: string;
  readonly box: Box;
  readonly size?: number;
  readonly part: () => Part;
}

interface Raster {
  readonly canvas: HTMLCanvasElement;
  readonly left: number;
  readonly top: number;
}

/** Rasterises each pose once, at the screen's own density, and from then on only copies pixels. */
export class Sprites {
  private readonly rasters = new Map<string, Raster>();
  private pixels = 0;

  constructor(
    private readonly context: CanvasRenderingContext2D,
    private readonly unit: number,
    private readonly density: number,
  ) {}

  /** The quick way: onto whole pixels, moved from a point by so many units. */
  stamp(sprite: Sprite, point: Point, right = 0, down = 0): void {
    const { canvas, left, top } = this.rasterOf(sprite);
    const x = Math.round((point.x + right * this.unit) * this.density);
    const y = Math.round((point.y + down * this.unit) * this.density);
    this.context.drawImage(canvas, x + left, y + top);
  }

  /** The slow way, for the few things that spin, grow or fade. */
  fling(sprite: Sprite, point: Point, placing: Placing, opacity = 1): void {
    const { context, unit, density } = this;
    const { canvas, left, top } = this.rasterOf(sprite);
    const x = (point.x + (placing.x ?? 0) * unit) * density;
    const y = (point.y + (placing.y ?? 0) * unit) * density;
    place(context, { ...placing, x, y });
    context.globalAlpha = Math.max(0, Math.min(1, opacity));
    context.drawImage(canvas, left, top);
    context.globalAlpha = 1;
    context.resetTransform();
  }

  private rasterOf(sprite: Sprite): Raster {
    return this.rasters.get(sprite.key) ?? this.rasterise(sprite);
  }

  private rasterise({ key, box, size = 1, part }: Sprite): Raster {
    const scale = this.unit * this.density * size;
    const [left, top] = [Math.floor(box[0] * scale), Math.floor(box[1] * scale)];
    const canvas = document.createElement('canvas');
    canvas.width = Math.ceil(box[2] * scale) + 1;
    canvas.height = Math.ceil(box[3] * scale) + 1;
    const context = canvas.getContext('2d');
    if (context) paint(context, { placing: { x: -left, y: -top, size: scale }, parts: [part()] });

    if (this.pixels > MOST_PIXELS) {
      this.rasters.clear();
      this.pixels = 0;
    }
    this.pixels += canvas.width * canvas.height;
    const raster = { canvas, left, top };
    this.rasters.set(key, raster);
    return raster;
  }
}
