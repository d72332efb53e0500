// Loaded from the device while a child picks a tile, together with what every game needs.
import { FANFARE_VOICES } from '../../music/fanfare.ts';
import type { SoundPlayer } from '../../platform/audio/service.ts';
import { GAMES } from '../../games/registry.ts';
import { BAND, TODAY } from '../../ui/destinations.ts';

const TILES = [...GAMES, BAND, TODAY];

/** Up two octaves, a note for each tile. */
const PITCHES = [60, 62, 64, 65, 67, 69, 72, 74, 76, 77, 79, 81, 84];

/** Answers a click on the home screen, if it was on a tile. */
export type TileSounds = (click: Event, muted: boolean) => void;

export async function loadTileSounds(player: SoundPlayer): Promise<TileSounds> {
  await player.load(FANFARE_VOICES);
  return ({ target }, muted) => {
    const hash = (target as Element).closest('a')?.hash;
    const pitch = PITCHES[TILES.findIndex(({ id }) => hash === `#/${id}`)];
    player.muted = muted;
    if (pitch) player.play({ voice: 'trumpet', pitch, seconds: 0.25, decibels: -4 });
  };
}
