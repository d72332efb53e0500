import type { Child } from '../core/records.ts';
import { learnerOf } from '../core/summary.ts';
import { bandOf } from './members.ts';
import { songsAmong, type Song, type SongId } from '../music/songs/songs.ts';
import { notesOf } from '../music/tunes/recording.ts';
import { COURSES } from '../games/courses.ts';
import { localDay } from '../platform/clock.ts';
import type { Services } from '../platform/services.ts';
import './band-screen.ts';
import type { BandSetup } from './band-screen.ts';

/** The band knows this one before the child has learnt any. */
const FIRST_SONG: SongId = 'twinkle';

export async function loadBand(
  { store, loadPlayer }: Pick<Services, 'store' | 'loadPlayer'>,
  child: Child,
  tuneId?: string,
): Promise<BandSetup> {
  const [player, records] = await Promise.all([loadPlayer(), store.recordsOf(child.id)]);
  const [marks, summary, kept] = await Promise.all([
    records.marks(),
    records.summary(),
    records.tunes(),
  ]);
  const tunes = kept.filter((tune) => notesOf(tune).length > 0);
  const ids = [FIRST_SONG, ...learnerOf(child, summary, localDay()).songs];
  const latestSong = ids.flatMap((id) => songsAmong([id])).at(-1) as Song;
  const first = tunes.find(({ id }) => id === tuneId) ?? latestSong;
  return { player, records, band: bandOf(marks, COURSES), songs: songsAmong(ids), tunes, first };
}
