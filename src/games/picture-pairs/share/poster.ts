import star from 'icon:fluent-emoji-flat/star';
import trumpet from 'icon:fluent-emoji-flat/trumpet';
import { TINT, type Picture } from '../sets/picture-set.ts';
import { at, font, paintArt, paintSlab, paintText, resolved, type Pen } from './paint.ts';

const SIDE = 1080;
const TEXT_WIDTH = 940;

export interface Figure {
  readonly label: string;
  readonly value: string;
}

export interface Poster {
  readonly title: string;
  readonly subtitle: string;
  readonly stars: number;
  readonly pictures: readonly Picture[];
  readonly figures: readonly Figure[];
  readonly footer: string;
}

function paintSunburst(pen: Pen): void {
  const rays = 14;
  pen.fillStyle = resolved('var(--peach)');
  pen.fillRect(-SIDE / 2, 0, SIDE, SIDE);
  at(pen, 0, 540, () => {
    pen.fillStyle = resolved('var(--white)');
    pen.globalAlpha = 0.2;
    for (let ray = 0; ray < rays; ray++) {
      pen.beginPath();
      pen.moveTo(0, 0);
      pen.arc(0, 0, SIDE, (2 * ray * Math.PI) / rays, ((2 * ray + 1) * Math.PI) / rays);
      pen.fill();
    }
  });
}

function paintStars(pen: Pen, stars: number): void {
  for (const side of [-1, 1]) {
    at(pen, side * 340, 0, () => {
      pen.scale(side, 1);
      paintArt(pen, trumpet, 140);
    });
  }
  for (const order of [1, 2, 3]) {
    at(pen, (order - 2) * 165, order === 2 ? -10 : 8, () => {
      if (order > stars) pen.globalAlpha = 0.25;
      paintArt(pen, star, order === 2 ? 176 : 140);
    });
  }
}

/** A white slab that stands on an edge, as everything in the app does. */
function paintTile(pen: Pen, width: number, height: number): void {
  at(pen, 0, 10, () => paintSlab(pen, width, height, 'var(--peach-edge)'));
  paintSlab(pen, width, height, 'var(--white)');
}

function paintCards(pen: Pen, pictures: readonly Picture[]): void {
  pictures.forEach(({ art, colour }, index) => {
    const x = (index - (pictures.length - 1) / 2) * 186;
    at(pen, x, (x * x) / 4200, () => {
      pen.rotate(x / 2100);
      paintTile(pen, 190, 236);
      pen.globalAlpha = TINT;
      paintSlab(pen, 174, 220, colour);
      pen.globalAlpha = 1;
      paintArt(pen, art, 146, colour);
    });
  });
}

function paintFigures(pen: Pen, figures: readonly Figure[]): void {
  figures.forEach(({ label, value }, index) => {
    at(pen, (index - (figures.length - 1) / 2) * 324, 0, () => {
      paintTile(pen, 300, 180);
      paintText(pen, label, -34, 38, 260, 'var(--ink-soft)');
      paintText(pen, value, 56, 88, 260);
    });
  });
}

/** A square PNG of a result. */
export async function paintPoster(poster: Poster): Promise<Blob> {
  const canvas = Object.assign(document.createElement('canvas'), { width: SIDE, height: SIDE });
  const pen = canvas.getContext('2d');
  if (!pen) throw new Error('The browser gave no canvas to draw on');
  // Without its own font the poster is still worth sending.
  await Promise.allSettled([document.fonts.load(font(40))]);

  pen.translate(SIDE / 2, 0);
  paintSunburst(pen);
  paintText(pen, poster.title, 136, 104, TEXT_WIDTH);
  paintText(pen, poster.subtitle, 204, 42, TEXT_WIDTH);
  at(pen, 0, 332, () => paintStars(pen, poster.stars));
  at(pen, 0, 560, () => paintCards(pen, poster.pictures));
  at(pen, 0, 858, () => paintFigures(pen, poster.figures));
  paintText(pen, poster.footer, 1032, 42, TEXT_WIDTH);

  const png = await new Promise<Blob | null>((resolve) => canvas.toBlob(resolve));
  if (!png) throw new Error('The browser could not make a PNG');
  return png;
}
