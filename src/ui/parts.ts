// Pictures are trees of SVG paths. The same tree becomes markup in a button, or pixels on a canvas.
// A character is about 100 units across, and stands on the origin.
import { html, svg, type TemplateResult } from 'lit';

export interface Placing {
  readonly x?: number;
  readonly y?: number;
  /** Clockwise, in degrees. */
  readonly turn?: number;
  readonly size?: number;
  /** Stretches the width, and the height, on top of `size`. */
  readonly wide?: number;
  readonly tall?: number;
  /** A class in the markup, by which the parts can be moved about their own origin. */
  readonly name?: string;
}

interface Path {
  readonly d: string;
  readonly colour: string;
  /** A path with a width is a line; without one it is filled. */
  readonly width?: number;
}

/** `false` leaves a part out, so that one can be written as `isWorn && crack`. */
export type Part = Path | { readonly placing: Placing; readonly parts: readonly Part[] } | false;

export type Box = readonly [left: number, top: number, width: number, height: number];

export const shape = (d: string, colour: string): Part => ({ d, colour });

export const line = (d: string, colour: string, width: number): Part => ({ d, colour, width });

export const oval = (x: number, y: number, across: number, down: number, colour: string): Part =>
  shape(
    `M${x - across} ${y}a${across} ${down} 0 1 0 ${2 * across} 0a${across} ${down} 0 1 0 ${-2 * across} 0`,
    colour,
  );

export const dot = (x: number, y: number, radius: number, colour: string): Part =>
  oval(x, y, radius, radius, colour);

export function slab([x, y, width, height]: Box, radius: number, colour: string): Part {
  const corner = (right: number, down: number): string =>
    `a${radius} ${radius} 0 0 1 ${right * radius} ${down * radius}`;
  const [across, down] = [width - 2 * radius, height - 2 * radius];
  return shape(
    `M${x + radius} ${y}h${across}${corner(1, 1)}v${down}${corner(-1, 1)}h${-across}${corner(-1, -1)}v${-down}${corner(1, -1)}`,
    colour,
  );
}

export const at = (placing: Placing, ...parts: Part[]): Part => ({ placing, parts });

export const group = (...parts: Part[]): Part => at({}, ...parts);

export const several = (count: number, make: (index: number) => Part): Part =>
  group(...Array.from({ length: count }, (_, index) => make(index)));

/** Copies of a part, evenly turned about the origin. */
export const around = (count: number, ...parts: Part[]): Part =>
  several(count, (index) => at({ turn: (index * 360) / count }, ...parts));

/** A part and its mirror image. */
export const both = (...parts: Part[]): Part => group(...parts, at({ wide: -1 }, ...parts));

function markup(part: Part): unknown {
  if (!part) return undefined;
  if ('parts' in part) {
    // A plain group needs no element, and a picture that moves is painted again in every frame.
    if (Object.keys(part.placing).length === 0) return part.parts.map(markup);
    const { x = 0, y = 0, turn = 0, size = 1, wide = 1, tall = 1 } = part.placing;
    const transform = `translate(${x} ${y}) rotate(${turn}) scale(${size * wide} ${size * tall})`;
    const { name } = part.placing;
    const parts = part.parts.map(markup);
    return svg`<g transform=${transform}>${name ? svg`<g class=${name}>${parts}</g>` : parts}</g>`;
  }
  const { d, colour, width } = part;
  return width
    ? svg`<path d=${d} fill="none" stroke=${colour} stroke-width=${width} />`
    : svg`<path d=${d} fill=${colour} />`;
}

export const picture = (box: Box, part: Part): TemplateResult =>
  html`<svg
    viewBox=${box.join(' ')}
    stroke-linecap="round"
    stroke-linejoin="round"
    aria-hidden="true"
  >
    ${markup(part)}
  </svg>`;

export function place(context: CanvasTransform, placing: Placing): void {
  const { x = 0, y = 0, turn = 0, size = 1, wide = 1, tall = 1 } = placing;
  context.translate(x, y);
  context.rotate((turn * Math.PI) / 180);
  context.scale(size * wide, size * tall);
}

export function paint(
  context: CanvasRenderingContext2D | OffscreenCanvasRenderingContext2D,
  part: Part,
): void {
  if (!part) return;
  if ('parts' in part) {
    context.save();
    place(context, part.placing);
    for (const each of part.parts) paint(context, each);
    context.restore();
  } else if (part.width) {
    context.lineCap = context.lineJoin = 'round';
    context.lineWidth = part.width;
    context.strokeStyle = part.colour;
    context.stroke(new Path2D(part.d));
  } else {
    context.fillStyle = part.colour;
    context.fill(new Path2D(part.d));
  }
}
