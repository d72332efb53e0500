import { place, type Box, type Part, type Placing } from '../../../ui/parts.ts';
import type { Point } from './layout.ts';
import { rasterise, turned, type Raster } from './raster.ts';

/** Past about 60 MB the store starts afresh, and refills with the poses that are still in use. */
const MOST_PIXELS = 15_000_000;
/** Drawing at an angle is ten times slower than copying, so a few angles are kept ready. */
const TURN_STEP = 10;

/** A picture in one pose. `key` must tell it from every other, and `part` is only asked for once. */
export interface Sprite {
  readonly key: string;
  readonly box: Box;
  readonly size?: number;
  readonly part: () => Part;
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

  /** Begins a frame. */
  wipe(): void {
    if (this.pixels > MOST_PIXELS) this.forget();
    const { width, height } = this.context.canvas;
    this.context.clearRect(0, 0, width, height);
  }

  /** The quick way: onto whole pixels, moved from a point by so many units. */
  stamp(sprite: Sprite, point: Point, right = 0, down = 0): void {
    this.copy(this.rasterOf(sprite), point, right, down);
  }

  /** For things that tumble and fade. */
  tumble(sprite: Sprite, point: Point, { x = 0, y = 0, turn = 0 }: Placing, opacity: number): void {
    const degrees = (Math.round(turn / TURN_STEP) * TURN_STEP) % 360;
    const key = `${sprite.key} at ${degrees}`;
    const raster = this.rasters.get(key) ?? this.keep(key, turned(this.rasterOf(sprite), degrees));
    this.context.globalAlpha = Math.max(0, Math.min(1, opacity));
    this.copy(raster, point, x, y);
    this.context.globalAlpha = 1;
  }

  /** The slow way, for the few things that grow or shrink. */
  fling(sprite: Sprite, point: Point, placing: Placing, opacity = 1): void {
    const { context, unit, density } = this;
    const { image, left, top } = this.rasterOf(sprite);
    const x = (point.x + (placing.x ?? 0) * unit) * density;
    const y = (point.y + (placing.y ?? 0) * unit) * density;
    place(context, { ...placing, x, y });
    context.globalAlpha = Math.max(0, Math.min(1, opacity));
    context.drawImage(image, left, top);
    context.globalAlpha = 1;
    context.resetTransform();
  }

  /** Frees the pixels now, which a browser may otherwise keep for long. */
  forget(): void {
    for (const { image } of this.rasters.values()) image.close();
    this.rasters.clear();
    this.pixels = 0;
  }

  private copy({ image, left, top }: Raster, point: Point, right: number, down: number): void {
    const x = Math.round((point.x + right * this.unit) * this.density);
    const y = Math.round((point.y + down * this.unit) * this.density);
    this.context.drawImage(image, x + left, y + top);
  }

  private rasterOf({ key, box, size = 1, part }: Sprite): Raster {
    const scale = this.unit * this.density * size;
    return this.rasters.get(key) ?? this.keep(key, rasterise(part(), box, scale));
  }

  private keep(key: string, raster: Raster): Raster {
    this.pixels += raster.image.width * raster.image.height;
    this.rasters.set(key, raster);
    return raster;
  }
}
