import type { Beat } from '../core/sound.ts';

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

/** The moment of the audio clock that is now leaving the loudspeaker. */
const heardTime = (audio: AudioContext): number => audio.currentTime - latencyOf(audio);

/**
 * Reports a phrase's beats as they are heard. Timers only say when to look at the audio clock,
 * which alone decides. Tone's Draw would drop a beat that came late.
 */
export class BeatReporter<B extends Beat> {
  private unheard: B[];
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

  /** `origin` is the phrase's start on the audio clock. */
  follow(audio: AudioContext, origin: number): void {
    const secondsUntil = (beat: B): number => origin + beat.at - heardTime(audio);
    const wait = (): void => {
      const [next] = this.unheard;
      if (!next) return;
      const delay = Math.min(1000 * secondsUntil(next), LONGEST_WAIT_MS);
      this.timer = setTimeout(report, Math.max(delay, SHORTEST_WAIT_MS));
    };
    const report = (): void => {
      try {
        // `onHeard` may cancel the phrase, so the list is read afresh for each beat.
        for (let [beat] = this.unheard; beat; [beat] = this.unheard) {
          if (audio.state !== 'running' || secondsUntil(beat) > 0) break;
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
