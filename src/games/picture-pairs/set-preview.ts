import { css, html, LitElement, type TemplateResult } from 'lit';
import { customElement, property } from 'lit/decorators.js';
import { keyed } from 'lit/directives/keyed.js';
import { cssVars } from '../../ui/css-vars.ts';
import '../pairs/card.ts';
import type { CardStatus } from '../pairs/rules/table.ts';
import { cardLookStyles, faceOfPicture } from './card-looks.ts';
import type { SetId } from './rules/options.ts';
import { PICTURE_SETS, pictureOf } from './sets/sets.ts';

/** From back to front. `across` counts cards from the middle. */
const HAND: readonly (readonly [across: number, status: CardStatus, face: number])[] = [
  [-2.5, 'down', 0],
  [2.5, 'down', 0],
  [-1.5, 'open', 0],
  [1.5, 'open', 2],
  [-0.5, 'matched', 4],
  [0.5, 'matched', 4],
];

/** A hand of a set's cards. The pair in front dances, which shows what the game is about. */
@customElement('set-preview')
export class SetPreview extends LitElement {
  static override styles = [
    cardLookStyles,
    css`
      :host {
        position: relative;
        display: block;
        container-type: size;
      }
      pairs-card {
        --width: min(18cqw, 62cqh);
        --x: calc(var(--across) * 0.84);
        --y: calc(var(--across) * var(--across) * 0.025 - 0.06);
        position: absolute;
        inset: 0;
        width: var(--width);
        height: calc(var(--width) * 1.28);
        margin: auto;
        translate: calc(var(--x) * 100%) calc(var(--y) * 100%);
        rotate: calc(var(--across) * 5deg);
      }
      /* With height to spare, the pair steps out in front of the others. */
      @container (max-aspect-ratio: 2.2) {
        pairs-card {
          --width: min(24cqw, 35cqh);
          --x: calc(var(--across) * 0.54);
          --y: calc(var(--across) * var(--across) * 0.055 - 0.68);
          rotate: calc(var(--across) * 9deg);
        }
        [status='matched'] {
          --width: min(31cqw, 42cqh);
          --x: calc(var(--across) * 0.98);
          --y: 0.36;
        }
      }
    `,
  ];

  @property() set: SetId = 'symbols';

  protected override render(): TemplateResult {
    const { back, emblem } = PICTURE_SETS[this.set];
    const cards = HAND.map(
      ([across, status, face]) =>
        html`<pairs-card
          status=${status}
          .face=${faceOfPicture(pictureOf(this.set, face))}
          .emblem=${emblem}
          ${cssVars({ '--across': across })}
        ></pairs-card>`,
    );
    return html`<div class="cards" ${cssVars({ '--back': back })}>${keyed(this.set, cards)}</div>`;
  }
}
