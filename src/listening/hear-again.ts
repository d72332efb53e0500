import { msg } from '@lit/localize';
import ear from 'icon:material-symbols/hearing-rounded';
import { css, html, type TemplateResult } from 'lit';
import { emit } from '../ui/events.ts';
import type { AskingAction } from './rules/asking.ts';

const HEAR_AGAIN: AskingAction = { type: 'hear-again' };

/** To follow the `toys` styles. */
export const hearAgainStyles = css`
  .toy.again {
    --face: var(--gold);
    --side: var(--gold-edge);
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
