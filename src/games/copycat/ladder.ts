import { msg } from '@lit/localize';
import { html } from 'lit';
import { placeOnLadder, type Attempt } from '../../ear/ladder.ts';
import { SONG_IDS, type SongId } from '../../ear/songs/songs.ts';
import type { LadderLook } from '../../ui/ladder-look.ts';
import { stepPicture } from './pictures.ts';
import { places } from './places.ts';
import { opensAt, STEPS } from './rules/steps.ts';
import { stepName } from './words.ts';

export const ladderLook = (): LadderLook => ({
  label: msg('The cat’s journey'),
  steps: STEPS,
  places: places(),
  name: (index) => (STEPS[index] ? stepName(STEPS[index]) : ''),
  picture: (index) => (STEPS[index] ? stepPicture(STEPS[index]) : html``),
});

export function songsOpen(plays: readonly Attempt[]): SongId[] {
  const { furthest } = placeOnLadder(STEPS, plays);
  return SONG_IDS.filter((song) => opensAt(song) <= furthest);
}
