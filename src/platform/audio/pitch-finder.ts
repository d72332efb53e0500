import { PitchDetector } from 'pitchy';
import type { Reading } from '../../core/game-rules.ts';
import { pitchOf } from '../../music/pitch.ts';

interface BandSettings {
  /** The sound is thinned to about this rate, which cuts the work. */
  readonly rate: number;
  readonly lowPassHertz: number;
  readonly windowSeconds: number;
  readonly leastClarity: number;
  readonly hertz: readonly [lowest: number, highest: number];
}

/** The window holds three periods of a low man's voice, and is short enough for the bird to follow at once. */
const VOICES: BandSettings = {
  rate: 12_000,
  lowPassHertz: 2000,
  windowSeconds: 0.042,
  leastClarity: 0.8,
  hertz: [75, 1500],
};
/** A whistle is nearly pure, so it can be held to a clarity that no overtone of a voice has. */
const WHISTLES: BandSettings = {
  rate: 24_000,
  lowPassHertz: 5000,
  windowSeconds: 0.01,
  leastClarity: 0.9,
  hertz: [1400, 4300],
};
const HIGH_PASS_HERTZ = 80;
/** The high-pass filter settles over this much earlier sound. */
const LEAD_IN_SECONDS = 0.012;
/** Without a floor, the faintest hum is a perfectly clear note. */
const LEAST_DECIBELS = -56;

export const SILENCE: Reading = { pitch: null, decibels: -120 };

/** A windowed sinc with a gain of 1. */
function lowPassTaps(hertz: number, sampleRate: number): Float32Array {
  const half = Math.round(sampleRate / hertz);
  const taps = Float32Array.from({ length: 2 * half + 1 }, (_, index) => {
    const angle = (2 * Math.PI * hertz * (index - half)) / sampleRate;
    const hann = 1 + Math.cos((Math.PI * (index - half)) / (half + 1));
    return hann * (angle === 0 ? 1 : Math.sin(angle) / angle);
  });
  const sum = taps.reduce((total, tap) => total + tap);
  return taps.map((tap) => tap / sum);
}

/** Listens for a note within one range of pitch. */
class Band {
  readonly length: number;
  private readonly stride: number;
  private readonly rate: number;
  private readonly taps: Float32Array;
  private readonly filtered: Float32Array;
  private readonly window: Float32Array;
  private readonly detector: PitchDetector<Float32Array>;

  constructor(
    private readonly settings: BandSettings,
    sampleRate: number,
  ) {
    const { rate, lowPassHertz, windowSeconds } = settings;
    this.stride = Math.max(1, Math.round(sampleRate / rate));
    this.rate = sampleRate / this.stride;
    this.taps = lowPassTaps(lowPassHertz, sampleRate);
    this.filtered = new Float32Array(Math.round((windowSeconds + LEAD_IN_SECONDS) * this.rate));
    this.window = this.filtered.subarray(-Math.round(windowSeconds * this.rate));
    this.length = (this.filtered.length - 1) * this.stride + this.taps.length;
    this.detector = PitchDetector.forFloat32Array(this.window.length);
  }

  read(samples: Float32Array): Reading {
    const { window, settings } = this;
    this.filter(samples.subarray(-this.length));
    const power = window.reduce((sum, sample) => sum + sample * sample, 0) / window.length;
    const decibels = Math.max(SILENCE.decibels, 10 * Math.log10(power));
    if (decibels < LEAST_DECIBELS) return { pitch: null, decibels };
    const [hertz, clarity] = this.detector.findPitch(window, this.rate);
    const [lowest, highest] = settings.hertz;
    const isNote = clarity >= settings.leastClarity && hertz >= lowest && hertz <= highest;
    return { pitch: isNote ? pitchOf(hertz) : null, decibels };
  }

  /** Takes off hiss and breath above the band, and rumble and any DC offset below it. */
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

/** Finds the pitch of a voice or a whistle in its latest samples. It has no memory, and needs no browser. */
export class PitchFinder {
  /** How many samples `read` takes. */
  readonly length: number;
  private readonly voices: Band;
  private readonly whistles: Band;

  constructor(sampleRate: number) {
    this.voices = new Band(VOICES, sampleRate);
    this.whistles = new Band(WHISTLES, sampleRate);
    this.length = this.voices.length;
  }

  /** What sounds at the end of `samples`. A whistle goes first, or its remains would pass for a lower note. */
  read(samples: Float32Array): Reading {
    const whistle = this.whistles.read(samples);
    return whistle.pitch === null ? this.voices.read(samples) : whistle;
  }
}
