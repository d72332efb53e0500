import { msg, str } from '@lit/localize';
import { html } from 'lit';
import type { Options } from '../../core/records.ts';
import { DIFFERENCE_CHECK } from '../../learning/checks.ts';
import { fitRun } from '../../learning/fit.ts';
import { checkSection, type CheckWords } from '../../listening/report/check-section.ts';
import type { GameReport } from '../../listening/report/game-report.ts';
import { singingGame } from './report/singing-games.ts';
import { isRun } from './report/skill.ts';
import { scoredTrials, type AnswerLog } from './rules/log.ts';

const words = (): CheckWords => ({
  title: msg('Smallest difference heard'),
  hears: (gap) => msg(str`Can tell apart notes about ${gap} apart.`),
  noRun: msg('Odd Note has not been played to its end yet, and only a whole game counts.'),
});

export const report: GameReport<Options, AnswerLog> = {
  about: () => msg('Hearing that two notes are not the same, however close they are.'),
  section(log) {
    const { title, how } = singingGame(log.today, log.assessment.now);
    return html`
      ${checkSection(DIFFERENCE_CHECK, log.dated.filter(isRun), log, words())}
      <div class="tip screen-only">
        <h3>${msg(str`Sing together: ${title}`)}</h3>
        <p>${how}</p>
      </div>
    `;
  },
  csvColumns: () => [
    {
      heading: msg('Smallest difference heard, in cents'),
      isFirst: true,
      cell: ({ detail }) => fitRun(DIFFERENCE_CHECK, scoredTrials(detail))?.cents,
    },
  ],
};
