import { msg } from '@lit/localize';
import keepIcon from 'icon:material-symbols/bookmark-add-rounded';
import printIcon from 'icon:material-symbols/print-rounded';
import { css, html, LitElement, type TemplateResult } from 'lit';
import { customElement } from 'lit/decorators.js';
import { alert } from '../../ui/alert.ts';
import { homeButton } from '../../ui/buttons.ts';
import { switchTo } from '../../ui/navigation.ts';
import { setTitle } from '../../ui/title.ts';
import { areaStyles } from '../area-styles.ts';
import { calm } from '../../ui/calm.ts';
import { linkFaultInWords, reportTitle, sharedOverview } from './link-view.ts';
import { readLink, type ReadLink } from './link.ts';

/** The report in the address, read-only. It neither reads nor writes anything on this device. */
@customElement('shared-report')
export class SharedReportPage extends LitElement {
  static override styles = [
    calm,
    areaStyles,
    css`
      h1 {
        flex: 1 1 0;
        font-size: 1.3em;
      }
    `,
  ];

  private readonly link = readLink(location.hash);

  private get heading(): string {
    return typeof this.link === 'string' ? msg('Shared report') : reportTitle(this.link.report);
  }

  protected override updated(): void {
    setTitle(this.heading);
  }

  private renderReport({ report, code }: ReadLink): TemplateResult {
    return html`
      ${sharedOverview(report)}
      <p class="note">
        ${msg('This is a copy from that day, and does not change. Fanfare is a game that trains the ear, not a hearing test.')}
      </p>
      <div class="row screen-only">
        <button class="button main" @click=${() => switchTo(`#/parents?keep=${code}`)}>
          ${keepIcon} ${msg('Keep in my class table')}
        </button>
        <button class="button" @click=${() => print()}>${printIcon} ${msg('Print')}</button>
      </div>
    `;
  }

  protected override render(): TemplateResult {
    const { link } = this;
    return html`
      <div class="page stack">
        <header class="row">
          <div class="screen-only">${homeButton()}</div>
          <h1>${this.heading}</h1>
        </header>
        <main class="stack">
          ${typeof link === 'string' ? alert(linkFaultInWords(link)) : this.renderReport(link)}
        </main>
      </div>
    `;
  }
}
