import { middleOf } from '../rules/lawn.ts';
import type { LevelId } from '../rules/levels.ts';
import type { Garden } from '../rules/state.ts';
import { drawHedgehog, drawPlant, drawShot } from './defenders.ts';
import { drawEffects } from './effects.ts';
import type { Frame } from './frame.ts';
import type { Layout } from './layout.ts';
import { showStill } from './raster.ts';
import { scenery } from './scenery.ts';
import { Sprites } from './sprites.ts';
import { drawZombie } from './walkers.ts';

/** Two canvases of one size. */
export interface Canvases {
  /** The scenery, painted once. */
  readonly backdrop: HTMLCanvasElement;
  readonly front: HTMLCanvasElement;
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

export class Renderer {
  private readonly stillness = matchMedia('(prefers-reduced-motion: reduce)');
  private readonly sprites: Sprites;

  constructor(
    { backdrop, front }: Canvases,
    readonly layout: Layout,
    readonly level: LevelId,
    readonly density: number,
  ) {
    showStill(backdrop, scenery(layout, level), layout, density);
    this.sprites = new Sprites(sized(front, layout, density), layout.unit, density);
  }

  dispose(): void {
    this.sprites.forget();
  }

  draw(garden: Garden): void {
    const { layout, sprites, stillness } = this;
    const now = garden.timeMs + garden.lagMs;
    const frame: Frame = { garden, now, layout, sprites, isCalm: stillness.matches };
    sprites.wipe();
    drawStanding(frame);
    drawFlying(frame);
  }
}
