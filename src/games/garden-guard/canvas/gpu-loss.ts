const CHECK_EVERY_MS = 2000;

/** One opaque pixel, kept wherever the browser keeps the sprites. */
function paintSample(): ImageBitmap {
  const canvas = new OffscreenCanvas(1, 1);
  canvas.getContext('2d')?.fillRect(0, 0, 1, 1);
  return canvas.transferToImageBitmap();
}

/**
 * Reports that the GPU process was lost, and every canvas and bitmap with it. Not every browser
 * sends `contextrestored`, so this also checks now and then that a sample bitmap is still opaque.
 */
export class GpuLoss {
  private readonly reader = new OffscreenCanvas(1, 1).getContext('2d', {
    willReadFrequently: true,
  });
  private sample = paintSample();
  private checkedPeriod = 0;

  constructor(private readonly onLoss: () => void) {}

  /** Goes by the game's own time and not by a timer, so that a paused game does no work. */
  check(gameTimeMs: number): void {
    const period = Math.floor(gameTimeMs / CHECK_EVERY_MS);
    if (period === this.checkedPeriod) return;
    this.checkedPeriod = period;
    if (this.isSampleBlank()) this.report();
  }

  /** The listener for `contextrestored`. */
  readonly report = (): void => {
    this.sample = paintSample();
    this.onLoss();
  };

  private isSampleBlank(): boolean {
    const { reader, sample } = this;
    if (!reader) return false;
    reader.clearRect(0, 0, 1, 1);
    reader.drawImage(sample, 0, 0);
    return reader.getImageData(0, 0, 1, 1).data[3] === 0;
  }
}
