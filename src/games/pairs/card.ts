import tick from 'icon:material-symbols/check-rounded';
import ear from 'icon:material-symbols/hearing-rounded';
import quaver from 'icon:material-symbols/music-note-rounded';
import { html, LitElement, nothing, type PropertyValues, type TemplateResult } from 'lit';
import { customElement, property, query, state } from 'lit/decorators.js';
import { cssVars } from '../../ui/css-vars.ts';
import { animate, squash } from '../../ui/motion.ts';
import { artwork, base } from '../../ui/styles.ts';
import { cardStyles } from './card-styles.ts';
import type { CardStatus } from './rules/table.ts';

export interface Face {
  readonly name: string;
  readonly colour: string;
  readonly ink: string;
  readonly picture: TemplateResult;
  /** Marks the card once it is matched, in place of a tick. */
  readonly badge?: TemplateResult;
}

/**
 * The picture of a card. It is never told a face that may not be seen.
 *
 * @cssprop --back - The colour of the back, with `--back-light` and `--back-edge`.
 * @cssprop --badge-size - The width of the mark on a matched card.
 * @cssprop --emblem - The colour of the picture on the back.
 * @cssprop --frame-width - Frames the front: in the back's colour while open, then in white.
 * @cssprop --picture-size - The width of the picture on the front.
 */
@customElement('pairs-card')
export class PairsCard extends LitElement {
  static override styles = [base, artwork, cardStyles];

  @property() status: CardStatus = 'down';
  /** An open card without one is white, with a faint ear: it can only be listened to. */
  @property({ attribute: false }) face?: Face;
  @property({ attribute: false }) emblem?: TemplateResult;

  /** Outlasts `face` while the card turns back, so that it never shows the next deal on the way. */
  @state() private painted?: Face;
  @state() private isTurning = false;

  @query('.ripple') private ripple!: HTMLElement;

  /** Answers a touch, also one that does not turn the card. */
  nudge(): void {
    squash(this);
    animate(this.ripple, { scale: ['0.2', '1'], opacity: [0.5, 0] }, { duration: 700 });
  }

  protected override willUpdate(changed: PropertyValues<this>): void {
    const before = changed.get('status');
    if (this.status !== 'down') this.painted = this.face;
    if (before && [before, this.status].includes('down')) this.isTurning = true;
  }

  private settle(): void {
    this.isTurning = false;
    if (this.status === 'down') this.painted = undefined;
  }

  protected override render(): TemplateResult {
    const { painted, status, isTurning } = this;
    const isDown = status === 'down';
    const isMatched = status === 'matched';
    return html`
      <div class="dancer ${status} ${isTurning ? 'turning' : ''}">
        <div class="turner" @animationend=${this.settle}>
          <div class="back" ?hidden=${!isDown && !isTurning}>${this.emblem ?? quaver}</div>
          <div
            class="front"
            ?hidden=${isDown && !isTurning}
            ${cssVars({ '--colour': painted?.colour, '--on': painted?.ink })}
          >
            ${painted?.picture ?? ear} <i class="ripple"></i>
            ${isMatched ? html`<i class="tick">${painted?.badge ?? tick}</i>` : nothing}
          </div>
        </div>
        ${isMatched ? html`<i class="sparks"></i>` : nothing}
      </div>
    `;
  }
}
