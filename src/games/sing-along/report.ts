import { msg, str } from '@lit/localize';
import { html } from 'lit';
import type { Mark } from '../../core/marks.ts';
import type { GameReport } from '../../listening/report/game-report.ts';
import { gapChart } from '../../listening/report/gap-chart.ts';
import { gapInWords } from '../../listening/report/gaps.ts';
import { ladderSection } from '../../listening/report/ladder-section.ts';
import type { ChartPoint } from '../../listening/report/time-chart.ts';
import { followsNotes, latestVoice, sungByEar, type Voice } from './report/skill.ts';
import { course } from './rules/course.ts';
import type { SingOptions } from './rules/options.ts';
import type { SingLog } from './rules/state.ts';
import { stepAt } from './rules/steps.ts';
import { taskName } from './words.ts';

/** A smaller lean is within what a few plays vary by. */
const LEANS_FROM_CENTS = 20;
/** More than enough plays for one pooled figure. */
const PLAYS_POOLED = 10;

const stepName = (index: number): string => taskName(stepAt(index).task);

function leaning(voice: Voice): string {
  if (!followsNotes(voice))
    return msg('It does not follow the notes yet. That comes with practice.');
  if (voice.centsSharp <= -LEANS_FROM_CENTS) return msg('It tends to be flat: a little too low.');
  if (voice.centsSharp >= LEANS_FROM_CENTS) return msg('It tends to be sharp: a little too high.');
  return msg('It leans neither too low nor too high.');
}

/** The voice as it stood at the end of each day. */
function pointsOf(sung: readonly Mark[]): ChartPoint[] {
  const lastOfDay = new Map(sung.map(({ day }, index) => [day, index + 1]));
  return [...lastOfDay].map(([day, end]) => ({
    day,
    value: latestVoice(sung.slice(Math.max(0, end - PLAYS_POOLED), end)).centsOff,
  }));
}

export const report: GameReport<SingOptions, SingLog> = {
  about: () => msg('Hearing a note, and finding it with the voice.'),
  stepName,
  section(log) {
    const { now } = log.assessment;
    const sung = sungByEar(log.dated);
    return html`
      ${ladderSection(log, course, stepName)}
      ${
        now === undefined
          ? html`<p>${msg('The voice is measured once some notes have been sung by ear.')}</p>`
          : html`
              <p>
                ${msg(str`The voice usually comes within ${gapInWords(now)} of the note.`)}
                ${leaning(latestVoice(sung))}
              </p>
              ${gapChart(msg('How near the voice comes'), pointsOf(sung), log.span)}
            `
      }
    `;
  },
  csvColumns: () => [
    { heading: msg('Voice off the note, in cents'), cell: ({ measure }) => measure?.centsOff },
  ],
};
