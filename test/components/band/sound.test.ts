import { expect } from 'chai';
import { NOTE_DECIBELS } from '../../../src/platform/audio/clips.ts';
import { KNEE } from '../../../src/platform/audio/limiter.ts';
import { PLAYERS } from '../../../src/music/players.ts';
import { songOf } from '../../../src/music/songs/songs.ts';
import { arrange, levelFor } from '../../../src/music/arrangement.ts';
import {
  excerpt,
  measureLevels,
  measureOnsets,
  measurePeak,
  measurePitch,
  spread,
} from '../../support/measure-audio.ts';
import { render, RENDER_RATE } from '../../support/render-audio.ts';

const SONG = songOf('twinkle');

/** The first seconds of the song, as these players play it. */
async function hear(players, seconds, quieter = 0) {
  const beats = arrange(SONG, players).filter(({ at }) => at < seconds - 0.1);
  let origin;
  const start = (mixer) => {
    origin = mixer.playPhrase(beats);
    mixer.setPhraseLevel(levelFor(players) - quieter);
  };
  const samples = await render(seconds + 0.2, [[0.1, start]]);
  // Levels are taken with the silence before, or the first would cover only the attack.
  const levels = measureLevels(samples, RENDER_RATE).slice(Math.ceil(100 * origin));
  return { beats, levels, samples: excerpt(samples, RENDER_RATE, origin) };
}

const loudest = ({ levels }) => Math.max(...levels);

describe('the band’s sound', () => {
  it('is about as loud as a plain note from one player to all, and never clips', async () => {
    const heard = [];
    for (const count of [1, 2, 6, 12, PLAYERS.length])
      heard.push(await hear(PLAYERS.slice(0, count), 2.5));
    expect(spread(heard.map(loudest))).to.be.below(4);
    for (const each of heard) {
      expect(loudest(each)).to.be.closeTo(NOTE_DECIBELS, 4);
      expect(measurePeak(each.samples)).to.be.below(KNEE);
    }
  });

  it('is not turned down on the beat by the limiter', async () => {
    const [whole, quiet] = [await hear(PLAYERS, 1.5), await hear(PLAYERS, 1.5, 20)];
    const lost = whole.levels.map((level, index) => quiet.levels[index] + 20 - level).slice(1);
    expect(Math.max(...lost)).to.be.below(1.1);
  });

  it('has each player alone on time, in tune and easy to hear', async () => {
    for (const player of PLAYERS) {
      const first = arrange(SONG, [player])[0];
      const heard = await hear([player], first.at + 0.4);
      const [onset] = measureOnsets(heard.samples, RENDER_RATE);
      expect(onset, player).to.be.closeTo(first.at, 0.005);
      expect(loudest(heard), player).to.be.within(NOTE_DECIBELS - 10, NOTE_DECIBELS + 4);
      const isOneNote = heard.beats.filter(({ at }) => at === first.at).length === 1;
      // The tuba's lowest notes are below what can be measured, so low notes are read an octave up.
      const octaves = first.sound.pitch < 60 ? 1 : 0;
      if (!first.sound.pitch || !isOneNote) continue;
      const note = excerpt(heard.samples, RENDER_RATE, first.at + 0.03, first.at + 0.2);
      const pitch = measurePitch(note, RENDER_RATE * 2 ** octaves) - 12 * octaves;
      expect(pitch, player).to.be.closeTo(first.sound.pitch, 0.1);
    }
  });
});
