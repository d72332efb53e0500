import { msg } from '@lit/localize';
import closeIcon from 'icon:material-symbols/close-rounded';
import noteIcon from 'icon:material-symbols/music-note-rounded';
import { css, html, nothing, type TemplateResult } from 'lit';
import type { Tune } from '../core/records.ts';
import { SONGS, type Song } from '../music/songs/songs.ts';
import { TUNE_PICTURES, type TunePicture } from '../music/tunes/recording.ts';
import { animalName, animalPicture } from '../ui/animals.ts';
import { roundButton } from '../ui/buttons.ts';
import { dialog } from '../ui/dialog.ts';
import { piecePicture, pieceTitle, type Piece } from './pieces.ts';

export const songDialogStyles = css`
  dialog {
    --dialog-width: min(110vh, 36em);
  }
  .songs {
    display: grid;
    grid-template-columns: repeat(6, 1fr);
    gap: calc(var(--gap) * 1.4) var(--gap);
    width: 100%;
  }
  .songs > * {
    display: grid;
    place-items: center;
    min-width: 0;
    min-height: 0;
    aspect-ratio: 1;
  }
  .songs .toy > * {
    width: 74%;
  }
  .songs.own {
    padding-bottom: calc(var(--gap) * 2);
    border-bottom: 3px dotted var(--honey);
  }
  .songs.own .toy > svg {
    width: 92%;
  }
  /* Close has the corner. */
  .panel > h2 {
    padding-inline: calc(var(--target) - var(--gap));
  }
  .songs > i {
    border-radius: var(--radius);
    background: var(--gold-wash);
    color: var(--honey);
  }
  .songs > i > svg {
    width: 50%;
  }
  .panel > .round {
    position: absolute;
    inset-block-start: var(--gap);
    inset-inline-end: var(--gap);
  }
  @media (max-width: 480px) {
    .songs {
      grid-template-columns: repeat(4, 1fr);
    }
  }
  @media (max-height: 480px) {
    dialog {
      --dialog-width: 34em;
    }
    .songs {
      grid-template-columns: repeat(8, 1fr);
    }
    .pictures {
      grid-template-columns: repeat(6, 1fr);
    }
  }
`;

/** Empty places make the songs up to whole dozens, which fill rows of four or six. */
const DOZEN = 12;

const pick = (
  label: string,
  picture: TemplateResult,
  isChosen: boolean,
  choose: () => void,
): TemplateResult =>
  html`<button
    class="toy"
    aria-label=${label}
    title=${label}
    aria-pressed=${isChosen}
    @click=${choose}
  >
    ${picture}
  </button>`;

const picksDialog = (
  heading: string,
  picks: TemplateResult,
  onDismiss: () => void,
): TemplateResult =>
  dialog({
    heading,
    onDismiss,
    content: html`${picks} ${roundButton(msg('Close'), closeIcon, onDismiss)}`,
  });

/** The child's tunes and songs by their pictures, and empty places for songs still to be learnt. */
export function songDialog(
  tunes: readonly Tune[],
  songs: readonly Song[],
  chosen: Piece,
  onChoose: (piece: Piece) => void,
  onDismiss: () => void,
): TemplateResult {
  const picks = (pieces: readonly Piece[]): TemplateResult[] =>
    pieces.map((piece) =>
      pick(pieceTitle(piece), piecePicture(piece), piece === chosen, () => onChoose(piece)),
    );
  const empty = SONGS.slice(songs.length)
    .slice(0, DOZEN - (songs.length % DOZEN))
    .map(() => html`<i>${noteIcon}</i>`);
  const own = html`<div class="songs own" role="group" aria-label=${msg('My tunes')}>
    ${picks(tunes)}
  </div>`;
  return picksDialog(
    msg('Songs'),
    html`${tunes.length > 0 ? own : nothing}
      <div class="songs">${picks(songs)} ${empty}</div>`,
    onDismiss,
  );
}

export function pictureDialog(
  chosen: TunePicture | undefined,
  onChoose: (picture: TunePicture) => void,
  onDismiss: () => void,
): TemplateResult {
  const picks = TUNE_PICTURES.map((each) =>
    pick(animalName(each), animalPicture(each), each === chosen, () => onChoose(each)),
  );
  return picksDialog(
    msg('Pick a picture'),
    html`<div class="songs pictures">${picks}</div>`,
    onDismiss,
  );
}
