import { at, paint, type Box, type Part } from '../../../ui/parts.ts';

/** Pixels, and where their corner lies from the picture's origin. */
export interface Raster {
  readonly image: ImageBitmap;
  readonly left: number;
  readonly top: number;
}

/** The smallest box that holds every pixel that is not clear. */
function inkedBox({ data, width, height }: ImageData): Box {
  const pixels = new Uint32Array(data.buffer);
  let [left, top, right, bottom] = [width - 1, height - 1, 0, 0];
  for (let y = 0; y < height; y++) {
    const row = y * width;
    let [first, last] = [0, width - 1];
    while (first <= last && pixels[row + first] === 0) first++;
    if (first > last) continue;
    while (pixels[row + last] === 0) last--;
    left = Math.min(left, first);
    right = Math.max(right, last);
    top = Math.min(top, y);
    bottom = y;
  }
  return [left, top, Math.max(1, right - left + 1), Math.max(1, bottom - top + 1)];
}

/** Canvases to paint on before copying. They are reused, because making one is slow. */
const scratch = new Map<'draft' | 'sprite', OffscreenCanvasRenderingContext2D>();

/** After the GPU is lost, a reused canvas may never work again. */
export const discardCanvases = (): void => scratch.clear();

function blank(
  use: 'draft' | 'sprite',
  width: number,
  height: number,
): OffscreenCanvasRenderingContext2D {
  const context =
    scratch.get(use) ??
    new OffscreenCanvas(width, height).getContext('2d', { willReadFrequently: use === 'draft' });
  if (!context) throw new Error('This browser cannot draw on a canvas');
  scratch.set(use, context);
  Object.assign(context.canvas, { width, height });
  return context;
}

/** Paints a part that lies within a box, and trims it: a clear pixel costs as much to copy as any. */
export function rasterise(part: Part, box: Box, scale: number): Raster {
  const [left, top] = [Math.floor(box[0] * scale), Math.floor(box[1] * scale)];
  const [width, height] = [Math.ceil(box[2] * scale) + 1, Math.ceil(box[3] * scale) + 1];
  const draft = blank('draft', width, height);
  paint(draft, at({ x: -left, y: -top, size: scale }, part));
  const pixels = draft.getImageData(0, 0, width, height);
  const [x, y, inkedWidth, inkedHeight] = inkedBox(pixels);
  const trimmed = blank('sprite', inkedWidth, inkedHeight);
  trimmed.drawImage(draft.canvas, -x, -y);
  const image = trimmed.canvas.transferToImageBitmap();
  return { image, left: left + x, top: top + y };
}

/** A copy that is turned about its origin. */
export function turned({ image, left, top }: Raster, degrees: number): Raster {
  const turn = new DOMMatrix().rotate(degrees);
  const corners = [left, left + image.width].flatMap((x) =>
    [top, top + image.height].map((y) => turn.transformPoint({ x, y })),
  );
  const [xs, ys] = [corners.map(({ x }) => x), corners.map(({ y }) => y)];
  const [newLeft, newTop] = [Math.floor(Math.min(...xs)), Math.floor(Math.min(...ys))];
  const context = blank(
    'sprite',
    Math.ceil(Math.max(...xs)) - newLeft,
    Math.ceil(Math.max(...ys)) - newTop,
  );
  context.setTransform(turn.a, turn.b, turn.c, turn.d, -newLeft, -newTop);
  context.drawImage(image, left, top);
  return { image: context.canvas.transferToImageBitmap(), left: newLeft, top: newTop };
}

/** Shows a picture that never changes. As a 2D canvas, Chromium would copy it again for every frame. */
export function showStill(
  canvas: HTMLCanvasElement,
  part: Part,
  size: { readonly width: number; readonly height: number },
  density: number,
): void {
  const painted = blank(
    'sprite',
    Math.round(size.width * density),
    Math.round(size.height * density),
  );
  paint(painted, at({ size: density }, part));
  canvas
    .getContext('bitmaprenderer', { alpha: false })
    ?.transferFromImageBitmap(painted.canvas.transferToImageBitmap());
}
