import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { TICK_MS } from '../../src/core/game-rules.ts';
import { KEYS, OCTAVE, pitchOf } from '../../src/music/pitch.ts';
import { Random } from '../../src/core/random.ts';
import { NEW_LEARNER } from '../../src/core/records.ts';
import { rules } from '../../src/games/sing-along/rules/rules.ts';
import { centsOff } from '../../src/games/sing-along/rules/voice.ts';
import { playedInRoom, turnOf } from '../support/simulated-singers.ts';
import * as sounds from '../support/synthetic-sounds.ts';
import { median } from './figures.ts';
import type { Row } from './table.ts';

const { atVolume, gainOf, inRoom, mixed, noise, readingsOf, SAMPLE_RATES, sungNote } = sounds;

const SHORTEST_NOTE_SECONDS = 0.3;
/** Long enough to answer a single note in the game. */
const LONG_NOTE_SECONDS = 0.55;
/** A reading is of the sound that came about this long before it. */
const READING_LAG_SECONDS = 0.02;
const NOTES_AT_EACH_RATE = 50;
const SOUNDS_AT_EACH_RATE = 10;
const PLAYS_IN_A_ROOM = 30;
const WAVERING_NOTES = 300;
const RATE = 16_000;

const shareOf = (values, counts) => values.filter(counts).length / values.length;
const percent = (share) => `${(100 * share).toFixed(1)}%`;

/** Each NAME.wav. One with a NAME_notes.csv of start, hertz and length is singing, and any other a room. */
function clipsIn(folder) {
  const files = readdirSync(folder);
  const wavs = files.filter((file) => /\.wav$/i.test(file));
  if (wavs.length === 0) throw new Error(`${folder} has no .wav file`);
  return wavs.map((name) => {
    const labels = files.find((each) => each.startsWith(name.replace(/\.wav$/i, '_notes')));
    const notes =
      labels &&
      readFileSync(join(folder, labels), 'utf8')
        .split(/\r?\n/)
        .map((line) => line.split(',').map((cell) => Number(cell.trim())))
        .filter(([, , seconds]) => seconds >= SHORTEST_NOTE_SECONDS);
    return { name, wav: readFileSync(join(folder, name)), notes };
  });
}

async function decode(page, wav, rate) {
  const text = await page.evaluate(
    async ([file, sampleRate]) => {
      const context = new OfflineAudioContext({ length: 1, sampleRate });
      const audio = await context.decodeAudioData(Uint8Array.fromBase64(file).buffer);
      return new Uint8Array(audio.getChannelData(0).buffer).toBase64();
    },
    [wav.toString('base64'), rate],
  );
  return new Float32Array(Uint8Array.from(Buffer.from(text, 'base64')).buffer);
}

/** For each labelled note: the error of the median reading, and whether the game matches it alone, if it is long enough. */
function hearClip(samples, rate, notes) {
  const readings = readingsOf(samples, rate);
  const tickAt = (seconds) => Math.round(((seconds + READING_LAG_SECONDS) * 1000) / TICK_MS);
  return notes.map(([start, hertz, seconds]) => {
    const during = readings.slice(tickAt(start), tickAt(start + seconds));
    const found = during.flatMap(({ pitch }) => pitch ?? []);
    const cents = found.length > 0 ? 100 * Math.abs(median(found) - pitchOf(hertz)) : Infinity;
    const { verdict } = turnOf(during, pitchOf(hertz));
    return { cents, isLong: seconds >= LONG_NOTE_SECONDS, isMatched: verdict === 'matched' };
  });
}

async function realVoiceRows(page, clips): Promise<Row[]> {
  const random = new Random(1);
  const [clean, noisy] = [[], []];
  for (const { wav, notes } of clips) {
    for (const rate of SAMPLE_RATES) {
      const samples = await decode(page, wav, rate);
      // The noise is made at the lowest rate's bandwidth, so that it is as bad at every rate.
      const hiss = sounds.wavOf(
        atVolume(noise(random, samples.length / rate, 16_000), 0.1),
        16_000,
      );
      const under = atVolume(
        await decode(page, hiss, rate),
        sounds.volumeOf(samples) * gainOf(-10),
      );
      clean.push(...hearClip(samples, rate, notes));
      noisy.push(...hearClip(mixed(samples, under), rate, notes));
    }
  }
  const near = (notes) => shareOf(notes, ({ cents }) => cents <= 50);
  const error = (notes) => median(notes.map(({ cents }) => cents));
  const matched = (notes) =>
    shareOf(
      notes.filter(({ isLong }) => isLong),
      ({ isMatched }) => isMatched,
    );
  const result = (notes) =>
    `${percent(near(notes))}; ${error(notes).toFixed(1)} cents; the game matches ${percent(matched(notes))} of the long ones`;
  return [
    {
      measure: `${clean.length / SAMPLE_RATES.length} real notes of 0.3 s or more, at three rates`,
      target: '95% within 50 cents; median error 10 cents',
      result: result(clean),
      met: near(clean) >= 0.95 && error(clean) <= 10,
    },
    {
      measure: 'The same with noise 10 dB down',
      target: '90%',
      result: result(noisy),
      met: near(noisy) >= 0.9,
    },
  ];
}

/** Sets the note that the game takes as sung beside the true one. A note not heard is a miss. */
function syntheticRow(measure, [low, high], limit, make): Row {
  const random = new Random(2);
  const errors = SAMPLE_RATES.flatMap((rate) =>
    Array.from({ length: NOTES_AT_EACH_RATE }, () => {
      const pitch = random.between(pitchOf(low), pitchOf(high));
      const { first } = turnOf(readingsOf(make(random, pitch, rate), rate), pitch);
      return first === null ? Infinity : centsOff(first, pitch);
    }),
  );
  const share = shareOf(errors, (cents) => Math.abs(cents) <= limit);
  return {
    measure: `${measure}, ${low} to ${high} Hz`,
    target: `95% within ${limit} cents`,
    result: `${percent(share)}; leaning ${median(errors)} cents`,
    met: share >= 0.95,
  };
}

