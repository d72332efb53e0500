import { msg, str } from '@lit/localize';
import { css, html, type TemplateResult } from 'lit';
import type { Mark } from '../../core/marks.ts';
import { SONG_IDS, type SongId } from '../../music/songs/songs.ts';
import type { GameReport } from '../../listening/report/game-report.ts';
import { ladderSection } from '../../listening/report/ladder-section.ts';
import { formatDay } from '../../platform/language/format.ts';
import { songPicture, songTitle } from '../../listening/songs.ts';
import { course } from './rules/course.ts';
import { notesShownByEar, type TuneLog } from './rules/log.ts';
import type { CopyOptions } from './rules/options.ts';
import { STEPS } from './rules/steps.ts';
import { stepName as nameOfStep } from './words.ts';

const MILESTONES_SHOWN = 3;

const stepName = (index: number): string => (STEPS[index] ? nameOfStep(STEPS[index]) : '');

/** The day on which each longer tune was first played by ear, latest first. */
function milestones(dated: readonly Mark[]): TemplateResult | undefined {
  const reached: string[] = [];
  let longest = 0;
  notesShownByEar(dated).forEach((notes, index) => {
    const day = dated[index]?.day;
    if (notes <= longest || !day) return;
    longest = notes;
    reached.unshift(msg(str`${notes} notes: ${formatDay(day)}`));
  });
  if (reached.length === 0) return undefined;
  return html`<ul class="figures">
    ${reached.slice(0, MILESTONES_SHOWN).map((words) => html`<li>${words}</li>`)}
  </ul>`;
}

const song = (id: SongId): TemplateResult =>
  html`<li>${songPicture(id)} <span>${songTitle(id)}</span></li>`;

export const report: GameReport<CopyOptions, TuneLog> = {
  about: () => msg('Hearing a tune, and playing it back with nothing to look at.'),
  stepName,
  section(log) {
    const { now } = log.assessment;
    const songs = SONG_IDS.filter((id) => log.learner.songs.includes(id));
    return html`
      ${ladderSection(log, course, stepName)}
      <p>
        ${now ? msg(str`The longest tune played back by ear has ${now} notes.`) : msg('No tune has been played back by ear alone yet.')}
      </p>
      ${milestones(log.dated)}
      <h3>${msg(str`Songs learnt: ${songs.length} of ${SONG_IDS.length}`)}</h3>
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
