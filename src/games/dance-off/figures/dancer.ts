import { css, html, LitElement, type PropertyValues, type TemplateResult } from 'lit';
import { customElement, property, query } from 'lit/decorators.js';
import { animate } from '../../../ui/motion.ts';
import type { Role } from './cast.ts';
import { figure, FIGURE_BOX } from './figure.ts';
import type { PoseName } from './poses.ts';

/** A figure that swings from one pose to the next. */
@customElement('dancer-figure')
export class DancerFigure extends LitElement {
  static override styles = css`
    :host,
    svg {
      display: block;
      width: 100%;
      height: 100%;
      overflow: visible;
    }
    /* One layer for the figure. With a moving transform, Chromium would make one for each joint. */
    :host {
      will-change: transform;
    }
    .joint {
      /* This overrules the attribute, which none does not do in every browser. */
      transform: scale(1);
      translate: var(--place);
      rotate: var(--angle);
      transition: calc(var(--flip-time) * 0.7) cubic-bezier(0.2, 1.25, 0.5, 1);
      transition-property: translate, rotate;
    }
    .cheer {
      animation: hop calc(var(--dance-time) * 0.8) 4;
    }
    .clap {
      animation: sway var(--dance-time) 3;
    }
    .slip {
      animation: sway calc(var(--dance-time) * 0.6) 2;
    }
    @keyframes hop {
      50% {
        transform: translateY(-14px);
      }
    }
    @keyframes sway {
      25% {
        transform: rotate(-4deg);
      }
      75% {
        transform: rotate(4deg);
      }
    }
  `;

  @property() cast: Role = 'blue';
  @property({ attribute: false }) pose: PoseName = 'rest';
  /** Counts moves, so that the same move twice is seen as two. */
  @property({ type: Number }) count = 0;

  @query('.body') private body?: SVGElement;

  protected override updated(changed: PropertyValues<this>): void {
    if (!changed.has('count') || this.count === 0) return;
    animate(this.body, { scale: ['1.1 0.84', '0.97 1.04', '1'] }, { duration: 240 });
  }

  protected override render(): TemplateResult {
    const mannerism = typeof this.pose === 'string' ? this.pose : '';
    return html`
      <svg viewBox=${FIGURE_BOX} preserveAspectRatio="xMidYMax" aria-hidden="true">
        <ellipse rx="32" ry="5" fill="var(--ink)" opacity=".22" />
        <g class="body ${mannerism}">${figure(this.cast, this.pose)}</g>
      </svg>
    `;
  }
}
