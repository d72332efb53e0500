import { msg, str } from '@lit/localize';
import { css, html, type TemplateResult } from 'lit';
import type { Course } from '../../learning/course.ts';
import type { SectionLog } from './game-report.ts';

export const ladderSectionStyles = css`
  .steps {
    display: flex;
    align-items: center;
    gap: 1px;
    forced-color-adjust: none;
  }
  .steps i {
    flex: 1;
    height: 0.7em;
    border-radius: 2px;
    background: var(--white-edge);
  }
  .steps .reached {
    background: var(--violet);
  }
  .steps .here {
    flex-grow: 2;
    height: 1.1em;
    border: 1px solid var(--ink);
    background: var(--gold);
  }
`;

/** Where a child is on the game's ladder, as a bar and in words. */
export function ladderSection(
  { marks, learner, assessment }: Pick<SectionLog, 'marks' | 'learner' | 'assessment'>,
  { ladder }: Pick<Course, 'ladder'>,
  stepName: (index: number) => string,
): TemplateResult | undefined {
  if (!ladder || assessment.step === undefined) return undefined;
  const { step, furthest, finished, isEased } = ladder.place(marks, learner);
  const count = ladder.steps.length;
  const piece = (_: unknown, index: number): TemplateResult =>
    html`<i
      class=${index === step && !finished ? 'here' : index <= furthest ? 'reached' : ''}
    ></i>`;
  const words = [
    finished
      ? msg(str`All ${count} steps are done.`)
      : msg(str`On step ${step + 1} of ${count}: ${stepName(step)}.`),
    isEased && msg(str`Step ${furthest + 1} was reached, and the path has eased off for now.`),
    assessment.direction === 'stuck' &&
      msg('No new step for two weeks or more, so the game is mixing in help and easier steps.'),
  ];
  return html`
    <div class="steps" aria-hidden="true">${ladder.steps.map(piece)}</div>
    <p>${words.filter(Boolean).join(' ')}</p>
  `;
}
