import { msg, str } from '@lit/localize';
import { css, html, type TemplateResult } from 'lit';
import type { LadderPlace } from '../ear/ladder.ts';
import type { Section } from './game-report.ts';

export const ladderSectionStyles = css`
  .stones {
    display: grid;
    grid-template-columns: repeat(10, minmax(0, 1fr));
    gap: 8px min(6px, 1vw);
    padding-block: 6px;
  }
  .stones i {
    display: grid;
    place-items: center;
    aspect-ratio: 1;
    border-radius: 50%;
    background: var(--rule);
    color: var(--ink-soft);
    font-size: min(0.9em, 3.6vw);
    font-style: normal;
    font-weight: 600;
    forced-color-adjust: none;
  }
  .stones .reached {
    background: var(--violet);
    color: var(--white);
  }
  .stones .here {
    outline: 2px solid var(--ink);
    background: var(--gold);
    color: var(--ink);
  }
`;

/** Where a child is on a ladder. `more` goes underneath. */
export function ladderSection(
  title: string,
  { step, furthest, finished, isEased, wins }: LadderPlace,
  stepName: (index: number) => string,
  more?: TemplateResult,
): Section {
  const count = wins.length;
  const stone = (_: unknown, index: number): TemplateResult =>
    html`<i
      class="${index <= furthest ? 'reached' : ''} ${index === step && !finished ? 'here' : ''}"
      >${index + 1}</i
    >`;
  const content = html`
    <div class="stones" aria-hidden="true">${Array.from({ length: count }, stone)}</div>
    <p>
      ${
        finished
          ? msg(str`All ${count} steps are done.`)
          : msg(str`On step ${step + 1} of ${count}: ${stepName(step)}.`)
      }
      ${isEased && !finished ? msg(str`Step ${furthest + 1} was reached, and the path has eased off for now.`) : ''}
    </p>
    ${more}
  `;
  return { title, content, isNarrow: true };
}
