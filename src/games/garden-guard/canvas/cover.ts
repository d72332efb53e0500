/** Pictures are compared on a grid of this many pixels. */
const CELL = 8;
/** In a crowd, a picture of which less than this shows is not missed. */
const LEAST_SHARE = 0.1;

/** Where a picture is solid: the column and the row of each such cell, one after the other. */
export type Solids = Int16Array;

/** `left` and `top` say where the pixels lie from the picture's origin. */
export function solidsOf(
  { data, width, height }: Pick<ImageData, 'data' | 'width' | 'height'>,
  left: number,
  top: number,
): Solids {
  const solids: number[] = [];
  for (let row = Math.ceil(top / CELL); row * CELL < top + height; row++) {
    for (let column = Math.ceil(left / CELL); column * CELL < left + width; column++) {
      const pixel = (row * CELL - top) * width + column * CELL - left;
      if (data[pixel * 4 + 3] === 255) solids.push(column, row);
    }
  }
  return Int16Array.from(solids);
}

interface Placed {
  readonly raster: { readonly solids: Solids };
  readonly x: number;
  readonly y: number;
}

/** Of pictures listed from back to front, those of which enough shows on a canvas. */
export function showing<P extends Placed>(
  pictures: readonly P[],
  canvas: { readonly width: number; readonly height: number },
): P[] {
  const [columns, rows] = [Math.ceil(canvas.width / CELL), Math.ceil(canvas.height / CELL)];
  const covered = new Uint8Array(columns * rows);
  const shows = ({ raster: { solids }, x, y }: P): boolean => {
    const [left, top] = [Math.round(x / CELL), Math.round(y / CELL)];
    const bare: number[] = [];
    for (let index = 0; index < solids.length; index += 2) {
      const column = left + (solids[index] ?? 0);
      const cell = (top + (solids[index + 1] ?? 0)) * columns + column;
      if (column >= 0 && column < columns && covered[cell] === 0) bare.push(cell);
    }
    if (bare.length < (LEAST_SHARE * solids.length) / 2) return false;
    for (const cell of bare) covered[cell] = 1;
    return true;
  };
  return [...pictures].reverse().filter(shows).reverse();
}
