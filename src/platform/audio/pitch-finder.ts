import { PitchDetector } from 'pitchy';
import { hertzOf, pitchOf } from '../../music/pitch.ts';

/** Three periods of a low man's voice, and short enough for the bird to follow at once. */
const WINDOW_SECONDS = 0.042;
/** The high-pass filter settles over this much earlier sound. */
const LEAD_IN_SECONDS = 0.012;
/** The sound is thinned to about this rate, which cuts the work to a quarter. */
const WORKING_RATE = 12_000;
const LOW_PASS_HERTZ = 2000;
const HIGH_PASS_HERTZ = 80;
const LEAST_CLARITY = 0.8;
/** -56 dB. Without a floor, the faintest hum is a perfectly clear note. */
const LEAST_VOLUME = 0.0016;
const LOWEST_HERTZ = hertzOf(38.5);
const HIGHEST_HERTZ = hertzOf(89);

/** A windowed sinc with a gain of 1. */
function lowPassTaps(sampleRate: number): Float32Array {
  const half = Math.round(sampleRate / LOW_PASS_HERTZ);
  const taps = Float32Array.from({ length: 2 * half + 1 }, (_, index) => {
    const angle = (2 * Math.PI * LOW_PASS_HERTZ * (index - half)) / sampleRate;
    const hann = 1 + Math.cos((Math.PI * (index - half)) / (half + 1));
    return hann * (angle === 0 ? 1 : Math.sin(angle) / angle);
  });
  const sum = taps.reduce((total, tap) => total + tap);
  return taps.map((tap) => tap / sum);
}

/** Finds the pitch of a voice in its latest samples. It has no memory, and needs no browser. */
export class PitchFinder {
  /** How many samples `find` reads. */
  readonly length: number;
  private readonly stride: number;
  private readonly rate: number;
  private readonly taps: Float32Array;
  private readonly filtered: Float32Array;
  private readonly window: Float32Array;
  private readonly detector: PitchDetector<Float32Array>;

  constructor(sampleRate: number) {
    this.stride = Math.max(1, Math.round(sampleRate / WORKING_RATE));
    this.rate = sampleRate / this.stride;
    this.taps = lowPassTaps(sampleRate);
    this.filtered = new Float32Array(Math.round((WINDOW_SECONDS + LEAD_IN_SECONDS) * this.rate));
    this.window = this.filtered.subarray(-Math.round(WINDOW_SECONDS * this.rate));
    this.length = (this.filtered.length - 1) * this.stride + this.taps.length;
    this.detector = PitchDetector.forFloat32Array(this.window.length);
    this.detector.minVolumeAbsolute = LEAST_VOLUME;
  }

  /** The pitch at the end of `samples`, or null where there is no clear note. */
  find(samples: Float32Array): number | null {
    this.filter(samples.subarray(-this.length));
    const [hertz, clarity] = this.detector.findPitch(this.window, this.rate);
    const isVoice = clarity >= LEAST_CLARITY && hertz >= LOWEST_HERTZ && hertz <= HIGHEST_HERTZ;
    return isVoice ? pitchOf(hertz) : null;
  }

  /** Takes off hiss and breath above the voice, and rumble below it. */
  private filter(samples: Float32Array): void {
    const { taps, filtered, stride } = this;
    const follow = 1 - Math.exp((-2 * Math.PI * HIGH_PASS_HERTZ) / this.rate);
    let rumble = samples[0] ?? 0;
    for (let index = 0; index < filtered.length; index++) {
      let sum = 0;
      for (let tap = 0; tap < taps.length; tap++)
        sum += (taps[tap] ?? 0) * (samples[index * stride + tap] ?? 0);
      rumble += follow * (sum - rumble);
      filtered[index] = sum - rumble;
    }
  }
}
