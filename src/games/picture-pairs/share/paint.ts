import { render, type TemplateResult } from 'lit';

export type Pen = CanvasRenderingContext2D;

/** A canvas cannot read custom properties, so `var(--token)` is looked up for it. */
export function resolved(value: string): string {
  const token = /^var\((.+)\)$/.exec(value)?.[1];
  return token ? getComputedStyle(document.documentElement).getPropertyValue(token) : value;
}

function outline(shape: Element): Path2D {
  const path = new Path2D(shape.getAttribute('d') ?? undefined);
  if (shape instanceof SVGCircleElement) {
    const { cx, cy, r } = shape;
    path.arc(cx.baseVal.value, cy.baseVal.value, r.baseVal.value, 0, 2 * Math.PI);
  }
  return path;
}

const inherited = (shape: Element, name: string): string | undefined =>
  shape.closest(`[${name}]`)?.getAttribute(name) ?? undefined;

/**
 * Paints a bundled picture, centred on the pen's origin. It is traced shape by shape, because an
 * image of it would need a data: or blob: address, which the Content Security Policy forbids.
 */
export function paintArt(pen: Pen, art: TemplateResult, size: number, ink = 'var(--ink)'): void {
  const holder = document.createElement('div');
  render(art, holder);
  const scale = size / (holder.querySelector('svg')?.viewBox.baseVal.width ?? size);
  pen.save();
  pen.translate(-size / 2, -size / 2);
  pen.scale(scale, scale);
  for (const shape of holder.querySelectorAll('path, circle')) {
    const fill = inherited(shape, 'fill') ?? 'black';
    if (fill === 'none') continue;
    pen.fillStyle = fill === 'currentColor' ? resolved(ink) : fill;
    pen.fill(outline(shape), inherited(shape, 'fill-rule') === 'evenodd' ? 'evenodd' : 'nonzero');
  }
  pen.restore();
}

export const font = (size: number): string => `600 ${size}px ${resolved('var(--font)')}`;

/** Writes one centred line, in smaller type if that is what it takes to fit the width. */
export function paintText(
  pen: Pen,
  text: string,
  y: number,
  size: number,
  width: number,
  colour = 'var(--ink)',
): void {
  pen.font = font(size);
  pen.font = font(size * Math.min(1, width / pen.measureText(text).width));
  pen.textAlign = 'center';
  pen.fillStyle = resolved(colour);
  pen.fillText(text, 0, y);
}

/** A rounded slab, centred on the pen's origin. */
export function paintSlab(pen: Pen, width: number, height: number, colour: string): void {
  pen.fillStyle = resolved(colour);
  pen.beginPath();
  pen.roundRect(-width / 2, -height / 2, width, height, Math.min(width, height) * 0.18);
  pen.fill();
}

/** Paints with the pen's origin moved, then puts the pen back as it was. */
export function at(pen: Pen, x: number, y: number, paint: () => void): void {
  pen.save();
  pen.translate(x, y);
  paint();
  pen.restore();
}
