import { causeOf } from '../core/errors.ts';
import type { Voice } from '../core/sound.ts';
import { filesOf } from './catalogue.ts';
import { fromOnset } from './samples.ts';

/** The rate of most phones. A device with another resamples as it plays. */
export const SAMPLE_RATE = 48_000;

const ONSET_SHARE_OF_PEAK = 0.04;
const FETCH_TIMEOUT_MS = 20_000;

/** Fetches and keeps decoded recordings. They belong to no audio context, so they outlive any. */
export class Recordings {
  private readonly decoded = new Map<string, Float32Array>();
  private readonly loading = new Map<string, Promise<void>>();

  constructor(private readonly folder: URL) {}

  /** A recording from its onset on, once it has loaded. */
  get(file: string): Float32Array | undefined {
    return this.decoded.get(file);
  }

  async load(voices: readonly Voice[]): Promise<void> {
    const missing = voices.flatMap(filesOf).filter((file) => !this.decoded.has(file));
    // Waiting for all means that a retry never joins a request that was already doomed.
    const results = await Promise.allSettled(missing.map((file) => this.loadOnce(file)));
    const failure = results.find((result) => result.status === 'rejected');
    if (failure) throw failure.reason;
  }

  private loadOnce(file: string): Promise<void> {
    const loading =
      this.loading.get(file) ?? this.decode(file).finally(() => this.loading.delete(file));
    this.loading.set(file, loading);
    return loading;
  }

  private async decode(file: string): Promise<void> {
    try {
      const signal = AbortSignal.timeout(FETCH_TIMEOUT_MS);
      const response = await fetch(new URL(file, this.folder), { signal });
      if (!response.ok) throw new Error(`HTTP ${response.status}`);
      // An offline context needs neither a gesture nor a device.
      const decoder = new OfflineAudioContext(1, 1, SAMPLE_RATE);
      const audio = await decoder.decodeAudioData(await response.arrayBuffer());
      // WebKit keeps the silence that MP3 encoding puts in front.
      this.decoded.set(file, fromOnset(audio.getChannelData(0), ONSET_SHARE_OF_PEAK));
    } catch (cause) {
      throw new Error(`${file}: ${causeOf(cause)}`, { cause });
    }
  }
}
