import type { Reading } from '../../core/game-rules.ts';
import { WakeLock } from '../wake-lock.ts';
import type { Microphone, MicrophoneFailure } from './microphone-service.ts';
import { PitchFinder, SILENCE } from './pitch-finder.ts';
import { claimAudioSession } from './session.ts';

/** The browser's clean-up for calls treats a held note as noise. */
const RAW_SOUND = { echoCancellation: false, noiseSuppression: false, autoGainControl: false };
const CHECK_MS = 250;
/** Quieter than any room through any working microphone. */
const DEAD_DECIBELS = -105;
const CHECKS_UNTIL_SILENT = 40;
/** One that has worked gets longer, since a headset may send pure silence between sounds. */
const CHECKS_UNTIL_SILENT_AGAIN = 120;
/** How long a device that was asked for waits to be opened. */
const UNCLAIMED_MS = 3000;

const ignore = (): void => undefined;

function failureOf(error: unknown): MicrophoneFailure {
  if (!('mediaDevices' in navigator)) return isSecureContext ? 'missing' : 'insecure';
  const name = error instanceof Error ? error.name : '';
  if (name === 'NotAllowedError' || name === 'SecurityError') return 'refused';
  return name === 'NotFoundError' || name === 'OverconstrainedError' ? 'missing' : 'busy';
}

function stopTracks(stream: MediaStream): void {
  for (const track of stream.getTracks()) track.stop();
}

/** One question to the browser, with all that is held for as long as the device is. */
class DeviceRequest {
  private readonly releaseSession = claimAudioSession('microphone');
  private readonly wakeLock = new WakeLock();
  readonly stream = (async () => navigator.mediaDevices.getUserMedia({ audio: RAW_SOUND }))();

  constructor() {
    this.wakeLock.hold();
  }

  /** A device that is granted only later is let go then. */
  release(): void {
    this.releaseSession();
    this.wakeLock.release();
    this.stream.then(stopTracks, ignore);
  }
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

  read(): Reading {
    // A stopped context repeats its last samples, which would be a note held for ever.
    if (this.audio.state !== 'running') return SILENCE;
    this.analyser.getFloatTimeDomainData(this.samples);
    return this.finder.read(this.samples);
  }

  stop(): void {
    clearInterval(this.timer);
    for (const track of this.stream.getTracks()) track.onended = null;
    stopTracks(this.stream);
    this.source.disconnect();
    this.audio.close().catch(ignore);
  }

  private check(): void {
    if (this.audio.state !== 'running') this.audio.resume().catch(ignore);
    if (!this.stream.active) this.onFailure('unplugged');
    else if (this.read().decibels > DEAD_DECIBELS) this.checksLeft = CHECKS_UNTIL_SILENT_AGAIN;
    else if (--this.checksLeft === 0) this.onFailure('silent');
  }
}

class DeviceMicrophone implements Microphone {
  state: Microphone['state'] = 'closed';
  failure: MicrophoneFailure | undefined;
  private capture?: Capture;
  private request?: DeviceRequest;
  private opening = Promise.resolve();
  private readonly listeners = new Set<() => void>();

  ask(): void {
    if (this.request) return;
    const request = (this.request = new DeviceRequest());
    const letGo = (): void => {
      if (this.request === request && this.state === 'closed') this.release();
    };
    void request.stream.catch(ignore).then(() => setTimeout(letGo, UNCLAIMED_MS));
  }

  open(): Promise<void> {
    if (this.state === 'closed') {
      this.failure = undefined;
      this.become('opening');
      this.opening = this.listen((this.request ??= new DeviceRequest()));
    }
    return this.opening;
  }

  close(): void {
    if (this.state === 'closed') return;
    this.capture?.stop();
    this.capture = undefined;
    this.release();
    this.become('closed');
  }

  read(): Reading {
    return this.capture?.read() ?? SILENCE;
  }

  subscribe(listener: () => void): () => void {
    this.listeners.add(listener);
    return () => this.listeners.delete(listener);
  }

  private async listen(request: DeviceRequest): Promise<void> {
    try {
      const stream = await request.stream;
      if (request !== this.request) return;
      this.capture = new Capture(stream, (failure) => this.fail(failure));
      this.become('open');
    } catch (error) {
      if (request === this.request) this.fail(failureOf(error));
    }
  }

  private release(): void {
    this.request?.release();
    this.request = undefined;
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
