import { css, html, LitElement, type TemplateResult } from 'lit';
import { customElement, property } from 'lit/decorators.js';
import { artwork, base } from '../../ui/styles.ts';
import './figures/dancer.ts';
import { roleOf } from './looks.ts';
import type { DanceOptions } from './rules/options.ts';
import { sceneStyles } from './scene-styles.ts';
import { floor, wall } from './scenery.ts';

/** The start screen's picture: the stage, with whoever would dance. */
@customElement('dance-line-up')
export class DanceLineUp extends LitElement {
  static override styles = [
    base,
    artwork,
    sceneStyles,
    css`
      .set {
        --spot: min(46cqw, 66cqh);
        --lift: 22cqh;
        --apart: min(23cqw, var(--spot) * 0.7);
      }
    `,
  ];

  @property({ attribute: false }) options!: DanceOptions;

  protected override render(): TemplateResult {
    const { options } = this;
    const partner = options.mode === 'solo' ? 'instructor' : roleOf(options, 1);
    return html`
      <div class="set">
        ${wall} ${floor}
        <div class="spot" data-seat="0">
          <span class="beam"></span><dancer-figure .pose=${'cheer'}></dancer-figure>
        </div>
        <div class="spot" data-seat="1">
          <span class="beam"></span>
          <dancer-figure .cast=${partner} .pose=${'clap'}></dancer-figure>
        </div>
      </div>
    `;
  }
}
