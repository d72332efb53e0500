import { describe, expect, it } from 'vitest';
import { engrave, passageOf } from '../../../src/music/engraving.ts';
import { songOf, SONGS } from '../../../src/music/songs/songs.ts';

/** Each sign as its written note and its sixteenths, with ^ or v for a group's stems. */
const spelt = (passage) =>
  engrave(passage)
    .map(({ signs, isStemUp, endsMeasure }) => {
      const names = signs.map(({ head, length }) => {
        if (!head) return `z${length}`;
        const before = head.isTied ? '~' : head.hasAccidental ? 'b=#'[head.shift + 1] : '';
        return before + 'CDEFGABc'[head.step + 6] + length;
      });
      const stem = signs[0].head ? (isStemUp ? '^' : 'v') : '';
      return names.join('') + stem + (endsMeasure ? ' |' : '');
    })
    .join(' ');

const phrase = (id, index) => passageOf(songOf(id), songOf(id).phrases[index]);

describe('the stave', () => {
  it.each([
    ['morning', 1, 'G2E2D2^ C2D1E1D1E1^ |'],
    ['volga-boatmen', 2, 'G4^ c4v B2c1B1v A4^ |'],
    ['amazing-grace', 2, 'C4^ | F8^ A2F2^ | A8^ G4^ | c12v | ~c8v'],
    ['frog-song', 2, 'C4^ z4 C4^ z4 | C4^ z4 C4^'],
    ['susanna', 0, 'C1D1^ | E2G2^ G3A1^ | G2E2^'],
    ['new-world', 1, 'D6^ E2^ G6^ E2^ | D16^ |'],
  ])('writes %s, phrase %i', (id, index, written) => {
    expect(spelt(phrase(id, index))).toBe(written);
  });

  it.each([
    ['twinkle', [4, 4], 0],
    ['alouette', [4, 4], -1],
    ['carol-of-the-bells', [3, 4], -1],
    ['volga-boatmen', [4, 4], 1],
    ['sonata', [6, 8], 0],
  ])('gives %s its time and key signatures', (id, metre, sharps) => {
    expect(phrase(id, 0)).toMatchObject({ metre, sharps });
  });

  it('writes an accidental where the key or the measure would say otherwise', () => {
    const notes = [82, 83, 83, 82, 83, 78, 78].map((pitch, n) => ({ pitch, at: 4 * n, length: 4 }));
    expect(spelt({ notes, metre: [3, 4], sharps: -1 })).toBe('B4v =B4v B4v | B4v =B4v bG4^ | bG4^');
  });

  it('puts every note of every song on its own line or space, at its time', () => {
    for (const song of SONGS) {
      const passage = passageOf(song, song.notes);
      const signs = engrave(passage).flatMap((group) => group.signs);
      const struck = signs.filter(({ head }) => head && !head.isTied);
      expect(struck.map(({ head }) => head.step + 6)).toEqual(song.notes.map(({ bar }) => bar));
      expect(struck.map(({ at }) => at)).toEqual(passage.notes.map(({ at }) => at));
    }
  });
});
