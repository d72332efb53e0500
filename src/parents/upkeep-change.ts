import { msg, str } from '@lit/localize';
import { html, nothing, type ReactiveControllerHost, type TemplateResult } from 'lit';
import type { Family } from '../platform/storage/family.ts';
import { alert } from '../ui/alert.ts';
import { dialog } from '../ui/dialog.ts';
import { keepClear } from '../ui/keep-clear.ts';
import { storageCause } from '../ui/storage-words.ts';

export interface Question {
  readonly heading: string;
  readonly warning: string;
  /** Stands between the warning and the buttons. */
  readonly extra?: TemplateResult;
  readonly yes: string;
  /** Missing until the question can be answered. */
  readonly work: (() => Promise<void>) | undefined;
  readonly isDestructive?: boolean;
}

/** Makes a change that only a parent may, asks first where it should, and says if it failed. */
export class UpkeepChange {
  private question?: () => Question;
  private opener?: HTMLElement;
  private isBusy = false;
  private failure?: string;

  constructor(private readonly host: ReactiveControllerHost & { family: Family }) {}

  get isAsking(): boolean {
    return !!this.question;
  }

  /** A click handler that opens the question. */
  ask(question: () => Question): (event: Event) => void {
    return ({ currentTarget }) => this.open(question, currentTarget as HTMLElement);
  }

  /** `opener` has the focus afterwards. */
  open(question: () => Question, opener: HTMLElement): void {
    this.opener = opener;
    this.question = question;
    this.failure = undefined;
    this.host.requestUpdate();
  }

  async run(work: () => Promise<void>): Promise<void> {
    if (this.isBusy) return;
    this.isBusy = true;
    try {
      await work();
      await this.host.family.actions.reload();
      this.close();
    } catch (error) {
      this.failure = msg(str`That did not work. ${storageCause(error)} Nothing was changed.`);
      this.host.requestUpdate();
    }
    this.isBusy = false;
  }

  /** Needs `dialogStyles` and `calmDialog`. */
  render(): TemplateResult | typeof nothing {
    const failure = this.failure ? alert(this.failure) : nothing;
    if (!this.question) return failure;
    const { heading, warning, extra, yes, work, isDestructive } = this.question();
    return dialog({
      heading,
      onDismiss: this.close,
      describedBy: 'warning',
      content: html`
        <p id="warning" aria-live="polite">${warning}</p>
        ${extra} ${failure}
        <div class="row">
          <button class="button" autofocus @click=${this.close}>${msg('Cancel')}</button>
          <button
            class="button ${isDestructive ? 'danger' : 'main'}"
            ?disabled=${!work}
            ${isDestructive ? keepClear : nothing}
            @click=${() => work && this.run(work)}
          >
            ${yes}
          </button>
        </div>
      `,
    });
  }

  private readonly close = (): void => {
    this.question = this.failure = undefined;
    this.host.requestUpdate();
    void this.host.updateComplete.then(() => this.opener?.focus());
  };
}
