import { at, paint } from '../art/parts.ts';
import { middleOf } from '../rules/lawn.ts';
import type { LevelId } from '../rules/levels.ts';
import type { Garden } from '../rules/state.ts';
import { drawHedgehog, drawPlant, drawShot } from './defenders.ts';
import { drawEffects } from './effects.ts';
import type { Frame } from './frame.ts';
import type { Layout } from './layout.ts';
import { scenery } from './scenery.ts';
import { Sharpness } from './sharpness.ts';
import { Sprites } from './sprites.ts';
import { drawZombie } from './walkers.ts';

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

/** Two canvases of one size: the scenery, painted once, and over it all that moves. */
export class Stage {
  private readonly stillness = matchMedia('(prefers-reduced-motion: reduce)');
  private readonly sharpness = new Sharpness();
  private sprites?: Sprites;

  constructor(
    backdrop: HTMLCanvasElement,
    private readonly cast: HTMLCanvasElement,
    readonly layout: Layout,
    readonly level: LevelId,
    readonly density: number,
  ) {
    paint(sized(backdrop, layout, density), at({ size: density }, scenery(layout, level)));
  }

  dispose(): void {
    this.sprites?.clear();
  }

  private spritesFor({ plants, zombies, shots }: Garden): Sprites {
    const things = plants.length + zombies.length + shots.length;
    const density = this.sharpness.densityFor(things, performance.now(), this.density);
    if (this.sprites?.density !== density) {
      this.dispose();
      this.sprites = new Sprites(sized(this.cast, this.layout, density), this.layout.unit, density);
    }
    return this.sprites;
  }

  draw(garden: Garden): void {
    const { layout, cast } = this;
    const sprites = this.spritesFor(garden);
    const now = garden.timeMs + garden.lagMs;
    const frame: Frame = { garden, now, layout, sprites, isCalm: this.stillness.matches };
    sprites.context.clearRect(0, 0, cast.width, cast.height);

    // From the top of the screen down, so that the nearer hides the further. Brambles lie underfoot.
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
    for (const hedgehog of garden.hedgehogs) drawHedgehog(frame, hedgehog);
    for (const shot of garden.shots) drawShot(frame, shot);
    drawEffects(frame);
  }
}
