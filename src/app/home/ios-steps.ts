import { msg } from '@lit/localize';
import addToHome from 'icon:material-symbols/add-box-outline-rounded';
import share from 'icon:material-symbols/ios-share-rounded';
import { css, html, LitElement, type TemplateResult } from 'lit';
import { customElement } from 'lit/decorators.js';
import { base } from '../../ui/styles.ts';

/** How to install on an iPhone or iPad, where no page can offer to do it. */
@customElement('ios-steps')
export class IosSteps extends LitElement {
  static override styles = [
    base,
    css`
      :host,
      ol {
        display: grid;
        gap: 12px;
        padding: 0;
        text-align: start;
      }
      li {
        display: flex;
        align-items: center;
        gap: 14px;
        font-weight: 500;
      }
      li > :is(svg, img) {
        flex: none;
        width: 56px;
        height: 56px;
      }
      li > svg {
        padding: 10px;
        border-radius: 13px;
        background: var(--white);
        color: var(--note-g-sharp);
      }
      p {
        color: var(--ink-soft);
        font-size: 0.9em;
      }
    `,
  ];

  protected override render(): TemplateResult {
    return html`
      <ol>
        <li>${share} ${msg('Tap Share in the browser’s bar or menu.')}</li>
        <li>${addToHome} ${msg('Choose Add to Home Screen.')}</li>
        <li>
          <img src="icons/icon.svg" alt="" />
          ${msg('Open Fanfare from its new icon once, while you have a connection.')}
        </li>
      </ol>
      <p>${msg('Install first: the icon keeps its own progress, apart from this tab’s.')}</p>
    `;
  }
}
