import { msg } from '@lit/localize';
import { css, html, LitElement, type TemplateResult } from 'lit';
import { customElement, property, state } from 'lit/decorators.js';
import { keyed } from 'lit/directives/keyed.js';
import type { Melody } from '../../core/records.ts';
import type { PinHash } from '../../platform/storage/pin.ts';
import { calm, calmDialog } from '../../ui/calm.ts';
import { dialog, dialogStyles } from '../../ui/dialog.ts';
import { signal } from '../../ui/events.ts';
import '../../ui/gate.ts';
import { scrollerStyles } from '../area-styles.ts';
import './link-box.ts';
import { linkToTune } from './tune-link.ts';

/**
 * A tune's link, once a grown-up has passed the gate.
 *
 * @fires close-dialog
 */
@customElement('send-tune')
export class SendTune extends LitElement {
  static override styles = [
    calm,
    dialogStyles,
    calmDialog,
    scrollerStyles,
    css`
      :host {
        display: contents;
      }
      .panel {
        --dialog-width: 32em;
      }
      link-box {
        -webkit-user-select: text;
        user-select: text;
      }
      .button {
        flex: none;
      }
    `,
  ];

  @property({ attribute: false }) tune!: Melody;
  @property({ attribute: false }) pin: PinHash | null = null;

  @state() private isUnlocked = false;

  private readonly close = (): void => signal(this, 'close-dialog');

  private renderLink(): TemplateResult {
    return html`<div class="scroller">
      <link-box .link=${linkToTune(location.origin + location.pathname, this.tune)}>
        <p class="note">
          ${msg('The link plays this tune on any device. It holds no name.')}
        </p></link-box
      >
    </div>`;
  }

  /** The link has a dialog of its own, so that it is announced and takes the focus. */
  protected override render(): unknown {
    const { isUnlocked, pin, close } = this;
    const unlock = (): void => void (this.isUnlocked = true);
    const gate = html`<parents-gate .pin=${pin} @unlock=${unlock}></parents-gate>`;
    return keyed(
      isUnlocked,
      dialog({
        heading: isUnlocked ? msg('Share') : msg('Ask a grown-up'),
        onDismiss: close,
        content: html`${isUnlocked ? this.renderLink() : gate}
          <button class="button" @click=${close}>${msg('Close')}</button>`,
      }),
    );
  }
}
