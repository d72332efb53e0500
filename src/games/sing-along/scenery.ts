import { css, html, LitElement, type TemplateResult } from 'lit';
import { customElement, property } from 'lit/decorators.js';
import { sceneryAt } from '../../listening/ladder-view.ts';
import { cssVars, palette } from '../../ui/css-vars.ts';
import { artwork, base } from '../../ui/styles.ts';
import { places } from './places.ts';
import { STEPS } from './rules/steps.ts';

const CLOUD = 'M8 22a7 7 0 0 1 1-14 11 11 0 0 1 20-2 9 9 0 0 1 12 4 6 6 0 0 1 1 12z';

/** The sky and the land of a step's place. The ground begins at this element's lower edge. */
@customElement('sing-scenery')
export class SingScenery extends LitElement {
  static override styles = [
    base,
    artwork,
    css`
      :host {
        z-index: -1;
        display: block;
        pointer-events: none;
      }
      .sky {
        position: fixed;
        inset: 0;
        background: linear-gradient(var(--above), var(--horizon) 75%);
      }
      .land {
        position: absolute;
        inset: 0;
        container-type: size;
      }
      .land > * {
        position: absolute;
      }
      .cloud {
        top: 6%;
        left: 4%;
        width: 30cqmin;
        fill: var(--white);
        opacity: 0.7;
      }
      .cloud + .cloud {
        top: 26%;
        left: 78%;
        width: 22cqmin;
      }
      .hills,
      .ground {
        left: calc(50% - 75vw);
        width: 150vw;
      }
      .hills {
        bottom: 0;
        height: 30cqh;
        fill: var(--side);
        fill-opacity: 0.2;
      }
      .ground {
        top: calc(100% - 4px);
        height: 100vh;
        border-top: 8px solid var(--side);
        background: var(--face);
      }
      i {
        bottom: 0;
        left: calc(var(--x) * 1%);
        width: calc(var(--size) * 1cqmin);
        opacity: 0.75;
        translate: -50%;
      }
      i svg {
        width: 100%;
      }
    `,
  ];

  /** The id of a step. */
  @property() step = '';

  protected override render(): TemplateResult {
    const { colour, sky, plants, landmark } = sceneryAt(places(), STEPS, this.step);
    const stand = (picture: unknown, x: number, size: number): TemplateResult =>
      html`<i ${cssVars({ '--x': x, '--size': size })}>${picture}</i>`;
    const cloud = html`<svg class="cloud" viewBox="0 -2 50 25"><path d=${CLOUD} /></svg>`;
    return html`
      <div
        class="sky"
        ${cssVars({ '--above': `var(--${sky})`, '--horizon': `var(--${sky}-wash)` })}
      ></div>
      <div class="land" aria-hidden="true" ${cssVars(palette(colour))}>
        ${cloud}${cloud}
        <svg class="hills" viewBox="0 0 100 30" preserveAspectRatio="none">
          <path d="M0 12Q16-4 34 10t34 2 32-4v22H0z" />
          <path d="M0 22q26-12 50-2t50-4v14H0z" />
        </svg>
        ${stand(plants[0], 50, 10)}${stand(plants.at(-1), 61, 8)}${stand(landmark, 92, 20)}
        <div class="ground"></div>
      </div>
    `;
  }
}
