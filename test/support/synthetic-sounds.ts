// Voices and household sounds made from numbers, and what the game makes of them.
import { PitchFinder } from '../../src/platform/audio/pitch-finder.ts';
import { TICK_MS } from '../../src/core/game-rules.ts';
import { hertzOf } from '../../src/music/pitch.ts';
import { gaussian } from './simulated-listeners.ts';

export const SAMPLE_RATES = [16_000, 44_100, 48_000];
/** A man's first three formants, in hertz. A child's lie a third higher. */
const VOWELS = [
  [730, 1090, 2440],
  [530, 1840, 2480],
  [270, 2290, 3010],
  [570, 840, 2410],
  [300, 870, 2240],
];
const FRAMES_A_SECOND = 60;

export const gainOf = (decibels) => 10 ** (decibels / 20);

// A typed array's own `map` and `reduce` are several times slower than these loops.
function mapped(samples, change) {
  const changed = new Float32Array(samples.length);
  for (let at = 0; at < samples.length; at++) changed[at] = change(samples[at], at);
  return changed;
}

export function volumeOf(samples) {
  let sum = 0;
  for (let at = 0; at < samples.length; at++) sum += samples[at] * samples[at];
  return Math.sqrt(sum / samples.length);
}

export function atVolume(samples, volume) {
  const gain = volume / volumeOf(samples);
  return mapped(samples, (sample) => sample * gain);
}

export const silence = (seconds, rate) => new Float32Array(Math.round(seconds * rate));

const sound = (seconds, rate, sampleAt) =>
  mapped(silence(seconds, rate), (_, index) => sampleAt(index / rate));

export function joined(...sounds) {
  const all = new Float32Array(sounds.reduce((sum, { length }) => sum + length, 0));
  sounds.reduce((start, each) => (all.set(each, start), start + each.length), 0);
  return all;
}

export const mixed = (first, second) => mapped(first, (sample, at) => sample + (second[at] ?? 0));

/** A resonance, as of a mouth or a hollow hand. */
function resonate(samples, rate, hertz, width) {
  const radius = Math.exp((-Math.PI * width) / rate);
  const turn = 2 * radius * Math.cos((2 * Math.PI * hertz) / rate);
  let [last, before] = [0, 0];
  return mapped(samples, (sample) => {
    const next = sample + turn * last - radius * radius * before;
    before = last;
    return (last = next);
  });
}

/** White noise, or with `colour` near 1 the duller noise of a fan or of traffic. */
export function noise(random, seconds, rate, colour = 0) {
  let last = 0;
  return sound(seconds, rate, () => (last = colour * last + random.between(-1, 1)));
}

/** Pulses at `pitchAt(time)` with some breath, through the formants of a vowel. */
export function voice(random, pitchAt, { seconds, rate, decibels = -26, breathDecibels = -20 }) {
  let [phase, hertz] = [0, hertzOf(pitchAt(0))];
  const pulses = sound(seconds, rate, (time) => {
    phase += hertz / rate;
    // No two periods of a real voice are equally long.
    if (phase >= 1)
      [phase, hertz] = [phase - 1, hertzOf(pitchAt(time) + random.between(-0.12, 0.12))];
    // The slope of the airflow, which opens slowly and shuts fast.
    if (phase < 0.5) return Math.sin(2 * Math.PI * phase) / 2;
    return phase < 0.75 ? -Math.sin(4 * Math.PI * (phase - 0.5)) : 0;
  });
  const size = pitchAt(seconds / 2) < 55 ? 1 : 1.3;
  const voiced = random
    .pick(VOWELS)
    .reduce((samples, hertz) => resonate(samples, rate, hertz * size, 90 + hertz / 20), pulses);
  const breath = atVolume(noise(random, seconds, rate, 0.5), gainOf(breathDecibels));
  const faded = mapped(
    mixed(atVolume(voiced, 1), breath),
    (sample, at) => sample * Math.min(1, at / rate / 0.04, (seconds - at / rate) / 0.06),
  );
  return atVolume(faded, gainOf(decibels));
}

/** A note as people sing it: scooped into from below, with vibrato, and of any vowel. */
export function sungNote(random, pitch, settings) {
  const [depth, speed] = [random.between(0.15, settings.vibrato ?? 0.6), random.between(4.5, 7)];
  const [scoop, scoopSeconds] = [random.between(0.5, 2.5), random.between(0.03, 0.08)];
  const phase = random.between(0, 2 * Math.PI);
  const pitchAt = (time) =>
    pitch +
    depth * Math.sin(2 * Math.PI * speed * time + phase) -
    scoop * Math.exp(-time / scoopSeconds);
  return voice(random, pitchAt, { breathDecibels: random.between(-25, -10), ...settings });
}

/** A small child's note: it strays by Gaussian noise, smoothed over 50 ms, with no regular vibrato. */
export function waveringNote(random, pitch, { cents = 45, ...settings }) {
  const weights = Array.from({ length: 31 }, (_, at) => Math.exp(-(((at - 15) / 5) ** 2) / 2));
  const draws = Array.from({ length: settings.seconds * 100 + 32 }, () => gaussian(random));
  const size = cents / 100 / Math.hypot(...weights);
  const pitchAt = (time) =>
    weights.reduce(
      (sum, each, at) => sum + size * each * draws[Math.floor(time * 100) + at],
      pitch,
    );
  return voice(random, pitchAt, settings);
}

