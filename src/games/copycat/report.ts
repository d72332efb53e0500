import { msg, str } from '@lit/localize';
import notes from 'icon:fluent-emoji-flat/musical-notes';
import { css, html, type TemplateResult } from 'lit';
import { SONG_IDS, type SongId } from '../../music/songs/songs.ts';
import type { GameReport } from '../../listening/report/game-report.ts';
import { NOTES } from '../../listening/report/units.ts';
import { songPicture, songTitle } from '../../listening/songs.ts';
import { longestTune } from './rules/progress.ts';
import { STEPS } from './rules/steps.ts';
import { stepName } from './words.ts';

const song = (id: SongId): TemplateResult =>
  html`<li>${songPicture(id)} <span>${songTitle(id)}</span></li>`;

export const report: GameReport = {
  order: 4,
  picture: notes,
  name: () => msg('Playing a tune back'),
  about: () => msg('Hearing a tune, and playing it back with nothing to look at.'),
  levels: [3, 4, 5, 7],
  atLeast: longestTune,
  measure: {
    unit: NOTES,
    title: () => msg('Usual length played back'),
    row: (length) => msg(str`Has played back tunes of ${length}`),
    headline: (child, length) => msg(str`${child} has played back tunes of ${length} by ear.`),
  },
  stepName: (index) => (STEPS[index] ? stepName(STEPS[index]) : ''),
  exerciseName: (id) => SONG_IDS.filter((song) => song === id).map(songTitle)[0],
  details({ learner }) {
    const songs = SONG_IDS.filter((id) => learner.songs.includes(id));
    return html`
      <h4>${msg(str`Songs learnt: ${songs.length} of ${SONG_IDS.length}`)}</h4>
      <ul class="songs" ?hidden=${songs.length === 0}>
        ${songs.map(song)}
      </ul>
    `;
  },
  csvColumns: () => [
    { heading: msg('Tunes copied at the first try'), cell: ({ measure }) => measure?.firstTries },
    {
      heading: msg('Length of the tunes played by ear, in notes'),
      cell: ({ measure }) => measure?.notesByEar,
    },
  ],
  styles: css`
    .songs {
      display: flex;
      flex-wrap: wrap;
      gap: 4px 1em;
      padding: 0;
      font-size: 0.9em;
    }
    .songs li {
      display: flex;
      align-items: center;
      gap: 0.3em;
    }
    .songs svg {
      flex: none;
      width: 1.6em;
    }
    @media print {
      .songs {
        gap: 2px;
      }
      .songs span {
        display: none;
      }
    }
  `,
};
