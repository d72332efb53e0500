import { msg } from '@lit/localize';
import copyIcon from 'icon:material-symbols/content-copy-rounded';
import shareIcon from 'icon:material-symbols/share';
import { generate } from 'lean-qr';
import { toSvgPath } from 'lean-qr/extras/svg';
import { css, html, LitElement, nothing, type TemplateResult } from 'lit';
import { customElement, property, state } from 'lit/decorators.js';
import { guard } from 'lit/directives/guard.js';
import { alert } from '../../ui/alert.ts';
import { calm } from '../../ui/calm.ts';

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

/**
 * A link to send, copy or scan. A QR code holds at most 2,953 bytes.
 *
 * @slot - Whatever changes the link, under its QR code.
 */
@customElement('link-box')
export class LinkBox extends LitElement {
  static override styles = [
    calm,
    css`
      .row {
        justify-content: center;
      }
      .qr {
        justify-self: center;
        width: min(100%, var(--qr-size, 20em), 56vh);
        background: #fff;
        fill: #000;
        forced-color-adjust: none;
      }
      /* On a phone held sideways, a dialog has room for the whole code only beside the rest. */
      @media (max-height: 480px) {
        :host {
          container-type: inline-size;
        }
        .qr {
          width: min(100%, 50vh);
        }
        @container (min-width: 25em) {
          .stack {
            position: relative;
            min-height: 50vh;
            padding-inline-start: calc(50vh + 14px);
          }
          .qr {
            position: absolute;
            inset-inline-start: 0;
          }
        }
      }
      [role='status']:empty {
        position: absolute;
      }
    `,
  ];

  @property() link = '';

  @state() private copying?: { link: string; hasFailed: boolean };

  private async copy(): Promise<void> {
    const { link } = this;
    try {
      await navigator.clipboard.writeText(link);
      this.copying = { link, hasFailed: false };
    } catch {
      this.copying = { link, hasFailed: true };
    }
  }

  /** Closing the sheet rejects too. If it will not open, the link is copied instead. */
  private send(): void {
    navigator.share({ url: this.link }).catch((error: unknown) => {
      if ((error as Error).name !== 'AbortError') void this.copy();
    });
  }

  protected override render(): TemplateResult {
    const { link } = this;
    const hasFailed = this.copying?.link === link ? this.copying.hasFailed : undefined;
    const isLocal = /^(localhost|127\.[\d.]+|\[::1\])$/.test(location.hostname);
    return html`<div class="stack">
      <div class="row">
        ${'share' in navigator ? html`<button class="button main" @click=${this.send}>${shareIcon} ${msg('Send')}</button>` : nothing}
        <button class="button" @click=${this.copy}>${copyIcon} ${msg('Copy')}</button>
        <p role="status">${hasFailed === false ? msg('Copied') : ''}</p>
      </div>
      ${hasFailed ? alert(msg('The browser would not copy it. Select the text and copy it by hand.')) : nothing}
      ${guard([link], () => qrCode(link))}
      <slot></slot>
      <label>
        ${msg('Link')}
        <input
          readonly
          dir="ltr"
          .value=${link}
          @focus=${({ target }: Event) => (target as HTMLInputElement).select()}
        />
      </label>
      ${isLocal ? html`<p class="note">${msg('This address opens only on this computer.')}</p>` : nothing}
    </div>`;
  }
}
