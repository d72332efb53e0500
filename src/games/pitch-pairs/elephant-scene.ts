import { msg } from '@lit/localize';
import bird from 'icon:fluent-emoji-flat/bird';
import quaver from 'icon:material-symbols/music-note-rounded';
import { css, html, LitElement, nothing, svg, type TemplateResult } from 'lit';
import { customElement, property } from 'lit/decorators.js';
import { cssVars } from '../../ui/css-vars.ts';
import { artwork, base } from '../../ui/styles.ts';
import type { Face } from '../pairs/card.ts';
import { elephant, elephantStyles, type Mood } from './elephant.ts';

const COLOURS = ['c', 'e', 'g-sharp', 'd', 'f-sharp', 'b', 'a'];
/** Where the strings meet, behind the elephant. */
const KNOT = { x: 120, y: 128 };
const STRING_LENGTH = 88;
const DEGREES_APART = 17;
/** How far all the balloons together lift the elephant. */
const LIFT = 16;

/** The elephant gains a balloon for each sound that is found, and rises with it. Misses leave no mark. */
@customElement('elephant-scene')
export class ElephantScene extends LitElement {
  static override styles = [
    base,
    artwork,
    elephantStyles,
    css`
      :host {
        position: relative;
        display: block;
        width: 8em;
        height: min(7em, 20vh);
      }
      .scene {
        position: absolute;
        width: 100%;
        height: 100%;
        overflow: visible;
      }
      .rising {
        translate: 0 calc(var(--lift) * -1px);
        transition: translate var(--dance-time) var(--bounce);
      }
      .balloon {
        animation: inflate var(--dance-time) var(--bounce);
        transform-origin: 0 14px;
      }
      .bird {
        transition: translate var(--flip-time);
      }
      .singing {
        translate: 0 -12px;
      }
      @keyframes inflate {
        from {
          scale: 0.1;
        }
      }
    `,
  ];

  @property() mood: Mood = 'calm';
  @property({ type: Number }) found = 0;
  @property({ type: Number }) needed = 0;
  /** The look of the sound to find, where that may be seen. */
  @property({ attribute: false }) face?: Face;
  @property() bird?: 'quiet' | 'singing';

  private renderBalloon(index: number): TemplateResult {
    const angle = (index - (this.needed - 1) / 2) * DEGREES_APART;
    const colour = `var(--note-${COLOURS[index % COLOURS.length] ?? ''})`;
    const full = svg`
      <path d="M0 14V${STRING_LENGTH}" stroke="var(--ink-soft)" stroke-width=".7" />
      <g class="balloon">
        <path d="M-3 17 0 12l3 5z" fill=${colour} /><ellipse rx="12.5" ry="14.5" fill=${colour} />
        <path d="M-7-4q1-5 5-6" fill="none" stroke="#fff" stroke-width="2.4" stroke-linecap="round" opacity=".7" />
      </g>`;
    const empty = svg`<ellipse rx="10" ry="12" fill="var(--white)" fill-opacity=".7"
      stroke="var(--teal-edge)" stroke-width="1.2" stroke-dasharray="3 3" />`;
    return svg`<g transform="translate(${KNOT.x} ${KNOT.y}) rotate(${angle}) translate(0 ${-STRING_LENGTH})">
      ${index < this.found ? full : empty}
    </g>`;
  }

  /** The elephant's own card, which the child looks for among the three. */
  private renderCard(): TemplateResult {
    const { face, mood } = this;
    const ink = face?.ink ?? (mood === 'playing' ? 'var(--ink)' : 'var(--white-edge)');
    return svg`
      <g transform="translate(198 166) rotate(8) scale(${mood === 'playing' ? 1.15 : 1})" color=${ink}>
        <rect x="-19" y="-23" width="38" height="46" rx="8" fill=${face?.colour ?? 'var(--white)'}
          stroke=${mood === 'playing' ? 'var(--gold)' : 'var(--white)'} stroke-width="3" />
        <svg x="-14" y="-14" width="28" height="28">${face?.picture ?? quaver}</svg>
      </g>`;
  }

  private renderBird(): TemplateResult {
    const isSinging = this.bird === 'singing';
    return svg`
      <g class="bird ${isSinging ? 'singing' : ''}" color="var(--violet)">
        <g transform="matrix(-1 0 0 1 62 150)"><svg width="38" height="38">${bird}</svg></g>
        ${isSinging ? svg`<svg x="52" y="140" width="18" height="18">${quaver}</svg>` : nothing}
      </g>`;
  }

  protected override render(): TemplateResult {
    const { found, needed } = this;
    return html`
      <svg
        class="scene"
        viewBox="14 6 212 190"
        role="progressbar"
        aria-label=${msg('Sounds found')}
        aria-valuemax=${needed}
        aria-valuenow=${found}
      >
        <ellipse cx="120" cy="189" rx="42" ry="6" fill="var(--teal-edge)" opacity=".25" />
        <g class="rising" ${cssVars({ '--lift': (LIFT * found) / needed })}>
          ${Array.from({ length: needed }, (_, index) => this.renderBalloon(index))}
          <g transform="translate(60 78)">${elephant(this.mood)}</g>
          ${this.renderCard()}
        </g>
        ${this.bird ? this.renderBird() : nothing}
      </svg>
    `;
  }
}
