import type { Beat } from '../../core/sound.ts';

/** Keeps a phrase's time on timers, for a game that can go on when the audio clock will not run. */
export class SilentPhrase {
  private timers: ReturnType<typeof setTimeout>[] = [];

  play<B extends Beat>(beats: readonly B[], onBeat: (beat: B) => void): void {
    this.stop();
    this.timers = beats.map((beat) => setTimeout(() => onBeat(beat), beat.at * 1000));
  }

  stop(): void {
    this.timers.splice(0).forEach(clearTimeout);
  }
}
