import { middleOf } from '../rules/lawn.ts';
import type { LevelId } from '../rules/levels.ts';
import type { Garden } from '../rules/state.ts';
import { Crowd } from './crowd.ts';
import { drawHedgehog, drawPlant, drawShot } from './defenders.ts';
import { drawEffects } from './effects.ts';
import type { Frame } from './frame.ts';
import type { Layout } from './layout.ts';
import { showStill } from './raster.ts';
import { scenery } from './scenery.ts';
import { Sprites } from './sprites.ts';
import { drawZombie } from './walkers.ts';

/** A crowd begins at so many things, and ends below the second number. Only the endless level has one. */
const CROWD = 120;
const CROWD_OVER = 80;
const SLOW_FRAME_MS = 20;
const SLOW_FRAMES_ALLOWED = 8;

/** Notices a device that cannot keep up with a crowd. Slow frames without a crowd are ignored. */
export class SlowFrameDetector {
  private slowFrames = 0;
  private drawnAt = 0;

  /** Call it once a frame. */
  isStrained(things: number, now: number): boolean {
    const wasSlow = now - this.drawnAt > SLOW_FRAME_MS;
    this.drawnAt = now;
    if (things < CROWD_OVER) this.slowFrames = 0;
    else if (things >= CROWD && this.slowFrames < SLOW_FRAMES_ALLOWED)
      this.slowFrames = Math.max(0, this.slowFrames + (wasSlow ? 1 : -0.25));
    return this.slowFrames >= SLOW_FRAMES_ALLOWED;
  }
}

/** Three canvases of one size, from the back. */
export interface Canvases {
  /** The scenery, painted once. */
  readonly backdrop: HTMLCanvasElement;
  /** On a slow device the plants and zombies stand here, and are redrawn less often than what flies. */
  readonly crowd: HTMLCanvasElement;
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

/** Draws the garden, more plainly while a device cannot keep up with a crowd. */
export class Renderer {
  private readonly stillness = matchMedia('(prefers-reduced-motion: reduce)');
  private readonly slowFrames = new SlowFrameDetector();
  private front?: Sprites;
  private crowd?: Crowd;

  constructor(
    private readonly canvases: Canvases,
    readonly layout: Layout,
    readonly level: LevelId,
    readonly density: number,
  ) {
    showStill(canvases.backdrop, scenery(layout, level), layout, density);
  }

  dispose(): void {
    this.front?.forget();
    this.crowd?.sprites.forget();
    this.front = this.crowd = undefined;
  }

  draw(garden: Garden): void {
    const { plants, zombies, shots, timeMs, lagMs } = garden;
    const things = plants.length + zombies.length + shots.length;
    const isStrained = this.slowFrames.isStrained(things, performance.now());
    const front = this.front && isStrained === !!this.crowd ? this.front : this.setUp(isStrained);
    const { layout, crowd, stillness } = this;
    const [now, isCalm] = [timeMs + lagMs, stillness.matches];
    const frame: Frame = { garden, now, layout, sprites: front, isCalm, isStrained };

    front.wipe();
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
    return (this.front = spritesOn(canvases.front));
  }
}
