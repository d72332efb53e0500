import type { Beat, Sound } from '../core/sound.ts';
import { Channel } from './channel.ts';
import { Clips } from './clips.ts';
import { Limiter } from './limiter.ts';
import type { Recordings } from './recordings.ts';
import { instantSource, scheduledSource } from './sources.ts';
import { Context, setContext } from './tone.ts';

/** Time for a phrase to reach the audio thread before its first beat is due. */
const PHRASE_LEAD_SECONDS = 0.06;

/** Turns sounds into audio nodes on one context, live or offline. It sets no timer. */
export class Mixer {
  private readonly context: Context;
  private readonly clips: Clips;
  private readonly limiter: Limiter;
  private readonly fading = new Set<Channel>();
  private taps?: Channel;
  /** The phrase, with a channel for each of its parts. */
  private readonly parts = new Map<string | undefined, Channel>();

  constructor(audio: AudioContext | OfflineAudioContext, recordings: Recordings) {
    this.clips = new Clips(recordings, audio.sampleRate);
    // The 'offline' clock source is Tone's way of having no ticker: no worker and no timer.
    this.context = new Context({ context: audio, clockSource: 'offline', lookAhead: 0 });
    // Each Tone node looks up the global context, and would open a second one if none were set.
    setContext(this.context);
    this.limiter = new Limiter(this.context);
  }

  /** How many sounds are playing or scheduled, not counting cancelled ones. */
  get sounding(): number {
    return this.channels.reduce((count, { size }) => count + size, 0);
  }

  /** Returns false if the sound's recording has not loaded. */
  play(sound: Sound): boolean {
    const clip = this.clips.get(sound);
    if (!clip) return false;
    this.taps ??= new Channel(this.limiter.input, this.context, instantSource);
    this.taps.prepare(clip)(this.context.immediate() + (sound.delay ?? 0));
    this.planLevel();
    return true;
  }

  /** Replaces the phrase, and returns its start on the audio clock. Give the beats in order. */
  playPhrase(beats: readonly Beat[]): number {
    this.retireParts();
    const prepared = beats.flatMap(({ at, sound, part }) => {
      const clip = sound && this.clips.get(sound);
      return clip ? { at: at + (sound.delay ?? 0), start: this.channelOf(part).prepare(clip) } : [];
    });
    // The clock is read after the slow work, which would otherwise use up the lead.
    const origin = this.context.immediate() + PHRASE_LEAD_SECONDS;
    for (const { at, start } of prepared) start(origin + at);
    this.planLevel();
    return origin;
  }

  mutePart(part: string, muted: boolean): void {
    this.parts.get(part)?.setMuted(muted);
    this.planLevel();
  }

  cancelPhrase(): void {
    if (this.parts.size === 0) return;
    this.retireParts();
    this.planLevel();
  }

  stop(): void {
    this.retireParts();
    if (this.taps) this.retire(this.taps);
    this.taps = undefined;
    this.planLevel();
  }

  /** Drops every sound with no fade, so that a stopped clock has nothing to resume. */
  clear(): void {
    for (const channel of [...this.channels, ...this.fading]) channel.dispose();
    this.fading.clear();
    this.parts.clear();
    this.taps = undefined;
  }

  private get channels(): Channel[] {
    return [...this.parts.values(), ...(this.taps ? [this.taps] : [])];
  }

  private channelOf(part: string | undefined): Channel {
    const channel =
      this.parts.get(part) ?? new Channel(this.limiter.input, this.context, scheduledSource);
    this.parts.set(part, channel);
    return channel;
  }

  private planLevel(): void {
    this.limiter.plan([...this.channels, ...this.fading].flatMap(({ audible }) => audible));
  }

  private retireParts(): void {
    for (const channel of this.parts.values()) this.retire(channel);
    this.parts.clear();
  }

  private retire(channel: Channel): void {
    if (channel.size === 0) return channel.dispose();
    this.fading.add(channel);
    channel.fadeOut(() => {
      this.fading.delete(channel);
      channel.dispose();
    });
  }
}
