import type { Clip } from './clips.ts';
import { Gain, ToneBufferSource, type Context } from './tone.ts';

/** A fade that began in the past would open with a step. */
const FADE_LEAD_SECONDS = 0.01;
const FADE_TIME_CONSTANT = 0.006;
/** Ten time constants take the level down by 87 dB. */
const FADE_SECONDS = FADE_LEAD_SECONDS + 10 * FADE_TIME_CONSTANT;

/** Moves a level without a click. */
export function glide({ gain, context }: Gain, level: number): void {
  gain.setTargetAtTime(level, context.immediate() + FADE_LEAD_SECONDS, FADE_TIME_CONSTANT);
}

class Source extends ToneBufferSource {
  /** Tone's `stop` waits for a ticker, which never runs here, and its `dispose` stops nothing. */
  halt(): void {
    this._stopSource(0);
    this.dispose();
  }
}

/** Sounds that are cancelled together. */
export class Track {
  private readonly sources = new Set<Source>();
  private readonly level: Gain;

  constructor(
    private readonly context: Context,
    output: Gain,
  ) {
    this.level = new Gain({ context }).connect(output);
  }

  /** How many sounds are playing or yet to play. */
  get size(): number {
    return this.sources.size;
  }

  /** Does the slow part of playing a clip. Returns the quick part, which starts it at a time. */
  prepare({ buffer, playbackRate, gain }: Clip, onEnded?: () => void): (time: number) => void {
    const source = new Source({ context: this.context, url: buffer, playbackRate });
    this.sources.add(source);
    source.onended = () => {
      this.sources.delete(source);
      source.dispose();
      onEnded?.();
    };
    // Connecting last hides the source from the audio thread until its gain is fully scheduled.
    return (time) => void source.start(time, 0, undefined, gain).connect(this.level);
  }

  /** Fades to silence for good, then calls back. */
  fadeOut(onSilent: () => void): void {
    glide(this.level, 0);
    // A silent clip times the fade on the audio clock. A timer could fire before it was rendered.
    const buffer = this.context.createBuffer(1, 128, this.context.sampleRate);
    const start = this.prepare({ buffer, playbackRate: 1, gain: 0 }, onSilent);
    start(this.context.immediate() + FADE_SECONDS);
  }

  dispose(): void {
    for (const source of this.sources) {
      source.onended = () => undefined;
      source.halt();
    }
    this.sources.clear();
    this.level.dispose();
  }
}
