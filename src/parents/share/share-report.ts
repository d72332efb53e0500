import { msg } from '@lit/localize';
import copyIcon from 'icon:material-symbols/content-copy-rounded';
import shareIcon from 'icon:material-symbols/share';
import { generate } from 'lean-qr';
import { toSvgPath } from 'lean-qr/extras/svg';
import { css, html, LitElement, nothing, type TemplateResult } from 'lit';
import { customElement, property, query, state } from 'lit/decorators.js';
import type { Child } from '../../core/records.ts';
import { alert } from '../../ui/alert.ts';
import { dialog, dialogStyles } from '../../ui/dialog.ts';
import { calm, calmDialog } from '../../ui/calm.ts';
import { switchButton, switchStyles } from '../switch.ts';
import { reportTitle, sharedOverview } from './link-view.ts';
import { linkTo, readLink, reportOf, type SharedReport } from './link.ts';

/** The white border that a scanner needs, in modules. */
const QUIET_ZONE = 4;

function qrCode(link: string): TemplateResult {
  const code = generate(link);
  const side = code.size + 2 * QUIET_ZONE;
  return html`<svg
    class="qr"
    role="img"
    aria-label=${msg('QR code of the link')}
    viewBox="${-QUIET_ZONE} ${-QUIET_ZONE} ${side} ${side}"
  >
    <path d=${toSvgPath(code)} />
  </svg>`;
}

/** Gives a parent a link to the report and its QR code, and shows what it holds. */
@customElement('share-report')
export class ShareReport extends LitElement {
  static override styles = [
    calm,
    dialogStyles,
    calmDialog,
    switchStyles,
    css`
      :host {
        display: contents;
      }
      .panel {
        --dialog-width: 52em;
      }
      .scroller {
        width: calc(100% + 12px);
        min-height: 0;
        padding: 6px;
        overflow-y: auto;
        text-align: start;
      }
      .columns {
        grid-template-columns: repeat(auto-fit, minmax(clamp(40%, 19em, 100%), 1fr));
      }
      .preview {
        padding: 8px;
        border-radius: var(--radius);
        background: var(--paper);
        font-size: 0.85em;
      }
      .qr {
        justify-self: center;
        width: min(100%, 20em, 56vh);
        background: #fff;
        fill: #000;
        forced-color-adjust: none;
      }
      [role='status']:empty {
        position: absolute;
      }
    `,
  ];

  @property({ attribute: false }) child!: Child;
  @property({ attribute: false }) summary!: Pick<SharedReport, 'verdict' | 'chart'>;

  /** Missing while the dialog is closed. */
  @state() private madeAt?: number;
  @state() private hasName = false;
  @state() private outcome?: 'copied' | 'failed';

  @query('.opener') private opener!: HTMLElement;

  private open(): void {
    this.madeAt = Date.now();
    this.includeName(false);
  }

  private readonly close = (): void => {
    this.madeAt = undefined;
    void this.updateComplete.then(() => this.opener.focus());
  };

  private readonly includeName = (hasName: boolean): void => {
    this.hasName = hasName;
    this.outcome = undefined;
  };

  private async copy(link: string): Promise<void> {
    try {
      await navigator.clipboard.writeText(link);
      this.outcome = 'copied';
    } catch {
      this.outcome = 'failed';
    }
  }

  /** Closing the sheet rejects too. If it will not open, the link is copied instead. */
  private send(url: string): void {
    navigator.share({ url }).catch((error: unknown) => {
      if ((error as Error).name !== 'AbortError') void this.copy(url);
    });
  }

  private renderLink(link: string): TemplateResult {
    const isLocal = /^(localhost|127\.[\d.]+|\[::1\])$/.test(location.hostname);
    return html`
      <div class="row">
        ${'share' in navigator ? html`<button class="button main" @click=${() => this.send(link)}>${shareIcon} ${msg('Send')}</button>` : nothing}
        <button class="button" @click=${() => this.copy(link)}>${copyIcon} ${msg('Copy')}</button>
        <p role="status">${this.outcome === 'copied' ? msg('Copied') : ''}</p>
      </div>
      ${this.outcome === 'failed' ? alert(msg('The browser would not copy it. Select the text and copy it by hand.')) : nothing}
      ${qrCode(link)}
      <label>
        ${msg('Link')}
        <input
          readonly
          dir="ltr"
          .value=${link}
          @focus=${({ target }: Event) => (target as HTMLInputElement).select()}
        />
      </label>
      ${isLocal ? html`<p class="note">${msg('This address opens only on this computer. Elsewhere, paste the link into Fanfare’s Class tab.')}</p>` : nothing}
    `;
  }

  private renderDialog(madeAt: number): TemplateResult {
    const made = reportOf(this.child, this.summary, this.hasName, madeAt);
    const link = linkTo(location.origin + location.pathname, made);
    // The preview is read back from the link, so that it shows just what will be sent.
    const read = readLink(link ?? '');
    const report = typeof read === 'string' ? made : read.report;
    return dialog({
      heading: msg('Share report'),
      onDismiss: this.close,
      content: html`
        <div class="scroller columns" tabindex="0" autofocus>
          <div class="stack">
            <p>
              ${msg('The link holds this summary. Anyone who has the link can read it, and no server sees it.')}
            </p>
            ${this.child.name ? switchButton(msg('Include the name'), this.hasName, this.includeName) : nothing}
            ${link ? this.renderLink(link) : alert(msg('This site’s address is too long to fit into a link.'))}
          </div>
          <div class="preview stack">
            <h3>${reportTitle(report)}</h3>
            ${sharedOverview(report)}
          </div>
        </div>
        <button class="button" @click=${this.close}>${msg('Close')}</button>
      `,
    });
  }

  protected override render(): TemplateResult {
    return html`
      <button class="button opener" @click=${this.open}>${shareIcon} ${msg('Share report')}</button>
      ${this.madeAt === undefined ? nothing : this.renderDialog(this.madeAt)}
    `;
  }
}
