import type { Beat, Sound } from '../../core/sound.ts';
import { Channel } from './channel.ts';
import { Clips } from './clips.ts';
import { Limiter } from './limiter.ts';
import type { Recordings } from './recordings.ts';
import { gainOf } from './samples.ts';
import { instantSource, scheduledSource } from './sources.ts';
import { Context, setContext } from './tone.ts';

/** Time for a phrase to reach the audio thread before its first beat is due. */
const PHRASE_LEAD_SECONDS = 0.06;
/**
 * A sound costs the audio thread time from the moment that it is scheduled, and a band's song has a
 * thousand. So a phrase keeps this many ahead, which is seconds of the biggest band.
 */
const SOUNDS_AHEAD = 144;
const SOUNDS_ADDED_AT_ONCE = 24;

/** Turns sounds into audio nodes on one context, live or offline. It sets no timer. */
export class Mixer {
  private readonly context: Context;
  private readonly clips: Clips;
  private readonly limiter: Limiter;
  private readonly fading = new Set<Channel>();
  private taps?: Channel;
  /** The phrase, with a channel for each of its parts. */
  private readonly parts = new Map<string | undefined, Channel>();
  private unscheduled: Beat[] = [];
  /** The phrase's start on the audio clock. */
  private origin = 0;
  private readonly soundsAhead: number;

  constructor(audio: AudioContext | OfflineAudioContext, recordings: Recordings) {
    this.clips = new Clips(recordings, audio.sampleRate);
    // The 'offline' clock source is Tone's way of having no ticker: no worker and no timer.
    this.context = new Context({ context: audio, clockSource: 'offline', lookAhead: 0 });
    // Each Tone node looks up the global context, and would open a second one if none were set.
    setContext(this.context);
    this.limiter = new Limiter(this.context);
    // An offline context does not wait for the page.
    this.soundsAhead = audio instanceof OfflineAudioContext ? Infinity : SOUNDS_AHEAD;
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
    this.unscheduled = beats.filter(({ sound }) => sound);
    // A part can be muted before its first sound has been scheduled.
    for (const { part } of this.unscheduled) this.channelOf(part);
    const prepared = this.prepareSounds(this.soundsAhead);
    // The clock is read after the slow work, which would otherwise use up the lead.
    const origin = (this.origin = this.context.immediate() + PHRASE_LEAD_SECONDS);
    for (const { at, start } of prepared) start(origin + at);
    this.planLevel();
    return origin;
  }

  mutePart(part: string, muted: boolean): void {
    this.parts.get(part)?.setMuted(muted);
    this.planLevel();
  }

  setPhraseLevel(decibels: number): void {
    for (const channel of this.parts.values()) channel.gain = gainOf(decibels);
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
    this.unscheduled = [];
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

  private prepareSounds(count: number): { at: number; start: (at: number) => void }[] {
    return this.unscheduled.splice(0, count).flatMap(({ at, sound, part }) => {
      const clip = sound && this.clips.get(sound);
      if (!clip) return [];
      const start = this.channelOf(part).prepare(clip, () => this.topUp());
      return { at: at + (sound.delay ?? 0), start };
    });
  }

  /** Schedules more of a long phrase as its sounds end. */
  private topUp(): void {
    if (this.unscheduled.length === 0 || this.sounding > SOUNDS_AHEAD - SOUNDS_ADDED_AT_ONCE)
      return;
    // What a long stall has missed is left out, and does not burst out late.
    const position = this.context.immediate() + PHRASE_LEAD_SECONDS - this.origin;
    this.unscheduled = this.unscheduled.filter(({ at }) => at >= position);
    for (const { at, start } of this.prepareSounds(SOUNDS_ADDED_AT_ONCE)) start(this.origin + at);
    this.planLevel();
  }

  private planLevel(): void {
    this.limiter.plan([...this.channels, ...this.fading]);
  }

  private retireParts(): void {
    for (const channel of this.parts.values()) this.retire(channel);
    this.parts.clear();
    this.unscheduled = [];
  }

  private retire(channel: Channel): void {
    if (channel.size === 0) {
      channel.dispose();
      return;
    }
    this.fading.add(channel);
    channel.fadeOut(() => {
      this.fading.delete(channel);
      channel.dispose();
    });
  }
}
