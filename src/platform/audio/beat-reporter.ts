import type { Beat } from '../../core/sound.ts';

const SHORTEST_WAIT_MS = 4;
/** The latency can change in the middle of a long rest, as when a headset connects. */
const LONGEST_WAIT_MS = 250;

/** Asking this browser for the output latency can freeze the page for good, so it is known by its name. */
const FIREFOX_ON_LINUX = /X11.*Firefox/;

function latencyOf(audio: AudioContext): number {
  if (FIREFOX_ON_LINUX.test(navigator.userAgent)) return audio.baseLatency;
  // Older Safari has no outputLatency.
  return audio.outputLatency || audio.baseLatency;
}

/** The seconds of a phrase that have been heard. */
export type PhraseClock = () => number;

/** Follows what is leaving the loudspeaker. `origin` is the phrase's start on the audio clock. */
export const audioClock =
  (audio: AudioContext, origin: number): PhraseClock =>
  () =>
    audio.state === 'running' ? audio.currentTime - latencyOf(audio) - origin : -Infinity;

/** Keeps time with no audio device, from this many seconds into the phrase. */
export function silentClock(from: number): PhraseClock {
  const start = performance.now();
  return () => from + (performance.now() - start) / 1000;
}

/**
 * Reports a phrase's beats as they are heard. Timers only say when to look at the clock, which
 * alone decides. Tone's Draw would drop a beat that came late.
 */
export class BeatReporter<B extends Beat> {
  private unheard: B[];
  private clock?: PhraseClock;
  private timer?: ReturnType<typeof setTimeout>;

  /** Give the beats in order. */
  constructor(
    readonly beats: readonly B[],
    private readonly onHeard?: (beat: B) => void,
  ) {
    this.unheard = [...beats];
  }

  get finished(): boolean {
    return this.unheard.length === 0;
  }

  /** What its clock reads, while that is running. */
  get seconds(): number | undefined {
    const seconds = this.clock?.();
    return Number.isFinite(seconds) ? seconds : undefined;
  }

  /** How many seconds of the phrase have gone by. */
  get position(): number {
    return Math.max(0, this.seconds ?? 0);
  }

  /** Starts reporting, or goes on by another clock. */
  follow(clock: PhraseClock): void {
    this.clock = clock;
    // `onHeard` may change the clock, so it too is read afresh.
    const secondsUntil = (beat: B): number => beat.at - (this.clock ?? clock)();
    const wait = (): void => {
      clearTimeout(this.timer);
      const [next] = this.unheard;
      if (!next) return;
      const delay = Math.min(1000 * secondsUntil(next), LONGEST_WAIT_MS);
      this.timer = setTimeout(report, Math.max(delay, SHORTEST_WAIT_MS));
    };
    const report = (): void => {
      try {
        // `onHeard` may cancel the phrase, so the list is read afresh for each beat.
        for (let [beat] = this.unheard; beat; [beat] = this.unheard) {
          if (secondsUntil(beat) > 0) break;
          this.unheard.shift();
          this.onHeard?.(beat);
        }
      } finally {
        wait();
      }
    };
    wait();
  }

  cancel(): void {
    clearTimeout(this.timer);
    this.unheard = [];
  }
}
