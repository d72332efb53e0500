import { LoadError } from './service.ts';
import type { Voice } from '../../core/sound.ts';
import { fetchedFor, fileOf, noteName, RECORDED_PITCHES } from './catalogue.ts';
import { fromOnset, SAMPLE_RATE } from './samples.ts';
import { strikeBar } from './xylophone.ts';

const ONSET_SHARE_OF_PEAK = 0.04;
/** A download may take any time, so long as some bytes of some file arrive this often. */
export const LONGEST_SILENCE_MS = 20_000;
/** Asking again after this long without a byte drops the old requests and makes new ones. */
export const RESTART_AFTER_MS = 4000;

/** Fetches and keeps decoded recordings. They belong to no audio context, so they outlive any. */
export class Recordings {
  private readonly decoded = new Map<string, Float32Array>();
  private readonly loading = new Map<string, Promise<void>>();
  /** The last attempt at these failed, so the browser's cache may hold a bad copy. */
  private readonly failed = new Set<string>();
  private requests = new AbortController();
  private progressAt = 0;
  private silence?: ReturnType<typeof setTimeout>;

  constructor(private readonly folder: URL) {}

  /** A recording from its onset on, once it has loaded. */
  get(name: string): Float32Array | undefined {
    return this.decoded.get(name);
  }

  async load(voices: readonly Voice[]): Promise<void> {
    if (voices.includes('xylophone')) this.makeBars();
    const isStuck = performance.now() - this.progressAt > RESTART_AFTER_MS;
    if (isStuck && this.loading.size > 0) this.abort('restart');
    const missing = voices.flatMap(fetchedFor).filter((name) => !this.decoded.has(name));
    // Waiting for all means that a retry never joins a request that was already doomed.
    const results = await Promise.allSettled(missing.map((name) => this.loadOnce(name)));
    const failure = results.find((result) => result.status === 'rejected');
    if (failure) throw failure.reason;
  }

  private makeBars(): void {
    for (const pitch of RECORDED_PITCHES.xylophone) {
      const name = noteName('xylophone', pitch);
      if (!this.decoded.has(name)) this.decoded.set(name, strikeBar(pitch));
    }
  }

  private loadOnce(name: string): Promise<void> {
    const loading =
      this.loading.get(name) ??
      this.decode(name).finally(() => {
        this.loading.delete(name);
        if (this.loading.size === 0) clearTimeout(this.silence);
      });
    this.loading.set(name, loading);
    return loading;
  }

  private async decode(name: string): Promise<void> {
    const file = fileOf(name);
    const cache = this.failed.has(name) ? 'reload' : 'default';
    this.failed.add(name);
    const bytes = await this.download(file, cache);
    try {
      // An offline context needs neither a gesture nor a device.
      const audio = await new OfflineAudioContext(1, 1, SAMPLE_RATE).decodeAudioData(bytes);
      // WebKit keeps the silence that MP3 encoding puts in front.
      this.decoded.set(name, fromOnset(audio.getChannelData(0), ONSET_SHARE_OF_PEAK));
      this.failed.delete(name);
    } catch (cause) {
      throw new LoadError('damaged', file, { cause });
    }
  }

  private async download(file: string, cache: RequestCache): Promise<ArrayBuffer> {
    const { signal } = this.requests;
    this.noteProgress();
    try {
      const response = await fetch(new URL(file, this.folder), { signal, cache });
      if (!response.ok) throw new LoadError('missing', file, { cause: response.status });
      const counted = new TransformStream<Uint8Array, Uint8Array>({
        transform: (chunk, output) => {
          this.noteProgress();
          output.enqueue(chunk);
        },
      });
      return await new Response(response.body?.pipeThrough(counted, { signal })).arrayBuffer();
    } catch (cause) {
      if (cause instanceof LoadError) throw cause;
      if (signal.reason === 'restart') return this.download(file, 'reload');
      throw new LoadError(signal.aborted ? 'stalled' : 'offline', file, {
        cause: signal.reason ?? cause,
      });
    }
  }

  /** One timer serves every file, since a browser makes most of them wait their turn. */
  private noteProgress(): void {
    clearTimeout(this.silence);
    this.progressAt = performance.now();
    const giveUp = (): void => this.abort(new DOMException('Nothing arrived', 'TimeoutError'));
    this.silence = setTimeout(giveUp, LONGEST_SILENCE_MS);
  }

  private abort(reason: unknown): void {
    const { requests } = this;
    this.requests = new AbortController();
    requests.abort(reason);
  }
}
