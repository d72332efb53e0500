import { expect } from 'chai';
import { createPlayer } from '../../../src/platform/audio/player.ts';
import { arrange } from '../../../src/music/arrangement.ts';
import { readSong } from '../../../src/music/songs/notation.ts';
import { Concert, withGuest } from '../../../src/band/concert.ts';
import { until } from '../../support/live-audio.ts';
import { NOTES_URL } from '../../support/render-audio.ts';
import { standInForWakeLock } from '../../support/wake-lock.ts';

const song = (phrase) => readSong('quick', { meter: '2/4', tempo: 240, phrases: [phrase] });
const SHORT = song('"C"C2 E2');

/** A muted player keeps time with no audio device. */
function open(players = ['fox', 'panda']) {
  const seen = { parts: [], finished: 0, times: [] };
  const concert = new Concert(players, {
    player: Object.assign(createPlayer(NOTES_URL), { muted: true }),
    onNote: ({ part }) => seen.parts.push(part),
    onFinished: () => seen.finished++,
    onTimeSpent: (ms) => seen.times.push(ms),
    onChange: () => undefined,
  });
  return { concert, seen };
}

describe('a concert', () => {
  it('is played again with the child’s choice of players, and ends once left alone', async () => {
    const { concert, seen } = open();
    concert.play(SHORT);
    concert.toggle(SHORT, 'panda');
    await until(() => !concert.playing);
    expect(seen.parts).to.eql(['fox', 'fox', 'fox', 'fox']);
    expect(seen.finished).to.equal(1);
    expect(seen.times).to.have.length(2);
    expect(Math.min(...seen.times)).to.be.above(1700);
  });

  it('starts with the one player who is tapped in silence, and stops without applause', () => {
    const { concert, seen } = open();
    concert.toggle(SHORT, 'panda');
    concert.play(SHORT);
    expect(concert.playing).to.eql(['panda']);
    concert.stop();
    expect([concert.playing, seen.finished]).to.eql([undefined, 0]);
  });

  it('has a guest play the parts that a small band lacks', async () => {
    const { concert, seen } = open(withGuest(['fox']));
    concert.play(SHORT);
    await until(() => !concert.playing);
    const lacking = arrange(SHORT, ['panda', 'bear', 'unicorn', 'octopus']);
    expect(seen.parts.filter((part) => part === 'octopus')).to.have.length(lacking.length);
    expect(withGuest(['fox', 'panda', 'bear', 'unicorn'])).to.have.length(4);
  });

  it('keeps the screen awake from one song to the next, and no longer', async () => {
    const [{ concert }, locks] = [open(), standInForWakeLock()];
    concert.play(SHORT);
    concert.play(SHORT);
    await until(() => locks.size === 1);
    concert.stop();
    await until(() => locks.size === 0);
    delete navigator.wakeLock;
  });

  it('lets a newcomer open, and brings the others in on the first beat of a measure', async () => {
    const { concert, seen } = open();
    concert.introduce(song(`"C"${'C4 | '.repeat(6)}C4`), 'panda');
    await until(() => seen.parts.includes('fox'));
    expect(seen.parts.indexOf('fox')).to.equal(5);
    concert.stop();
  });
});
