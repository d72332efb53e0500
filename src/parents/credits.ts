import { msg, str } from '@lit/localize';
import { css, html, LitElement, type TemplateResult } from 'lit';
import { customElement, state } from 'lit/decorators.js';
import { causeOf } from '../core/errors.ts';
import { alert, alertStyles } from '../ui/alert.ts';
import { saveFile } from '../platform/save-file.ts';
import { base } from '../ui/styles.ts';

const CC_BY_ADDRESS = 'https://creativecommons.org/licenses/by/3.0/';

/** Who made the recordings, the pictures and the font. Addresses are text: no link leads a child out. */
@customElement('app-credits')
export class AppCredits extends LitElement {
  static override styles = [
    base,
    alertStyles,
    css`
      :host {
        display: grid;
        gap: 0.6em;
        font-size: 16px;
        line-height: 1.35;
        text-align: start;
        overflow-wrap: anywhere;
      }
      a {
        color: var(--violet);
      }
    `,
  ];

  @state() private failure?: string;

  /** Chromium sends a link's download past the service worker, so offline it would fail. */
  private async save(event: Event): Promise<void> {
    event.preventDefault();
    const { href, pathname } = event.currentTarget as HTMLAnchorElement;
    this.failure = undefined;
    try {
      const response = await fetch(href);
      if (!response.ok) throw new Error(`HTTP ${response.status}`);
      const text = await response.blob();
      await saveFile(new File([text], pathname.replace(/.*\//, ''), { type: text.type }));
    } catch (error) {
      this.failure = msg(str`This page could not be loaded: ${causeOf(error)}`);
    }
  }

  protected override render(): TemplateResult {
    return html`
      <p>
        ${msg(
          'The trumpet, harp, flute and percussion come from VSCO 2 Community Edition, recorded by Sam Gossner (Versilian Studios) and Simon Dalzell (Ivy Audio). N. Brosowsky edited the trumpet and harp for tonejs-instruments (CC BY 3.0). The flute and percussion are as edited for tiny-orchestra (CC0).',
        )}
      </p>
      <p>${msg('The piano is Salamander Grand Piano V3 by Alexander Holm (CC BY 3.0).')}</p>
      <p>
        ${msg('The recordings were trimmed, tuned, levelled and re-encoded for Fanfare. Licence:')}
        ${CC_BY_ADDRESS}
      </p>
      <p>
        ${msg(
          'Pictures: Fluent Emoji by Microsoft (MIT) and Material Symbols by Google (Apache 2.0). Font: Fredoka by the Fredoka Project Authors (SIL Open Font License 1.1).',
        )}
      </p>
      <p>
        ${msg('Fanfare itself is free software under the MIT licence.')}
        <a href="notices.txt" download @click=${this.save}>${msg('Notices')}</a> ·
        <a href="libraries.txt" download @click=${this.save}>${msg('Libraries')}</a>
      </p>
      ${this.failure && alert(this.failure)}
    `;
  }
}
