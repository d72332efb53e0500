import { FRAME_SECONDS, type Clip } from './clips.ts';
import type { Scheduled } from './limiter.ts';
import type { MakeSource, Source } from './sources.ts';
import { Gain, type Context } from './tone.ts';

/** A fade that began in the past would open with a step. */
const FADE_LEAD_SECONDS = 0.01;
const FADE_TIME_CONSTANT = 0.006;
/** Ten time constants take the level down by 87 dB. */
export const FADE_SECONDS = FADE_LEAD_SECONDS + 10 * FADE_TIME_CONSTANT;

/** A channel of the mixer: sounds that are muted or cancelled together. */
export class Channel {
  private readonly sources = new Map<Source, Scheduled>();
  private readonly level: Gain;
  /** The time on the audio clock by which a mute has taken effect. */
  private silentFrom = Infinity;
  private ownGain = 1;

  constructor(
    output: AudioNode,
    context: Context,
    private readonly makeSource: MakeSource,
  ) {
    this.level = new Gain({ context }).connect(output);
  }

  /** How many sounds are playing or yet to play. */
  get size(): number {
    return this.sources.size;
  }

  get gain(): number {
    return this.ownGain;
  }

  /** A muted channel comes back at this gain. */
  set gain(gain: number) {
    this.ownGain = gain;
    if (this.silentFrom === Infinity) this.setMuted(false);
  }

  /** What will be heard from this channel. */
  get audible(): Scheduled[] {
    const sounds = [...this.sources.values()];
    if (this.silentFrom === Infinity) return sounds;
    return sounds.flatMap(({ at, peaks }) => {
      const frames = Math.ceil((this.silentFrom - at) / FRAME_SECONDS);
      return frames > 0 ? { at, peaks: peaks.slice(0, frames) } : [];
    });
  }

  /** Does the slow part of playing a clip. The caller must call what it returns, with the start. */
  prepare(clip: Clip, onEnded?: () => void): (at: number) => void {
    const source = this.makeSource(clip, this.level, () => {
      this.sources.delete(source);
      source.release();
      onEnded?.();
    });
    return (at) => {
      this.sources.set(source, { at, peaks: clip.peaks });
      source.start(at);
    };
  }

  /** Fades down or up, without a click. */
  setMuted(muted: boolean): void {
    const { gain, context } = this.level;
    const start = context.immediate() + FADE_LEAD_SECONDS;
    this.silentFrom = muted ? start + 3 * FADE_TIME_CONSTANT : Infinity;
    gain.setTargetAtTime(muted ? 0 : this.ownGain, start, FADE_TIME_CONSTANT);
  }

  /** Fades to silence for good, then calls back. */
  fadeOut(onSilent: () => void): void {
    const { context } = this.level;
    this.setMuted(true);
    // A silent clip times the fade on the audio clock. A timer could fire before it was rendered.
    const buffer = context.createBuffer(1, 128, context.sampleRate);
    const start = this.prepare({ buffer, playbackRate: 1, peaks: [] }, onSilent);
    start(context.immediate() + FADE_SECONDS);
  }

  dispose(): void {
    for (const source of this.sources.keys()) source.release();
    this.sources.clear();
    this.level.dispose();
  }
}
