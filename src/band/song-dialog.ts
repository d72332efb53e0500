import { msg } from '@lit/localize';
import closeIcon from 'icon:material-symbols/close-rounded';
import noteIcon from 'icon:material-symbols/music-note-rounded';
import { css, html, type TemplateResult } from 'lit';
import { SONGS, type Song } from '../music/songs/songs.ts';
import { roundButton } from '../ui/buttons.ts';
import { dialog } from '../ui/dialog.ts';
import { songPicture, songTitle } from '../listening/songs.ts';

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
  .songs .toy > svg {
    width: 74%;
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
  }
`;

/** The child's songs by their pictures, and an empty place for each that is still to be learnt. */
export function songDialog(
  songs: readonly Song[],
  chosen: Song,
  onChoose: (song: Song) => void,
  onDismiss: () => void,
): TemplateResult {
  const pick = (song: Song): TemplateResult =>
    html`<button
      class="toy"
      aria-label=${songTitle(song.id)}
      title=${songTitle(song.id)}
      aria-pressed=${song === chosen}
      @click=${() => onChoose(song)}
    >
      ${songPicture(song.id)}
    </button>`;
  const empty = SONGS.slice(songs.length).map(() => html`<i>${noteIcon}</i>`);
  return dialog({
    heading: msg('Songs'),
    onDismiss,
    content: html`<div class="songs">${songs.map(pick)} ${empty}</div>
      ${roundButton(msg('Close'), closeIcon, onDismiss)}`,
  });
}
