import { msg, str } from '@lit/localize';
import type { TemplateResult } from 'lit';
import type { Melody, Tune } from '../core/records.ts';
import { songPicture, songTitle } from '../listening/songs.ts';
import { tunePicture } from '../listening/tune-picture.ts';
import type { Song as AnySong } from '../music/songs/notation.ts';
import type { Song } from '../music/songs/songs.ts';
import { pictureOf } from '../music/tunes/recording.ts';
import { songFrom } from '../music/tunes/song-from.ts';
import { animalName } from '../ui/animals.ts';

/** What the band can be asked to play: a learnt song, or one of the child's own tunes. */
export type Piece = Song | Tune;

export const isTune = (piece: Piece): piece is Tune => 'pitches' in piece;

export const songOfPiece = (piece: Piece): AnySong => (isTune(piece) ? songFrom(piece) : piece);

export const piecePicture = (piece: Piece): TemplateResult =>
  isTune(piece) ? tunePicture(piece) : songPicture(piece.id);

function tuneTitle(tune: Melody): string {
  const picture = pictureOf(tune);
  return picture ? msg(str`My tune: ${animalName(picture)}`) : msg('My tune');
}

export const pieceTitle = (piece: Piece): string =>
  isTune(piece) ? tuneTitle(piece) : songTitle(piece.id);
