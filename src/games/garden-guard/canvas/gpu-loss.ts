import type { ReactiveController, ReactiveControllerHost } from 'lit';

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
export class GpuLoss implements ReactiveController {
  private readonly reader = new OffscreenCanvas(1, 1).getContext('2d', {
    willReadFrequently: true,
  });
  private sample?: ImageBitmap;
  private timer?: ReturnType<typeof setInterval>;

  constructor(
    host: ReactiveControllerHost,
    private readonly onLoss: () => void,
  ) {
    host.addController(this);
  }

  hostConnected(): void {
    this.sample = paintSample();
    this.timer = setInterval(() => this.isSampleBlank() && this.report(), CHECK_EVERY_MS);
  }

  hostDisconnected(): void {
    clearInterval(this.timer);
  }

  /** The listener for `contextrestored`. */
  readonly report = (): void => {
    this.sample = paintSample();
    this.onLoss();
  };

  private isSampleBlank(): boolean {
    const { reader, sample } = this;
    if (!reader || !sample) return false;
    reader.clearRect(0, 0, 1, 1);
    reader.drawImage(sample, 0, 0);
    return reader.getImageData(0, 0, 1, 1).data[3] === 0;
  }
}
