import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { parseRoute } from '../../../src/app/router.ts';
import { songFrom } from '../../../src/music/tunes/song-from.ts';
import { seal } from '../../../src/parents/share/seal.ts';
import { linkToTune, readTuneLink } from '../../../src/parents/share/tune-link.ts';
import { AIMLESS, anyRecording } from '../../support/aimless-tunes.ts';

const TUNE = {
  instrument: 'xylophone',
  pitches: [72, 79, 84],
  onsetsMs: [0, 500, 1250],
  picture: { id: 'whale', stamp: 0 },
};
const LINK = linkToTune('', TUNE);
const sealed = (body, version = 1) => `#/tune/${seal(body, version)}`;

describe('a tune’s link', () => {
  it('holds the picture and the notes of version 1, and nothing else', () => {
    expect(LINK).toBe(sealed('10000b80gv'));
    expect(linkToTune('', { ...TUNE, id: 'a', childId: 'b', createdAt: 7 })).toBe(LINK);
    expect(readTuneLink(LINK)).toEqual(TUNE);
    expect(linkToTune('', AIMLESS['the longest']).length).toBeLessThan(625);
  });

  it('makes the very song that the sender heard', () => {
    fc.assert(
      fc.property(anyRecording, (tune) => {
        expect(songFrom(readTuneLink(linkToTune('', tune)))).toEqual(songFrom(tune));
      }),
      { numRuns: 25 },
    );
  });

  it.each([
    `${LINK}).`,
    `${LINK}?fbclid=IwAR-3&utm_source=tune`,
    `${LINK}听一听`,
    `${LINK.slice(0, -4)}%0D%0A%20${LINK.slice(-4)}`,
    LINK.toUpperCase(),
    LINK.replaceAll('/', '%2F'),
    LINK.replaceAll('-', '%E2%80%91'),
  ])('opens as %s', (hash) => {
    expect([parseRoute(hash).page, readTuneLink(hash)]).toEqual(['tune', TUNE]);
  });

  it('leaves the route of a game that begins alike', () => {
    expect(parseRoute('#/tune-detective').page).toBe('tune-detective');
  });

  it('is known to be cut wherever it is, and never plays with a letter changed', () => {
    for (let at = '#/tune/'.length; at < LINK.length; at++) {
      expect(readTuneLink(LINK.slice(0, at))).toBe('cut');
      expect(
        readTuneLink(`${LINK.slice(0, at)}${LINK[at] === '7' ? 8 : 7}${LINK.slice(at + 1)}`),
      ).toBeTypeOf('string');
    }
  });

  it.each([
    ['newer', sealed('any-other-body', 2)],
    ['altered', sealed('1000', 0)],
    ['altered', sealed('1')],
    ['altered', sealed('10000')],
    ['altered', sealed('1-01')],
    ['altered', sealed('1000zzz')],
    ['altered', sealed(`1${'008'.repeat(201)}`)],
    ['altered', LINK + 'a'.repeat(1_000_000)],
    ['several', `${LINK} ${sealed('1000')}`],
  ])('is refused as %s (%#)', (fault, hash) => expect(readTuneLink(hash)).toBe(fault));

  it('plays without a picture that it does not know', () => {
    expect(readTuneLink(sealed('y000'))).toEqual({
      instrument: 'xylophone',
      pitches: [72],
      onsetsMs: [0],
    });
  });
});
