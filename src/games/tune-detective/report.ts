import { msg, str } from '@lit/localize';
import owl from 'icon:fluent-emoji-flat/owl';
import { css, html, type TemplateResult } from 'lit';
import { total } from '../../core/maths.ts';
import type { Play } from '../../core/records.ts';
import type { GameReport } from '../../listening/report/game-report.ts';
import { CLUES } from './rules/puzzles.ts';
import { SAMPLES, STEPS } from './rules/steps.ts';
import { cluesHeard, tallyOf, type Heard } from './rules/tally.ts';
import { clueName, stepName } from './words.ts';

/** Fewer could not show that a clue is heard, even if all were right. */
const ENOUGH_ANSWERS = 10;

function row({ clue, isHeard, asked, right }: Heard): TemplateResult {
  const unproven = asked >= ENOUGH_ANSWERS ? msg('Still learning') : msg('Too early to say');
  const standing = isHeard ? msg('Hears it') : asked > 0 ? unproven : msg('Not met yet');
  return html`<li class=${isHeard ? 'heard' : ''}>
    <span>${clueName(clue)}</span> <b>${standing}</b>
    <span class="note screen-only"
      >${asked > 0 ? msg(str`Right lately: ${right} of ${asked}`) : ''}</span
    >
  </li>`;
}

const column = (key: 'asked' | 'right') => (play: Play) =>
  total(CLUES.map((clue) => tallyOf(clue, [play])[key]));

export const report: GameReport = {
  order: 7,
  picture: owl,
  name: () => msg('Listening to music'),
  about: () => msg('Hearing how a tune is played: loud or quiet, fast or slow, major or minor.'),
  stepName: (index) => stepName(STEPS[index] ?? STEPS[0]),
  exerciseName(id) {
    const clue = CLUES.find((each) => each === id);
    const sample = SAMPLES.find((each) => each.id === id);
    return clue ? clueName(clue) : sample && stepName(sample);
  },
  details: ({ marks }) =>
    marks.length > 0
      ? html`<ul class="clues" aria-label=${msg('Clues')}>
          ${cluesHeard(marks).map(row)}
        </ul>`
      : '',
  csvColumns: () => [
    { heading: msg('Clues asked'), cell: column('asked') },
    { heading: msg('Clues heard'), cell: column('right') },
  ],
  styles: css`
    .clues {
      padding: 0;
    }
    .clues li {
      display: grid;
      grid-template-columns: 1fr auto;
      column-gap: 1em;
      padding-block: 0.25em;
      border-top: 1px solid var(--rule);
    }
    .clues b {
      color: var(--ink-soft);
      font-weight: 400;
    }
    .clues .heard b {
      color: var(--green-edge);
      font-weight: 600;
    }
    @media print {
      .clues li {
        padding: 0;
        border: 0;
        font-size: 0.9em;
      }
    }
  `,
};