/** Each sound answers all twelve notes in turn. */
function notSingingRow(measure, isBad, makers): Row {
  const random = new Random(3);
  const shares = Object.entries(makers).map(([name, make]) => {
    const verdicts = SAMPLE_RATES.flatMap((rate) =>
      Array.from({ length: SOUNDS_AT_EACH_RATE }, () => {
        const readings = readingsOf(make(random, 3, rate), rate);
        return KEYS.slice(0, OCTAVE).map((pitch) => turnOf(readings, pitch).verdict);
      }).flat(),
    );
    return [name, shareOf(verdicts, isBad)];
  });
  return {
    measure,
    target: '1% or less',
    result: shares.map(([name, share]) => `${name} ${percent(share)}`).join(', '),
    met: shares.every(([, share]) => share <= 0.01),
  };
}

function waverRow(): Row {
  const random = new Random(5);
  const verdicts = Array.from({ length: WAVERING_NOTES }, () => {
    const pitch = random.between(60, 72);
    const note = sounds.waveringNote(random, pitch, { seconds: 0.8, rate: RATE });
    return turnOf(readingsOf(note, RATE), pitch).verdict;
  });
  const share = (verdict) => shareOf(verdicts, (each) => each === verdict);
  return {
    measure: 'The right note, held 0.8 s with an irregular waver of 45 cents, is not heard',
    target: 'under 15%',
    result: `${percent(share('unheard'))}; ${percent(share('matched'))} are matched`,
    met: share('unheard') < 0.15,
  };
}

/** Whole plays of five notes with no child in the room, each from another moment of its sound. */
function roomRow(measure, rooms): Row {
  const options = rules.readOptions({ mode: 'match' }, [], NEW_LEARNER);
  const shares = Object.entries(rooms).map(([name, samples]) => {
    const room = readingsOf(samples, RATE);
    const verdicts = Array.from({ length: PLAYS_IN_A_ROOM }, (_, play) => {
      const firstTick = Math.floor((room.length * play) / PLAYS_IN_A_ROOM);
      return playedInRoom(room, options, { firstTick }).verdicts;
    }).flat();
    const share = (...some) => shareOf(verdicts, (each) => some.includes(each));
    return { name, scored: share('matched', 'missed'), noisy: share('noisy') };
  });
  return {
    measure: `${measure}: turns scored (and called noisy)`,
    target: '1% or less',
    result: shares
      .map(({ name, scored, noisy }) => `${name} ${percent(scored)} (${percent(noisy)})`)
      .join(', '),
    met: shares.every(({ scored }) => scored <= 0.01),
  };
}

async function recordedRows(browser, folders): Promise<Row[]> {
  const clips = folders.flatMap(clipsIn);
  const page = await browser.newPage();
  const voices = clips.filter(({ notes }) => notes);
  const rows = voices.length > 0 ? await realVoiceRows(page, voices) : [];
  const rooms = {};
  for (const { name, wav, notes } of clips) if (!notes) rooms[name] = await decode(page, wav, RATE);
  await page.close();
  return voices.length < clips.length ? [...rows, roomRow('Real rooms', rooms)] : rows;
}

/** How well the pitch finder and the rules hear. `folders` hold recordings, if there are any. */
export async function voiceAccuracyRows(browser, folders): Promise<Row[]> {
  const random = new Random(6);
  const note = (settings) => (random, pitch, rate) =>
    sungNote(random, pitch, { seconds: 1.2, rate, ...settings });
  const [child, man] = [
    [200, 700],
    [85, 200],
  ];
  if (folders.length === 0)
    console.log('No folder of recordings was named, so their rows are left out.');
  return [
    ...(await recordedRows(browser, folders)),
    syntheticRow('Synthetic children, with vibrato, breath and a scoop', child, 25, note()),
    syntheticRow('The same at -50 dB', child, 25, note({ decibels: -50 })),
    syntheticRow('The same in a room that rings for 0.6 s', child, 50, (random, pitch, rate) =>
      inRoom(random, note()(random, pitch, rate), rate, 0.6, -6),
    ),
    syntheticRow('Men, with a vibrato of up to a semitone', man, 50, note({ vibrato: 1 })),
    syntheticRow('Whistles', [1000, 4000], 25, (random, pitch, rate) =>
      sounds.tone(random, pitch, { seconds: 0.7, rate }),
    ),
    waverRow(),
    roomRow('Synthetic rooms', {
      'a fan at -50 dB': sounds.tone(random, pitchOf(330), {
        seconds: 3,
        rate: RATE,
        decibels: -50,
      }),
      'the mains': atVolume(sounds.hum(random, 3, RATE), gainOf(-45)),
      'a radio': sounds.radio(random, 60, RATE),
    }),
    notSingingRow('Taken for a matched note', (verdict) => verdict === 'matched', {
      noise: (random, seconds, rate) =>
        atVolume(noise(random, seconds, rate, random.pick([0, 0.9, 0.99])), gainOf(-20)),
      claps: (random, seconds, rate) => sounds.bursts(random, seconds, rate, 0.04),
      silence: (_, seconds, rate) => sounds.silence(seconds, rate),
    }),
    notSingingRow('Scored at all, right or wrong', (verdict) => verdict !== 'unheard', {
      'synthetic talk': sounds.talk,
      coughs: (random, seconds, rate) => sounds.bursts(random, seconds, rate, 0.3),
    }),
  ];
}
