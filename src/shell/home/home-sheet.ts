// The home screen's dialogs, fetched only when one is asked for.
import { msg } from '@lit/localize';
import closeIcon from 'icon:material-symbols/close-rounded';
import lock from 'icon:material-symbols/lock-rounded';
import { css, html, LitElement, nothing, type TemplateResult } from 'lit';
import { customElement, property } from 'lit/decorators.js';
import type { Family } from '../../core/family.ts';
import type { Child } from '../../core/records.ts';
import { animalPicture, childName } from '../../ui/animals.ts';
import { roundButton } from '../../ui/buttons.ts';
import '../../ui/credits.ts';
import { dialog, dialogStyles } from '../../ui/dialog.ts';
import { signal } from '../../ui/events.ts';
import { base, toys } from '../../ui/styles.ts';
import './ios-steps.ts';

export type SheetName = 'children' | 'ios-steps' | 'credits';

/** @fires close-sheet */
@customElement('home-sheet')
export class HomeSheet extends LitElement {
  static override styles = [
    base,
    toys,
    dialogStyles,
    css`
      :host {
        display: contents;
        --dialog-width: 28em;
      }
      .scroller {
        min-height: 0;
        overflow-y: auto;
      }
      .children {
        display: flex;
        flex-wrap: wrap;
        justify-content: center;
        gap: var(--gap);
        padding: 6px 6px 12px;
      }
      .children .toy {
        flex-direction: column;
        gap: 0.1em;
        width: 6.2em;
        height: 6.6em;
        padding: 0.4em;
      }
      .children img {
        width: 3.8em;
      }
      .locked {
        display: flex;
        gap: 0.4em;
        font-weight: 600;
      }
      .locked svg {
        width: 1.2em;
      }
      bdi {
        max-width: 100%;
        overflow: hidden;
        text-overflow: ellipsis;
        white-space: nowrap;
      }
    `,
  ];

  @property() name: SheetName = 'credits';
  @property({ attribute: false }) family!: Family;

  private readonly close = (): void => signal(this, 'close-sheet');

  private renderChild(child: Child): TemplateResult {
    const isCurrent = child.id === this.family.current.id;
    const isLockedOut = this.family.device.isChildLocked && !isCurrent;
    const pick = (): void => {
      this.family.actions.changeDevice({ childId: child.id });
      this.close();
    };
    return html`
      <button
        class="toy"
        aria-pressed=${isCurrent}
        ?autofocus=${isCurrent}
        ?disabled=${isLockedOut}
        @click=${pick}
      >
        ${animalPicture(child.animal)} <bdi>${childName(child)}</bdi>
      </button>
    `;
  }

  private renderReading(heading: string, text: TemplateResult): TemplateResult {
    const content = html`
      <div class="scroller" tabindex="0">${text}</div>
      <button class="toy pill" autofocus @click=${this.close}>${msg('Close')}</button>
    `;
    return dialog({ heading, content, onDismiss: this.close });
  }

  protected override render(): TemplateResult {
    if (this.name === 'credits')
      return this.renderReading(msg('Credits'), html`<app-credits></app-credits>`);
    if (this.name === 'ios-steps')
      return this.renderReading(msg('Install Fanfare'), html`<ios-steps></ios-steps>`);
    const { children, current, device, actions } = this.family;
    // After a break, closing it says that the same child goes on.
    const dismiss = (): void => {
      actions.changeDevice({ childId: current.id });
      this.close();
    };
    return dialog({
      heading: msg('Who is playing?'),
      content: html`
        <div class="scroller children">${children.map((child) => this.renderChild(child))}</div>
        ${device.isChildLocked && children.length > 1 ? html`<p class="locked">${lock} ${msg('Ask a grown-up')}</p>` : nothing}
        ${roundButton(msg('Close'), closeIcon, dismiss)}
      `,
      onDismiss: dismiss,
    });
  }
}
