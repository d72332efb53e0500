import { FRAME_SECONDS } from './clips.ts';
import { gainOf } from './samples.ts';
import type { Context } from './tone.ts';

/** Sound that stays below this share of full scale passes unchanged. */
export const KNEE = 0.85;

/** A wave shaper reads only -1 to 1, so its input must be divided by this. */
const HEADROOM = 16;
const CEILING = 0.98;
/** Odd, so that silence maps to silence. */
const CURVE_POINTS = 2049;

/** The level falls within the attack of the note that needs the room, which hides the change. */
const FALL_TIME_CONSTANT = 0.0005;
/** Where there is notice, it falls gently through the frame before. */
const EARLY_FALL_TIME_CONSTANT = 0.004;
const RISE_TIME_CONSTANT = 0.15;
/** The level moves in steps of this size, which keeps a long phrase to a few changes. */
const STEP_DECIBELS = 0.5;
/** Up to this many channels are taken to peak at the very same moment. More never all do. */
const COINCIDING_CHANNELS = 4;

/** A clip's peaks, and when it starts on the audio clock. */
export interface Scheduled {
  readonly at: number;
  readonly peaks: readonly number[];
}

interface PlannedChannel {
  readonly audible: readonly Scheduled[];
  readonly gain: number;
}

function soften(sample: number): number {
  const excess = Math.abs(sample) - KNEE;
  if (excess <= 0) return sample;
  const room = CEILING - KNEE;
  return Math.sign(sample) * (KNEE + (room * excess) / (room + excess));
}

/** The most that the sounds can add up to, in each frame from `now` until the last has ended. */
function summedPeaks(sounds: readonly Scheduled[], now: number): number[] {
  const sums: number[] = [];
  for (const { at, peaks } of sounds) {
    const first = Math.floor((at - now) / FRAME_SECONDS);
    while (sums.length <= first + peaks.length) sums.push(0);
    // A sound may start anywhere in a frame, so each of its own frames falls across two.
    for (let n = Math.max(0, -first); n <= peaks.length; n++) {
      sums[first + n] = (sums[first + n] ?? 0) + Math.max(peaks[n - 1] ?? 0, peaks[n] ?? 0);
    }
  }
  return sums;
}

/** The peak to allow for in each frame. Adding up a whole band's would turn it down on every beat. */
function mixedPeaks(channels: readonly PlannedChannel[], now: number): number[] {
  const sums: number[] = [];
  const squares: number[] = [];
  for (const { audible, gain } of channels) {
    summedPeaks(audible, now).forEach((peak, frame) => {
      sums[frame] = (sums[frame] ?? 0) + gain * peak;
      squares[frame] = (squares[frame] ?? 0) + (gain * peak) ** 2;
    });
  }
  return sums.map((sum, frame) =>
    Math.min(sum, Math.sqrt(COINCIDING_CHANNELS * (squares[frame] ?? 0))),
  );
}

/** The gain that brings a peak under the knee. */
function gainFor(peak: number): number {
  if (peak <= KNEE) return 1;
  return gainOf(STEP_DECIBELS * Math.floor((20 * Math.log10(KNEE / peak)) / STEP_DECIBELS));
}

/**
 * Turns the whole mix down while overlapping sounds could exceed full scale. A compressor would
 * delay every tap by 6 ms in order to look ahead, but here each clip's peaks are known already.
 * A wave shaper rounds off whatever slips through.
 */
export class Limiter {
  readonly input: GainNode;
  private isFlat = true;

  constructor(private readonly context: Context) {
    const shaper = context.createWaveShaper();
    shaper.curve = Float32Array.from({ length: CURVE_POINTS }, (_, index) =>
      soften(HEADROOM * ((2 * index) / (CURVE_POINTS - 1) - 1)),
    );
    this.input = context.createGain();
    this.input.gain.value = 1 / HEADROOM;
    this.input.connect(shaper);
    shaper.connect(context.rawContext.destination);
  }

  /** Plans the level afresh, given everything that is sounding or scheduled. */
  plan(channels: readonly PlannedChannel[]): void {
    const now = this.context.immediate();
    const gains = [...mixedPeaks(channels, now).map(gainFor), 1];
    const isFlat = gains.every((gain) => gain === 1);
    // Then nothing is pending either, and a busy game pays for no automation.
    if (isFlat && this.isFlat) return;

    const param = this.input.gain;
    const [first = 1] = gains;
    // After a silence there is nothing that a jump could be heard in.
    const wasSilent = channels.every(({ audible }) => audible.every(({ at }) => at >= now));
    let level = wasSilent ? first : param.value * HEADROOM;
    let target = first;
    const moveTo = (gain: number, time: number, fallTimeConstant: number): void => {
      const timeConstant = gain < level ? fallTimeConstant : RISE_TIME_CONSTANT;
      param.setTargetAtTime(gain / HEADROOM, time, timeConstant);
      level = Math.min(level, gain);
      target = gain;
    };
    param.cancelScheduledValues(now);
    if (wasSilent) param.setValueAtTime(first / HEADROOM, now);
    else moveTo(first, now, FALL_TIME_CONSTANT);

    gains.forEach((own, frame) => {
      const gain = Math.min(own, gains[frame + 1] ?? 1);
      // The change that was made for this very moment must have its time.
      const delay = Math.max(frame * FRAME_SECONDS, 6 * FALL_TIME_CONSTANT);
      if (gain !== target) moveTo(gain, now + delay, EARLY_FALL_TIME_CONSTANT);
      level += (target - level) * (1 - Math.exp(-FRAME_SECONDS / RISE_TIME_CONSTANT));
    });
    this.isFlat = isFlat && wasSilent;
  }
}
