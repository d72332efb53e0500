// The home screen's dialogs, fetched only when one is asked for.
import { msg } from '@lit/localize';
import closeIcon from 'icon:material-symbols/close-rounded';
import lock from 'icon:material-symbols/lock-rounded';
import { css, html, LitElement, nothing, type TemplateResult } from 'lit';
import { customElement, property } from 'lit/decorators.js';
import type { Family } from '../../platform/storage/family.ts';
import type { Child } from '../../core/records.ts';
import { animalPicture, childName } from '../../ui/animals.ts';
import { roundButton } from '../../ui/buttons.ts';
import '../../parents/credits.ts';
import { cssVars } from '../../ui/css-vars.ts';
import { dialog, dialogStyles } from '../../ui/dialog.ts';
import { signal } from '../../ui/events.ts';
import { base, toys } from '../../ui/styles.ts';
import './ios-steps.ts';

export type SheetName = 'children' | 'ios-steps' | 'credits';

/** More than these do not fit a phone at their full size. */
const LARGEST_FAMILY = 6;

/** For each shape of screen, the columns for each row that make tiles about square. */
const SHAPES = { upright: 0.6, sideways: 1.6, wide: 2.2 };

const classGrid = (count: number): Record<string, number> =>
  Object.fromEntries(
    Object.entries(SHAPES).flatMap(([shape, ratio]) => {
      const columns = Math.ceil(Math.sqrt(count * ratio));
      return [
        [`--${shape}`, columns],
        [`--${shape}-rows`, Math.ceil(count / columns)],
      ];
    }),
  );

/** @fires close-sheet */
@customElement('home-sheet')
export class HomeSheet extends LitElement {
  static override styles = [
    base,
    toys,
    dialogStyles,
    css`
      :host,
      .class {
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
      /* A class fills the screen, so that every child sees their animal without scrolling. */
      .class .panel {
        --dialog-width: 70em;
        --padding: var(--gap);
        display: grid;
        grid-template: auto minmax(0, 1fr) / minmax(0, 1fr) auto;
        gap: 4px;
        height: 100%;
        max-height: calc(var(--rows) * 9em + 5em);
      }
      .class dialog {
        --columns: var(--upright);
        --rows: var(--upright-rows);
        padding-inline: max(var(--gap), env(safe-area-inset-left), env(safe-area-inset-right));
      }
      @media (orientation: landscape) {
        .class dialog {
          --columns: var(--sideways);
          --rows: var(--sideways-rows);
        }
      }
      @media (min-aspect-ratio: 3 / 2) {
        .class dialog {
          --columns: var(--wide);
          --rows: var(--wide-rows);
        }
      }
      .class .panel > h2 {
        font-size: var(--text-large);
      }
      .class .round {
        grid-area: 1 / 2;
      }
      .class .children,
      .class .locked {
        grid-column: 1 / -1;
        place-self: stretch;
        justify-content: center;
      }
      .class .children {
        display: grid;
        grid-template-columns: repeat(var(--columns), minmax(0, 1fr));
        grid-auto-rows: minmax(44px, 1fr);
        gap: calc(var(--gap) * 0.5 + var(--edge) * 0.7) calc(var(--gap) * 0.6);
        padding: 4px 4px 8px;
      }
      .class .children .toy {
        gap: 0;
        width: auto;
        height: auto;
        min-width: 0;
        min-height: 0;
        padding: 3px 2px 1px;
        border-radius: calc(var(--radius) * 0.7);
        font-size: clamp(0.7rem, 2.2vmin, 1.1rem);
      }
      .class .children img {
        flex: 1 1 0;
        width: 86%;
        min-height: 0;
        object-fit: contain;
      }
      .class bdi {
        flex: none;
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
    const question = dialog({
      heading: msg('Who is playing?'),
      content: html`
        <div class="scroller children">${children.map((child) => this.renderChild(child))}</div>
        ${device.isChildLocked && children.length > 1 ? html`<p class="locked">${lock} ${msg('Ask a grown-up')}</p>` : nothing}
        ${roundButton(msg('Close'), closeIcon, dismiss)}
      `,
      onDismiss: dismiss,
    });
    return children.length > LARGEST_FAMILY
      ? html`<div class="class" ${cssVars(classGrid(children.length))}>${question}</div>`
      : question;
  }
}
