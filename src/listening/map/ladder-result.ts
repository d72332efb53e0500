import { msg, str } from '@lit/localize';
import trophy from 'icon:fluent-emoji-flat/trophy';
import { css, html, LitElement, type TemplateResult } from 'lit';
import { customElement, property } from 'lit/decorators.js';
import type { Animal } from '../../core/records.ts';
import { winsToPass, type LadderStep } from '../../learning/ladder.ts';
import type { LadderNews } from '../../learning/place.ts';
import { animalPicture } from '../../ui/animals.ts';
import { cssVars } from '../../ui/css-vars.ts';
import { stone, stoneStyles, winMarks, type MapLook } from './ladder-look.ts';
import { artwork, base } from '../../ui/styles.ts';

/** A win, a new step or the end of a ladder. "Play again" skips the map, which would show it. */
@customElement('ladder-result')
export class LadderResult extends LitElement {
  static override styles = [
    base,
    artwork,
    stoneStyles,
    css`
      :host {
        --stone: clamp(40px, 10vh, 76px);
        --win: calc(var(--stone) * 0.6);
        display: grid;
        justify-items: center;
        gap: 0.35em;
        font-weight: 600;
      }
      .row {
        display: flex;
        align-items: center;
        gap: calc(var(--stone) * 0.2);
      }
      i {
        flex: none;
        width: var(--stone);
      }
      .latest {
        animation: pop var(--dance-time) calc(var(--dance-time) / 2) var(--bounce) backwards;
      }
      .hopping {
        animation: hop calc(var(--dance-time) * 2) ease-out;
      }
      .parade {
        gap: 0;
      }
      .parade i {
        width: min(var(--stone), 72vw / var(--count), 20em / var(--count));
        animation: cheer var(--dance-time) calc(var(--dance-time) * var(--turn) / 6) 6 ease-in-out;
      }
      @media (max-height: 420px) {
        :host {
          grid-auto-flow: column;
          align-items: center;
          gap: 0.8em;
        }
        .parade {
          display: none;
        }
      }
      @keyframes pop {
        from {
          scale: 0;
        }
      }
      @keyframes cheer {
        50% {
          translate: 0 -25%;
          rotate: 6deg;
        }
      }
      @keyframes hop {
        from {
          translate: -160% 0;
        }
        25% {
          translate: -120% -35%;
        }
        50% {
          translate: -80% 0;
        }
        75% {
          translate: -40% -35%;
        }
      }
    `,
  ];

  @property({ attribute: false }) ladder!: MapLook;
  @property({ attribute: false }) news!: LadderNews;
  /** The step that was just played, unless it was a round of the standard question. */
  @property({ attribute: false }) played?: LadderStep;
  @property() animal: Animal = 'fox';

  private renderWin({ index, wins }: LadderNews): TemplateResult {
    const step = this.ladder.steps[index];
    return html`
      <div class="row">${stone(this.ladder, index)} ${winMarks(step, wins)}</div>
      <p>${msg(str`Wins: ${wins} of ${winsToPass(step)}`)}</p>
    `;
  }

  /** A step was passed. The stone is the one that this opened, or else the passed one itself. */
  private renderStep({ index, wins }: LadderNews): TemplateResult {
    const { played } = this;
    const step = this.ladder.steps[index];
    if (wins === winsToPass(step)) {
      return html`
        <div class="row">${stone(this.ladder, index)} ${winMarks(step, wins)}</div>
        <p>${msg('You passed this step!')}</p>
      `;
    }
    return html`
      <div class="row">
        ${played && winMarks(played, winsToPass(played))}
        <i class="walker hopping">${animalPicture(this.animal)}</i>
        ${stone(this.ladder, index)}
      </div>
      <p>${msg('A new step!')}</p>
    `;
  }

  /** Every place's landmark cheers below the child's animal and its trophy. */
  private renderEnd(): TemplateResult {
    const parade = this.ladder.places.map(({ landmark }) => landmark);
    const cheering = (picture: TemplateResult, turn: number): TemplateResult =>
      html`<i ${cssVars({ '--turn': turn })}>${picture}</i>`;
    return html`
      <div class="row walker">${[animalPicture(this.animal), trophy].map(cheering)}</div>
      <div class="row parade" ${cssVars({ '--count': parade.length })}>${parade.map(cheering)}</div>
      <p>${msg('You reached the end of the path!')}</p>
    `;
  }

  protected override render(): TemplateResult {
    const { news } = this;
    if (news.kind === 'end') return this.renderEnd();
    return news.kind === 'step' ? this.renderStep(news) : this.renderWin(news);
  }
}
