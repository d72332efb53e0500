import { clamp } from '../../core/maths.ts';
import type { Microphone, MicrophoneFailure } from './microphone-service.ts';
import { PitchFinder } from './pitch-finder.ts';
import { claimAudioSession } from './session.ts';

/** The browser's clean-up for calls treats a held note as noise. */
const RAW_SOUND = { echoCancellation: false, noiseSuppression: false, autoGainControl: false };
const CHECK_MS = 250;
/** -100 dB: quieter than any room through any working microphone. */
const DEAD_VOLUME = 1e-5;
const CHECKS_UNTIL_SILENT = 40;
/** One that has worked gets longer, since a headset may send pure silence between sounds. */
const CHECKS_UNTIL_SILENT_AGAIN = 120;
const METER_DECIBELS = { empty: -60, full: -15 };

const ignore = (): void => undefined;

function failureOf(error: unknown): MicrophoneFailure {
  const name = error instanceof Error ? error.name : '';
  if (name === 'NotAllowedError' || name === 'SecurityError') return 'refused';
  return name === 'NotFoundError' || name === 'OverconstrainedError' ? 'missing' : 'busy';
}

function stopTracks(stream: MediaStream): void {
  for (const track of stream.getTracks()) track.stop();
}

/** A live stream and its latest fraction of a second, which is all the sound that is ever held. */
class Capture {
  // A context of its own, since the player replaces its context whenever that stalls.
  private readonly audio = new AudioContext({ latencyHint: 'interactive' });
  private readonly finder = new PitchFinder(this.audio.sampleRate);
  private readonly analyser = this.audio.createAnalyser();
  private readonly source: MediaStreamAudioSourceNode;
  private readonly samples: Float32Array<ArrayBuffer>;
  private readonly timer = setInterval(() => this.check(), CHECK_MS);
  private checksLeft = CHECKS_UNTIL_SILENT;

  constructor(
    private readonly stream: MediaStream,
    private readonly onFailure: (failure: MicrophoneFailure) => void,
  ) {
    this.analyser.fftSize = 2 ** Math.ceil(Math.log2(this.finder.length));
    this.samples = new Float32Array(this.analyser.fftSize);
    this.source = this.audio.createMediaStreamSource(stream);
    this.source.connect(this.analyser);
    for (const track of stream.getTracks()) track.onended = () => onFailure('unplugged');
    this.audio.resume().catch(ignore);
  }

  pitch(): number | null {
    return this.finder.find(this.read());
  }

  volume(): number {
    const samples = this.read();
    return Math.sqrt(samples.reduce((sum, sample) => sum + sample * sample, 0) / samples.length);
  }

  stop(): void {
    clearInterval(this.timer);
    for (const track of this.stream.getTracks()) track.onended = null;
    stopTracks(this.stream);
    this.source.disconnect();
    this.audio.close().catch(ignore);
  }

  private read(): Float32Array {
    // A stopped context repeats its last samples, which would be a note held for ever.
    if (this.audio.state !== 'running') return this.samples.fill(0);
    this.analyser.getFloatTimeDomainData(this.samples);
    return this.samples;
  }

  private check(): void {
    if (this.audio.state !== 'running') this.audio.resume().catch(ignore);
    if (!this.stream.active) this.onFailure('unplugged');
    else if (this.volume() > DEAD_VOLUME) this.checksLeft = CHECKS_UNTIL_SILENT_AGAIN;
    else if (--this.checksLeft === 0) this.onFailure('silent');
  }
}

class DeviceMicrophone implements Microphone {
  state: Microphone['state'] = 'closed';
  failure: MicrophoneFailure | undefined;
  private capture?: Capture;
  private releaseSession = ignore;
  private opening = Promise.resolve();
  /** Goes up at each close, so that a late answer to an earlier request is let go. */
  private attempt = 0;
  private readonly listeners = new Set<() => void>();

  open(): Promise<void> {
    if (this.state === 'closed') {
      this.failure = undefined;
      this.releaseSession = claimAudioSession('microphone');
      this.become('opening');
      this.opening = this.request(this.attempt);
    }
    return this.opening;
  }

  close(): void {
    if (this.state === 'closed') return;
    this.attempt++;
    this.capture?.stop();
    this.capture = undefined;
    this.releaseSession();
    this.become('closed');
  }

  pitch(): number | null {
    return this.capture?.pitch() ?? null;
  }

  level(): number {
    const { empty, full } = METER_DECIBELS;
    const decibels = 20 * Math.log10(this.capture?.volume() ?? 0);
    return clamp((decibels - empty) / (full - empty), 0, 1);
  }

  subscribe(listener: () => void): () => void {
    this.listeners.add(listener);
    return () => this.listeners.delete(listener);
  }

  private async request(attempt: number): Promise<void> {
    const { mediaDevices } = navigator as Partial<Navigator>;
    if (!mediaDevices) {
      this.fail(isSecureContext ? 'missing' : 'insecure');
      return;
    }
    let stream: MediaStream | undefined;
    try {
      stream = await mediaDevices.getUserMedia({ audio: RAW_SOUND });
      if (attempt !== this.attempt) {
        stopTracks(stream);
        return;
      }
      this.capture = new Capture(stream, (failure) => this.fail(failure));
      this.become('open');
    } catch (error) {
      if (stream) stopTracks(stream);
      if (attempt === this.attempt) this.fail(failureOf(error));
    }
  }

  private fail(failure: MicrophoneFailure): void {
    this.failure = failure;
    this.close();
  }

  /** Listeners call back in, so they wait until the change is complete. */
  private become(state: Microphone['state']): void {
    this.state = state;
    for (const listener of this.listeners) {
      queueMicrotask(() => {
        if (this.listeners.has(listener)) listener();
      });
    }
  }
}

/** There is one, so that two screens cannot each hold the device open. */
export const microphone: Microphone = new DeviceMicrophone();
