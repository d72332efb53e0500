import { msg } from '@lit/localize';
import retryIcon from 'icon:material-symbols/refresh-rounded';
import warning from 'icon:material-symbols/warning-rounded';
import { css, html, nothing, type TemplateResult } from 'lit';

export const alertStyles = css`
  .alert {
    --face: initial;
    --side: initial;
    display: flex;
    flex: none;
    flex-wrap: wrap;
    justify-content: end;
    align-items: center;
    gap: var(--gap);
    padding: var(--gap) calc(var(--gap) * 1.5);
    border: 2px solid var(--gold-edge);
    border-radius: var(--radius);
    background: var(--gold-wash);
    color: var(--ink);
    font-size: 0.9em;
    line-height: 1.15;
    text-align: start;
  }
  .alert > svg {
    flex: none;
    width: 1.8em;
  }
  .alert > p {
    flex: 1 1 11em;
    overflow-wrap: anywhere;
  }
`;

/** Says what went wrong, with a way to try again where there is one. Needs the `toys` styles. */
export function alert(
  message: string,
  retry?: () => void,
  retryLabel = msg('Try again'),
): TemplateResult {
  return html`
    <div class="alert" role="alert">
      ${warning}
      <p>${message}</p>
      ${
        retry
          ? html`<button class="toy pill" @click=${retry}>${retryIcon} ${retryLabel}</button>`
          : nothing
      }
    </div>
  `;
}
