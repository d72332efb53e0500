import { msg, str } from '@lit/localize';
import { css, html, LitElement, nothing, type PropertyValues, type TemplateResult } from 'lit';
import { customElement, property, query, state } from 'lit/decorators.js';
import { causeOf } from '../core/errors.ts';
import type { SharedResult } from '../core/game-view.ts';
import type { PinHash } from '../platform/storage/pin.ts';
import type { Play } from '../core/records.ts';
import '../ui/gate.ts';
import { calm } from '../ui/calm.ts';
import { alert } from '../ui/alert.ts';
import { dialog, dialogStyles } from '../ui/dialog.ts';
import { saveFile } from '../platform/save-file.ts';
import { signal } from '../ui/events.ts';

interface Message {
  readonly text: string;
  readonly file: File;
}

function messageOf({ text, picture, route }: SharedResult, { game, seed }: Play): Message {
  const query = new URLSearchParams({ ...route, seed: String(seed) }).toString();
  const link = `${location.origin}${location.pathname}#/${game}?${query}`;
  // The link is part of the text, because some apps drop a separate address when there is a picture.
  return {
    text: `${text}\n${link}`,
    file: new File([picture], `fanfare-${game}.png`, { type: picture.type }),
  };
}

/** An image element would need a blob: address, which the Content Security Policy forbids. */
async function showPicture(file: File, canvas: HTMLCanvasElement): Promise<void> {
  const picture = await createImageBitmap(file);
  canvas.height = (canvas.width * picture.height) / picture.width;
  canvas.getContext('2d')?.drawImage(picture, 0, 0, canvas.width, canvas.height);
  picture.close();
}

/**
 * Sends a result on, once a grown-up has passed the gate.
 *
 * @fires close-share
 */
@customElement('share-dialog')
export class ShareDialog extends LitElement {
  static override styles = [
    calm,
    dialogStyles,
    css`
      :host {
        display: contents;
      }
      :host([previewing]) .panel {
        --dialog-width: 26em;
        gap: min(2vh, 16px);
        padding: min(var(--padding), 4vmin);
        -webkit-user-select: text;
        user-select: text;
      }
      .preview {
        display: contents;
      }
      /* On a low screen the picture shrinks, so that the buttons stay in sight. */
      canvas {
        flex: 0 1 16em;
        min-height: 4em;
        max-width: 100%;
        object-fit: contain;
      }
      @media (orientation: landscape) and (max-height: 660px) {
        :host([previewing]) .panel {
          --dialog-width: 40em;
        }
        .preview {
          display: flex;
          align-items: center;
          gap: inherit;
        }
        canvas {
          flex: none;
          height: 38vh;
        }
      }
      .message {
        padding: 0.7em;
        border-radius: 12px;
        background: var(--white);
        font-size: max(12px, 0.75em);
        text-align: start;
        white-space: pre-line;
        -webkit-user-select: all;
        user-select: all;
      }
      .row {
        justify-content: center;
      }
      [role='status']:empty {
        position: absolute;
      }
    `,
  ];

  @property({ attribute: false }) describe!: () => Promise<SharedResult>;
  @property({ attribute: false }) play!: Play;
  @property({ attribute: false }) pin: PinHash | null = null;

  @state() private message?: Message;
  @state() private isUnlocked = false;
  @state() private isCopied = false;
  @state() private failure?: string;

  @query('button') private firstButton!: HTMLElement;
  @query('canvas') private preview?: HTMLCanvasElement;

  /** The picture is drawn while the gate is up: a share sheet opens only straight from a tap. */
  protected override firstUpdated(): void {
    this.describe().then(
      (result) => (this.message = messageOf(result, this.play)),
      (error: unknown) =>
        (this.failure = msg(str`The picture could not be drawn: ${causeOf(error)}`)),
    );
  }

  protected override updated(changed: PropertyValues): void {
    if (!this.isUnlocked || !(changed.has('isUnlocked') || changed.has('message'))) return;
    this.firstButton.focus();
    this.toggleAttribute('previewing', !!this.preview);
    if (this.message && this.preview) void showPicture(this.message.file, this.preview);
    if (this.message && 'share' in navigator) void this.openSheet(this.message);
  }

  private readonly close = (): void => signal(this, 'close-share');

  private unlock(): void {
    this.isUnlocked = true;
  }

  /** What the last try came to says nothing about the next. */
  private clearNotes(): void {
    this.failure = undefined;
    this.isCopied = false;
  }

  private async openSheet({ text, file }: Message): Promise<void> {
    const whole = { text, files: [file] };
    this.clearNotes();
    try {
      await navigator.share(
        'canShare' in navigator && navigator.canShare(whole) ? whole : { text },
      );
      this.close();
    } catch (error) {
      const wasCancelled = error instanceof DOMException && error.name === 'AbortError';
      if (!wasCancelled) this.failure = msg(str`Sharing did not work: ${causeOf(error)}`);
    }
  }

  private async copy({ text }: Message): Promise<void> {
    this.clearNotes();
    try {
      await navigator.clipboard.writeText(text);
      this.isCopied = true;
    } catch {
      this.failure = msg('The browser would not copy it. Select the text and copy it by hand.');
    }
  }

  private savePicture({ file }: Message): void {
    this.clearNotes();
    void saveFile(file);
  }

  private renderMessage(message: Message): TemplateResult {
    return html`
      <div class="preview">
        <canvas width="480" height="480" aria-hidden="true"></canvas>
        <p class="message">${message.text}</p>
      </div>
      <div class="row">
        ${
          'share' in navigator
            ? html`<button class="button main" @click=${() => this.openSheet(message)}>
                ${msg('Send')}
              </button>`
            : nothing
        }
        <button class="button" @click=${() => this.copy(message)}>${msg('Copy text')}</button>
        <button class="button" @click=${() => this.savePicture(message)}>
          ${msg('Save picture')}
        </button>
      </div>
      <p role="status">${this.isCopied ? msg('Copied') : ''}</p>
    `;
  }

  protected override render(): TemplateResult {
    const gate = html`<parents-gate .pin=${this.pin} @unlock=${this.unlock}></parents-gate>`;
    return dialog({
      heading: this.isUnlocked ? msg('Share') : msg('Ask a grown-up'),
      onDismiss: this.close,
      content: html`
        ${this.isUnlocked ? this.message && this.renderMessage(this.message) : gate}
        ${this.failure && alert(this.failure)}
        <button class="button" @click=${this.close}>${msg('Close')}</button>
      `,
    });
  }
}
