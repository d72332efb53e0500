import { middleOf } from '../rules/lawn.ts';
import type { LevelId } from '../rules/levels.ts';
import type { Garden } from '../rules/state.ts';
import { Crowd } from './crowd.ts';
import { drawHedgehog, drawPlant, drawShot } from './defenders.ts';
import { drawEffects } from './effects.ts';
import type { Frame } from './frame.ts';
import type { Layout } from './layout.ts';
import { hang } from './raster.ts';
import { scenery } from './scenery.ts';
import { Sprites } from './sprites.ts';
import { Strain } from './strain.ts';
import { drawZombie } from './walkers.ts';

/** Three canvases of one size, from the back. */
export interface Canvases {
  /** The scenery, painted once. */
  readonly backdrop: HTMLCanvasElement;
  /** Under strain the plants and zombies stand here, and are redrawn less often than what flies. */
  readonly crowd: HTMLCanvasElement;
  readonly cast: HTMLCanvasElement;
}

function sized(
  canvas: HTMLCanvasElement,
  layout: Layout,
  density: number,
): CanvasRenderingContext2D {
  canvas.width = Math.round(layout.width * density);
  canvas.height = Math.round(layout.height * density);
  const context = canvas.getContext('2d');
  if (!context) throw new Error('This browser cannot draw on a canvas');
  return context;
}

/** From the top of the screen down, so that the nearer hides the further. Brambles lie underfoot. */
function drawStanding(frame: Frame): void {
  const { garden, layout } = frame;
  const standing = [
    ...garden.plants.map((plant) => ({
      y: plant.kind === 'bramble' ? 0 : layout.pointOf(middleOf(plant)).y,
      draw: () => drawPlant(frame, plant),
    })),
    ...garden.zombies.map((zombie) => ({
      y: layout.pointOf(zombie).y,
      draw: () => drawZombie(frame, zombie),
    })),
  ];
  for (const { draw } of standing.sort((a, b) => a.y - b.y)) draw();
  for (const hedgehog of garden.hedgehogs) if (!hedgehog.rolling) drawHedgehog(frame, hedgehog);
}

function drawFlying(frame: Frame): void {
  for (const hedgehog of frame.garden.hedgehogs)
    if (hedgehog.rolling) drawHedgehog(frame, hedgehog);
  for (const shot of frame.garden.shots) drawShot(frame, shot);
  drawEffects(frame);
}

/** Draws the garden, and gives up some finery while a device cannot keep up with a crowd. */
export class Stage {
  private readonly stillness = matchMedia('(prefers-reduced-motion: reduce)');
  private readonly strain = new Strain();
  private cast?: Sprites;
  private crowd?: Crowd;

  constructor(
    private readonly canvases: Canvases,
    readonly layout: Layout,
    readonly level: LevelId,
    readonly density: number,
  ) {
    hang(canvases.backdrop, scenery(layout, level), layout, density);
  }

  dispose(): void {
    this.cast?.forget();
    this.crowd?.sprites.forget();
    this.cast = this.crowd = undefined;
  }

  draw(garden: Garden): void {
    const { plants, zombies, shots, timeMs, lagMs } = garden;
    const things = plants.length + zombies.length + shots.length;
    const isStrained = this.strain.isFelt(things, performance.now());
    const cast = this.cast && isStrained === !!this.crowd ? this.cast : this.setUp(isStrained);
    const { layout, crowd, stillness } = this;
    const [now, isCalm] = [timeMs + lagMs, stillness.matches];
    const frame: Frame = { garden, now, layout, sprites: cast, isCalm, isStrained };

    cast.wipe();
    if (crowd) crowd.update(timeMs, () => drawStanding({ ...frame, sprites: crowd.sprites }));
    else drawStanding(frame);
    drawFlying(frame);
  }

  private setUp(isStrained: boolean): Sprites {
    const { canvases, layout } = this;
    const density = isStrained ? Math.min(1, this.density) : this.density;
    const spritesOn = (canvas: HTMLCanvasElement): Sprites =>
      new Sprites(sized(canvas, layout, density), layout.unit, density);
    this.dispose();
    canvases.crowd.hidden = !isStrained;
    this.crowd = isStrained ? new Crowd(spritesOn(canvases.crowd)) : undefined;
    return (this.cast = spritesOn(canvases.cast));
  }
}
