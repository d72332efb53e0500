import { msg, str } from '@lit/localize';
import moon from 'icon:fluent-emoji-flat/crescent-moon';
import star from 'icon:fluent-emoji-flat/star';
import { css, html, LitElement, type TemplateResult } from 'lit';
import { customElement, property } from 'lit/decorators.js';
import { isTurnOver, type Family } from '../platform/storage/family.ts';
import { animalPicture, nameInSentence } from '../ui/animals.ts';
import { bigHomeButton, goHome } from '../ui/buttons.ts';
import { dialog, dialogStyles } from '../ui/dialog.ts';
import { base, toys } from '../ui/styles.ts';

/** Stands in for the next game once a child's daily time is used up, or their turn is over. */
@customElement('goodbye-dialog')
export class GoodbyeDialog extends LitElement {
  static override styles = [
    base,
    toys,
    dialogStyles,
    css`
      .crest {
        flex-basis: 11em;
        background: var(--ink);
      }
      .night {
        width: min(100cqw, 200cqh);
        margin: auto;
      }
      .night > * {
        position: absolute;
      }
      .night img {
        bottom: 12%;
        left: 32%;
        width: 36%;
        rotate: -16deg;
      }
      .pillow {
        inset: 44% 22% 0;
        border-radius: 22%;
        background: var(--violet-wash);
      }
      .blanket {
        inset: 74% 8% -20%;
        border-radius: 50% 50% 0 0;
        background: var(--violet-light);
      }
      svg {
        top: 8%;
        right: 6%;
        width: 19%;
      }
      svg:nth-child(2) {
        inset: 14% auto auto 9%;
        width: 8%;
      }
      svg:nth-child(3) {
        inset: 44% auto auto 13%;
        width: 5%;
      }
      .waiting {
        display: flex;
        align-items: center;
        justify-content: center;
        gap: 3cqw;
        background: var(--gold-wash);
      }
      .waiting img {
        width: min(26cqw, 70cqh);
      }
      p {
        overflow-wrap: anywhere;
        text-wrap: balance;
      }
      .go {
        flex: none;
        margin-block: var(--edge);
      }
    `,
  ];

  @property({ attribute: false }) family!: Family;

  /** Home then asks who is playing. */
  private renderHandOver(): TemplateResult {
    const { children, current } = this.family;
    const others = children.filter(({ id }) => id !== current.id).slice(0, 3);
    return dialog({
      heading: msg('Now it is a friend’s turn'),
      onDismiss: goHome,
      crest: html`<div class="waiting">${others.map(({ animal }) => animalPicture(animal))}</div>`,
      content: bigHomeButton(),
    });
  }

  protected override render(): TemplateResult {
    if (isTurnOver(this.family)) return this.renderHandOver();
    const child = this.family.current;
    return dialog({
      heading: msg('See you tomorrow'),
      describedBy: 'farewell',
      onDismiss: goHome,
      crest: html`<div class="night">
        ${moon}${star}${star}<i class="pillow"></i>${animalPicture(child.animal)}
        <i class="blanket"></i>
      </div>`,
      content: html`
        <p id="farewell">
          ${msg(str`Well played, ${nameInSentence(child)}. Now the games are having a rest.`)}
        </p>
        ${bigHomeButton()}
      `,
    });
  }
}
