import { claimAudioSession } from './session.ts';

const ignore = (): void => undefined;

/** One AudioContext, and what has been seen of its clock. */
export class MonitoredContext {
  readonly audio: AudioContext;
  /** Whether the clock has ever moved. One that has not may only be slow to start. */
  hasRun = false;
  private clock: number;
  private clockSeenAt = performance.now();
  private readonly listening = new AbortController();
  private readonly releaseSession: () => void;

  /** Throws where the browser has no audio to give. */
  constructor(onStateChange: (clockMoved: boolean) => void) {
    this.releaseSession = claimAudioSession('playback');
    try {
      this.audio = new AudioContext({ latencyHint: 'interactive' });
    } catch (error) {
      this.releaseSession();
      throw error;
    }
    this.clock = this.audio.currentTime;
    const noteStateChange = (): void => {
      this.clockSeenAt = performance.now();
      onStateChange(this.readClock());
    };
    this.audio.addEventListener('statechange', noteStateChange, { signal: this.listening.signal });
  }

  /** What the context says, which a frozen one says too. */
  get running(): boolean {
    return this.audio.state === 'running';
  }

  /** How long the clock is known to have stood still, as of the last reading. */
  get stillMs(): number {
    return performance.now() - this.clockSeenAt;
  }

  /** Returns whether the clock has moved since the last reading. */
  readClock(): boolean {
    const clock = this.audio.currentTime;
    if (clock === this.clock) return false;
    this.clock = clock;
    this.clockSeenAt = performance.now();
    this.hasRun = true;
    return true;
  }

  resume(): void {
    // The promise may never settle, so only the state and the clock are believed.
    if (!this.running) this.audio.resume().catch(ignore);
  }

  stopListening(): void {
    this.listening.abort();
  }

  close(): void {
    this.stopListening();
    if (this.audio.state !== 'closed') this.audio.close().catch(ignore);
    this.releaseSession();
  }
}
