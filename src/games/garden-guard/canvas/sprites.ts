import { place, type Box, type Part, type Placing } from '../../../ui/parts.ts';
import { showing } from './cover.ts';
import type { Point } from './layout.ts';
import { rasterise, type Raster } from './raster.ts';

/** Past about 60 MB the store starts afresh, and refills with the poses that are still in use. */
const MOST_PIXELS = 15_000_000;

/** A picture in one pose. `key` must tell it from every other, and `part` is only asked for once. */
export interface Sprite {
  readonly key: string;
  readonly box: Box;
  readonly size?: number;
  readonly part: () => Part;
}

interface Stamp {
  readonly raster: Raster;
  readonly x: number;
  readonly y: number;
}

/** Rasterises each pose once, at the screen's own density, and from then on only copies pixels. */
export class Sprites {
  private readonly rasters = new Map<string, Raster>();
  private pixels = 0;
  private heldBack?: Stamp[];

  constructor(
    private readonly context: CanvasRenderingContext2D,
    private readonly unit: number,
    private readonly density: number,
  ) {}

  /** Begins a frame. */
  wipe(): void {
    this.makeRoom();
    this.clear();
  }

  /** The quick way: onto whole pixels, moved from a point by so many units. */
  stamp(sprite: Sprite, point: Point, right = 0, down = 0): void {
    const raster = this.rasterOf(sprite);
    const x = Math.round((point.x + right * this.unit) * this.density);
    const y = Math.round((point.y + down * this.unit) * this.density);
    if (this.heldBack) this.heldBack.push({ raster, x, y });
    else this.copy({ raster, x, y });
  }

  /** Records what `draw` stamps, and returns a function that paints the stamps that stay visible. */
  prepare(draw: () => void): () => void {
    this.makeRoom();
    const stamps = (this.heldBack = []);
    draw();
    this.heldBack = undefined;
    const shown = showing(stamps, this.context.canvas);
    return () => {
      this.clear();
      for (const stamp of shown) this.copy(stamp);
    };
  }

  /** The slow way, for the few things that spin, grow or fade. */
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

  private makeRoom(): void {
    if (this.pixels > MOST_PIXELS) this.forget();
  }

  private clear(): void {
    const { width, height } = this.context.canvas;
    this.context.clearRect(0, 0, width, height);
  }

  private copy({ raster: { image, left, top }, x, y }: Stamp): void {
    this.context.drawImage(image, x + left, y + top);
  }

  private rasterOf({ key, box, size = 1, part }: Sprite): Raster {
    let raster = this.rasters.get(key);
    if (raster) return raster;
    raster = rasterise(part(), box, this.unit * this.density * size);
    this.pixels += raster.image.width * raster.image.height;
    this.rasters.set(key, raster);
    return raster;
  }
}
