import { msg, str } from '@lit/localize';
import egg from 'icon:fluent-emoji-flat/egg';
import feather from 'icon:fluent-emoji-flat/feather';
import chick from 'icon:fluent-emoji-flat/hatching-chick';
import { css, html, LitElement, type TemplateResult } from 'lit';
import { customElement, property } from 'lit/decorators.js';
import { base } from '../../ui/styles.ts';
import { isDoneWith, isMatched, notesMatched, type SingState } from './rules/state.ts';

/** How far there is to go: an egg for each tune, which hatches when the tune is matched. */
@customElement('egg-nest')
export class EggNest extends LitElement {
  static override styles = [
    base,
    css`
      :host {
        display: grid;
        grid-auto-columns: minmax(0, auto);
        justify-items: center;
        font-weight: 600;
      }
      .eggs {
        display: flex;
        max-width: 100%;
        padding: 0 0.6em 0.25em;
        border-radius: 0 0 2em 2em;
        background: linear-gradient(transparent 55%, var(--wood) 55%);
      }
      i {
        flex: 0 1 auto;
        width: clamp(26px, 7vh, 52px);
        min-width: 0;
      }
      svg {
        width: 100%;
      }
      .hatched {
        animation: hatch var(--dance-time) var(--bounce);
      }
      @media (max-height: 420px) {
        :host {
          grid-auto-flow: column;
          place-content: center;
          align-items: center;
          gap: 0.8em;
        }
      }
      @keyframes hatch {
        from {
          scale: 0.3;
        }
      }
    `,
  ];

  /** The state changes with every tick, and the nest only with a try. */
  @property({
    attribute: false,
    hasChanged: (now: SingState, before?: SingState) => now.tries !== before?.tries,
  })
  state!: SingState;

  protected override render(): TemplateResult {
    const { state } = this;
    const eggOf = (_: unknown, tune: number): TemplateResult =>
      isMatched(state, tune)
        ? html`<i class="hatched">${chick}</i>`
        : html`<i>${isDoneWith(state, tune) ? feather : egg}</i>`;
    return html`
      <div class="eggs" aria-hidden="true">${state.tunes.map(eggOf)}</div>
      <p>${msg(str`Notes matched ${notesMatched(state)}`)}</p>
    `;
  }
}
