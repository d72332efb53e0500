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
import { isOld, sharedInWords } from './kept.ts';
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
      report-overview + report-overview {
        padding-top: 14px;
        border-top: 3px solid var(--white-edge);
        break-before: page;
      }
    `,
  ];

  private readonly link = readLink(location.hash);

  private get heading(): string {
    const first = typeof this.link === 'string' ? undefined : this.link.children[0];
    return first ? reportTitle(first.report) : msg('Shared report');
  }

  protected override updated(): void {
    setTitle(this.heading);
  }

  private renderReport({ children, code }: ReadLink): TemplateResult {
    const reports = children.map(({ report }) => report);
    const old = reports.find(isOld);
    return html`
      <div class="row screen-only">
        <button class="button main" @click=${() => switchTo(`#/parents?keep=${code}`)}>
          ${keepIcon} ${msg('Keep on this device')}
        </button>
        <button class="button" @click=${() => print()}>${printIcon} ${msg('Print')}</button>
      </div>
      ${old && html`<p><b>${sharedInWords(old)}</b></p>`} ${reports.map(sharedOverview)}
      <p class="note">
        ${msg('This is a copy from that day, and does not change. Fanfare is a game that trains the ear, not a hearing test.')}
      </p>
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
