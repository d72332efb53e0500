import type { Clip } from './clips.ts';
import type { MakeSource, Source } from './sources.ts';
import { Gain } from './tone.ts';

/** A fade that began in the past would open with a step. */
const FADE_LEAD_SECONDS = 0.01;
const FADE_TIME_CONSTANT = 0.006;
/** Ten time constants take the level down by 87 dB. */
const FADE_SECONDS = FADE_LEAD_SECONDS + 10 * FADE_TIME_CONSTANT;

/** Moves a level without a click. */
export function glide({ gain, context }: Gain, level: number): void {
  gain.setTargetAtTime(level, context.immediate() + FADE_LEAD_SECONDS, FADE_TIME_CONSTANT);
}

/** Sounds that are cancelled together. */
export class Track {
  private readonly sources = new Set<Source>();
  private readonly level: Gain;

  constructor(
    output: Gain,
    private readonly makeSource: MakeSource,
  ) {
    this.level = new Gain({ context: output.context }).connect(output);
  }

  /** How many sounds are playing or yet to play. */
  get size(): number {
    return this.sources.size;
  }

  /** Does the slow part of playing a clip. The caller must start what it returns. */
  add(clip: Clip, onEnded?: () => void): Source {
    const source = this.makeSource(clip, this.level, () => {
      this.sources.delete(source);
      source.release();
      onEnded?.();
    });
    this.sources.add(source);
    return source;
  }

  /** Fades to silence for good, then calls back. */
  fadeOut(onSilent: () => void): void {
    const { context } = this.level;
    glide(this.level, 0);
    // A silent clip times the fade on the audio clock. A timer could fire before it was rendered.
    const buffer = context.createBuffer(1, 128, context.sampleRate);
    this.add({ buffer, playbackRate: 1 }, onSilent).start(context.immediate() + FADE_SECONDS);
  }

  dispose(): void {
    for (const source of this.sources) source.release();
    this.sources.clear();
    this.level.dispose();
  }
}