/** One pure tone with some hiss: a whistle, or if it is faint and endless, a fan. */
export function tone(random, pitch, { seconds, rate, decibels = -26 }) {
  const pure = sound(seconds, rate, (time) => Math.sin(2 * Math.PI * hertzOf(pitch) * time));
  const hiss = atVolume(noise(random, seconds, rate), gainOf(-18));
  return atVolume(mixed(atVolume(pure, 1), hiss), gainOf(decibels));
}

/** A singer who holds some of their notes, over a band's even noise. */
export function radio(random, seconds, rate) {
  const parts = [];
  for (let sung = 0; sung < seconds;) {
    const [length, rest] = [random.pick([0.25, 0.25, 0.5, 1]), random.pick([0, 0, 0, 0.5])];
    const settings = { seconds: length, rate, decibels: random.between(-33, -27) };
    parts.push(sungNote(random, 60 + random.below(10), settings), silence(rest, rate));
    sung += length + rest;
  }
  return mixed(atVolume(noise(random, seconds, rate, 0.9), gainOf(-42)), joined(...parts));
}

/** Syllables that rise and fall around a speaking pitch, some run together and some apart. */
export function talk(random, seconds, rate) {
  const usual = random.between(44, 64);
  const parts = [];
  for (let said = 0; said < seconds;) {
    const length = random.between(0.08, 0.32);
    const gap = random.pick([0, 0.03, 0.06, 0.1, 0.15, 0.4]);
    const [from, slide] = [usual + random.between(-2.5, 2.5), random.between(-3, 2.5)];
    const pitchAt = (time) => from + (slide * time) / length;
    parts.push(voice(random, pitchAt, { seconds: length, rate }), silence(gap, rate));
    said += length + gap;
  }
  return joined(...parts);
}

export function hum(random, seconds, rate) {
  const hertz = random.pick([50, 60, 100, 120]) * random.between(0.998, 1.002);
  const strengths = [random.next(), random.next(), random.next() / 2];
  const buzz = sound(seconds, rate, (time) =>
    strengths.reduce(
      (sum, each, n) => sum + each * Math.sin(2 * Math.PI * hertz * (n + 1) * time),
      0,
    ),
  );
  const hiss = atVolume(noise(random, seconds, rate), gainOf(random.between(-30, -10)));
  return atVolume(mixed(atVolume(buzz, 1), hiss), gainOf(random.between(-70, -40)));
}

/** Bursts that ring and die away: claps if they are short, and coughs if they are long. */
export function bursts(random, seconds, rate, burstSeconds) {
  const [apart, ring] = [burstSeconds + random.between(0.15, 0.6), random.between(300, 1500)];
  const hits = sound(
    seconds,
    rate,
    (time) => random.between(-1, 1) * Math.exp((-4 * (time % apart)) / burstSeconds),
  );
  return atVolume(resonate(hits, rate, ring, 200), gainOf(-20));
}

/** The sound with the echoes of a room, which fall by 60 dB in `ringSeconds`. */
export function inRoom(random, samples, rate, ringSeconds, echoDecibels) {
  const dry = joined(samples, silence(ringSeconds, rate));
  const loops = Array.from({ length: 6 }, () => {
    const delay = Math.round(random.between(0.02, 0.06) * rate);
    const gain = gainOf((-60 * delay) / rate / ringSeconds);
    const echo = new Float32Array(dry.length);
    for (let at = delay; at < dry.length; at++)
      echo[at] = dry[at - delay] + gain * echo[at - delay];
    return echo;
  });
  return mixed(dry, atVolume(loops.reduce(mixed), volumeOf(dry) * gainOf(echoDecibels)));
}

/** The reading that each tick would bring, from a microphone that is read once a frame. */
export function readingsOf(samples, rate) {
  const finder = new PitchFinder(rate);
  const padded = joined(new Float32Array(finder.length), samples);
  const readings = [];
  for (let frame = 1; frame <= (samples.length / rate) * FRAMES_A_SECOND; frame++) {
    const seconds = frame / FRAMES_A_SECOND;
    const reading = finder.read(padded.subarray(0, finder.length + Math.floor(seconds * rate)));
    while ((readings.length + 1) * TICK_MS <= seconds * 1000) readings.push(reading);
  }
  return readings;
}

/** A file for Chromium's fake microphone: 16 bits, one channel. */
export function wavOf(samples, rate) {
  const data = Int16Array.from(samples, (sample) => sample * 32_767);
  const word = (text) => Buffer.from(text).readUInt32LE();
  const format = [word('fmt '), 16, 0x1_0001, rate, 2 * rate, 0x10_0002];
  const { byteLength } = data;
  const header = [word('RIFF'), 36 + byteLength, word('WAVE'), ...format, word('data'), byteLength];
  return Buffer.concat([Uint32Array.from(header), data].map(({ buffer }) => Buffer.from(buffer)));
}
