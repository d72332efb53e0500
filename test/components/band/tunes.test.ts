import { expect } from 'chai';
import { withGuest } from '../../../src/band/concert.ts';
import { arrange, levelFor } from '../../../src/music/arrangement.ts';
import { PLAYERS } from '../../../src/music/players.ts';
import { songOf } from '../../../src/music/songs/songs.ts';
import { songFrom } from '../../../src/music/tunes/song-from.ts';
import { NOTE_DECIBELS } from '../../../src/platform/audio/clips.ts';
import { KNEE } from '../../../src/platform/audio/limiter.ts';
import { AIMLESS } from '../../support/aimless-tunes.ts';
import { excerpt, measureLevels, measurePeak, measurePitch } from '../../support/measure-audio.ts';
import { render, RENDER_RATE } from '../../support/render-audio.ts';

const SECONDS = 3;
/** What a lone fox and the guest play between them. */
const FIRST_DAY = [...new Set([...PLAYERS.slice(0, 4), ...withGuest(['fox'])])];

async function hear(song, players, isHeard = () => true) {
  const beats = arrange(song, players).filter((beat) => beat.at < SECONDS && isHeard(beat));
  let origin;
  const start = (mixer) => {
    origin = mixer.playPhrase(beats);
    mixer.setPhraseLevel(levelFor(players));
  };
  const samples = excerpt(await render(SECONDS + 0.3, [[0.1, start]]), RENDER_RATE, origin);
  return {
    beats,
    samples,
    levels: measureLevels(samples, RENDER_RATE).slice(10, 100 * SECONDS - 50),
  };
}

const power = ({ samples }) => 10 * Math.log10(samples.reduce((sum, each) => sum + each ** 2, 0));

const SONGS = [
  ...Object.entries(AIMLESS).map(([name, tune]) => [name, songFrom(tune)]),
  ...['carol-of-the-bells', 'kalinka'].map((id) => [id, songOf(id)]),
];

for (const [name, song] of SONGS)
  describe(`the band playing ${name}`, () => {
    it('is as loud as a plain note, never silent, and never clips', async () => {
      for (const players of [FIRST_DAY, PLAYERS]) {
        const { samples, levels } = await hear(song, players);
        expect(measurePeak(samples)).to.be.below(KNEE);
        expect(Math.max(...levels)).to.be.closeTo(NOTE_DECIBELS, 4);
        expect(Math.min(...levels)).to.be.above(NOTE_DECIBELS - 22);
      }
    });

    it('has the melody in tune, and above the rest of a small band', async () => {
      const melody = await hear(song, FIRST_DAY, ({ part }) => part === 'fox');
      const rest = await hear(song, FIRST_DAY, ({ part }) => part !== 'fox');
      expect(power(melody)).to.be.above(power(rest));
      for (const { at, sound } of melody.beats.slice(0, -1)) {
        const note = excerpt(melody.samples, RENDER_RATE, at + 0.03, at + 0.09);
        expect(measurePitch(note, RENDER_RATE)).to.be.closeTo(sound.pitch, 0.4);
      }
    });
  });
