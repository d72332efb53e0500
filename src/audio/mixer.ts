import type { Beat, Sound } from '../core/sound.ts';
import { Clips } from './clips.ts';
import { createLimiter, HEADROOM } from './limiter.ts';
import type { Recordings } from './recordings.ts';
import { instantSource, scheduledSource } from './sources.ts';
import { Context, Gain, setContext } from './tone.ts';
import { glide, Track } from './track.ts';

/** Time for a phrase to reach the audio thread before its first beat is due. */
const PHRASE_LEAD_SECONDS = 0.06;

const masterLevel = (muted: boolean): number => (muted ? 0 : 1 / HEADROOM);

/** Turns sounds into audio nodes on one context, live or offline. It sets no timer. */
export class Mixer {
  private readonly context: Context;
  private readonly clips: Clips;
  private readonly master: Gain;
  private readonly fading = new Set<Track>();
  private taps?: Track;
  private phrase?: Track;

  constructor(audio: AudioContext | OfflineAudioContext, recordings: Recordings, muted = false) {
    this.clips = new Clips(recordings, audio.sampleRate);
    // The 'offline' clock source is Tone's way of having no ticker: no worker and no timer.
    this.context = new Context({ context: audio, clockSource: 'offline', lookAhead: 0 });
    // Each Tone node looks up the global context, and would open a second one if none were set.
    setContext(this.context);
    const limiter = createLimiter(this.context);
    limiter.connect(audio.destination);
    this.master = new Gain({ context: this.context, gain: masterLevel(muted) }).connect(limiter);
  }

  /** How many sounds are playing or scheduled, not counting cancelled ones. */
  get sounding(): number {
    return (this.taps?.size ?? 0) + (this.phrase?.size ?? 0);
  }

  setMuted(muted: boolean): void {
    glide(this.master, masterLevel(muted));
  }

  /** Returns false if the sound's recording has not loaded. */
  play(sound: Sound): boolean {
    const clip = this.clips.get(sound);
    if (!clip) return false;
    this.taps ??= new Track(this.master, instantSource);
    this.taps.add(clip).start(this.context.immediate() + (sound.delay ?? 0));
    return true;
  }

  /** Replaces the phrase, and returns its start on the audio clock. Give the beats in order. */
  playPhrase(beats: readonly Beat[]): number {
    this.cancelPhrase();
    const track = (this.phrase = new Track(this.master, scheduledSource));
    const prepared = beats.flatMap(({ at, sound }) => {
      const clip = sound && this.clips.get(sound);
      return clip ? { at: at + (sound.delay ?? 0), source: track.add(clip) } : [];
    });
    // The clock is read after the slow work, which would otherwise use up the lead.
    const origin = this.context.immediate() + PHRASE_LEAD_SECONDS;
    for (const { at, source } of prepared) source.start(origin + at);
    return origin;
  }

  cancelPhrase(): void {
    this.retire(this.phrase);
    this.phrase = undefined;
  }

  stop(): void {
    this.cancelPhrase();
    this.retire(this.taps);
    this.taps = undefined;
  }

  /** Drops every sound with no fade, so that a stopped clock has nothing to resume. */
  clear(): void {
    for (const track of [this.taps, this.phrase, ...this.fading]) track?.dispose();
    this.fading.clear();
    this.taps = this.phrase = undefined;
  }

  private retire(track: Track | undefined): void {
    if (!track?.size) return track?.dispose();
    this.fading.add(track);
    track.fadeOut(() => {
      this.fading.delete(track);
      track.dispose();
    });
  }
}
