import { msg } from '@lit/localize';
import qrIcon from 'icon:material-symbols/qr-code-rounded';
import { css, html, LitElement, nothing, type TemplateResult } from 'lit';
import { customElement, property, query, state } from 'lit/decorators.js';
import type { Family } from '../../platform/storage/family.ts';
import { alert } from '../../ui/alert.ts';
import { calm, calmDialog } from '../../ui/calm.ts';
import { dialog, dialogStyles } from '../../ui/dialog.ts';
import { scrollerStyles } from '../area-styles.ts';
import '../share/link-box.ts';
import { classLink } from './class-link.ts';

/** Makes the link that sets up this class on another tablet, after saying what it holds. */
@customElement('share-class')
export class ShareClass extends LitElement {
  static override styles = [
    calm,
    dialogStyles,
    calmDialog,
    scrollerStyles,
    css`
      :host {
        display: contents;
      }
      /* A class makes a finer code than a report does. */
      link-box {
        --qr-size: 26em;
      }
    `,
  ];

  @property({ attribute: false }) family!: Family;

  @state() private isOpen = false;
  @state() private made?: { link: string | undefined };

  @query('.opener') private opener!: HTMLElement;
  @query('.close') private closeButton!: HTMLElement;

  private readonly close = (): void => {
    this.isOpen = false;
    this.made = undefined;
    void this.updateComplete.then(() => this.opener.focus());
  };

  private make(): void {
    const { children, device } = this.family;
    this.made = {
      link: classLink(location.origin + location.pathname, children, device, Date.now()),
    };
    this.closeButton.focus();
  }

  private renderLink(link: string | undefined): TemplateResult {
    if (!link) return alert(msg('These names are too long for one link. Use a backup instead.'));
    return html`<div class="scroller">
      <link-box .link=${link}>
        <p class="note">
          ${msg('Open it on the other tablet, or paste it there into “Add a class”.')}
        </p>
      </link-box>
    </div>`;
  }

  private renderDialog(): TemplateResult {
    const { made } = this;
    const warning = html`<p id="warning">
      ${msg('The link holds the children’s names, birth years and settings, but no results. Anyone who has it can read them, so keep it within the school.')}
    </p>`;
    return dialog({
      heading: msg('Copy to another tablet'),
      describedBy: made ? undefined : 'warning',
      onDismiss: this.close,
      content: html`
        ${made ? this.renderLink(made.link) : warning}
        <div class="row">
          <button class="button close" @click=${this.close}>
            ${made ? msg('Close') : msg('Cancel')}
          </button>
          <button class="button main" ?hidden=${!!made} @click=${this.make}>
            ${msg('Make the link')}
          </button>
        </div>
      `,
    });
  }

  protected override render(): TemplateResult {
    return html`
      <button
        class="button opener"
        ?hidden=${this.family.children.length < 2}
        @click=${() => (this.isOpen = true)}
      >
        ${qrIcon} ${msg('Copy to another tablet')}
      </button>
      ${this.isOpen ? this.renderDialog() : nothing}
    `;
  }
}
