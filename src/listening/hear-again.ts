import { msg } from '@lit/localize';
import ear from 'icon:material-symbols/hearing-rounded';
import skip from 'icon:material-symbols/fast-forward-rounded';
import { css, html, type TemplateResult } from 'lit';
import { emit } from '../ui/events.ts';
import type { AskingAction } from './rules/asking.ts';
import type { QuizAction } from './rules/quiz/quiz.ts';

const HEAR_AGAIN: AskingAction = { type: 'hear-again' };
const SKIP: QuizAction = { type: 'demonstrated' };

/** To follow the `toys` styles. */
export const hearAgainStyles = css`
  .toy.again {
    --face: var(--gold);
    --side: var(--gold-edge);
  }
  /* Plain, so that it does not draw a small child's eye from the example. */
  .toy.again.skip {
    --face: var(--white);
    --side: var(--white-edge);
    color: var(--ink-soft);
  }
  /* Nothing beside it moves as the two change places. */
  .skip span::after {
    content: attr(data-as-wide-as);
    display: block;
    height: 0;
    overflow: hidden;
    visibility: hidden;
  }
  /* Pale, but not faded, or the scenery would show through it. */
  .toy.again:disabled {
    --face: var(--gold-wash);
    --side: var(--white-edge);
    color: var(--ink-soft);
    opacity: 1;
  }
`;

/** The button emits its own `action`. A round one has no room for its words. */
export const hearAgain = (isEnabled: boolean, shape: 'pill' | 'round' = 'pill'): TemplateResult =>
  html`<button
    class="toy again ${shape}"
    aria-label=${msg('Hear again')}
    ?disabled=${!isEnabled}
    @click=${({ target }: Event) => target && emit(target, 'action', HEAR_AGAIN)}
  >
    ${ear} ${shape === 'pill' ? msg('Hear again') : ''}
  </button>`;

/** Stands in the place of `hearAgain` during a worked example. */
export const skipExample = (): TemplateResult =>
  html`<button
    class="toy again skip pill"
    @click=${({ target }: Event) => target && emit(target, 'action', SKIP)}
  >
    ${skip} <span data-as-wide-as=${msg('Hear again')}>${msg('Skip')}</span>
  </button>`;
