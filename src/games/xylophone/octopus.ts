import { css, html, LitElement, svg, type TemplateResult } from 'lit';
import { customElement, property } from 'lit/decorators.js';
import { BAR_PITCHES } from '../../music/songs/songs.ts';
import { animate } from '../../ui/motion.ts';
import { noteLook } from '../../listening/note-looks.ts';
import { artwork, base } from '../../ui/styles.ts';
import { octopus } from './octopus-picture.ts';

export type Mood = 'calm' | 'happy' | 'listening' | 'singing';

/** How long a calm octopus goes on beaming after a note. */
const DELIGHT_MS = 1200;

/** Where a bar lies, from -1 for the lowest to 1 for the highest. */
const sideOf = (bar: number): number => (2 * bar) / (BAR_PITCHES.length - 1) - 1;

function bubble(pitch: number, bar: number): TemplateResult {
  const { colour, ink, picture } = noteLook(pitch);
  const side = sideOf(bar);
  return svg`
    <g transform="translate(${80 + Math.sign(side) * 34 + side * 32} 84)">
      <g class="bubble" color=${ink}>
        <circle r="12" fill=${colour} stroke="var(--white)" stroke-width="2" />
        <svg x="-8" y="-8" width="16" height="16">${picture}</svg>
      </g>
    </g>`;
}

const faces = svg`
  <g class="head" fill="none" stroke="var(--ink)" stroke-width="4" stroke-linecap="round">
    <path class="closed-eyes" d="M58 49q8-11 16 0m12 0q8-11 16 0" />
    <path class="laugh" d="M70 60h20a10 11 0 0 1-20 0" fill="#7a1f3d" stroke="none" />
    <ellipse class="song" cx="80" cy="66" rx="6" ry="8" fill="#7a1f3d" stroke="none" />
    <g class="headphones">
      <path d="M42 42a38 38 0 0 1 76 0" stroke-width="6" />
      <path d="M42 40v12m76-12v12" stroke="var(--violet)" stroke-width="14" />
    </g>
  </g>`;

/** The octopus who enjoys the music. It moves only in answer to a note. */
@customElement('xylophone-octopus')
export class XylophoneOctopus extends LitElement {
  static override styles = [
    base,
    artwork,
    css`
      :host {
        position: relative;
        pointer-events: none;
      }
      .octopus {
        position: absolute;
        width: 100%;
        height: 100%;
        overflow: visible;
      }
      .head {
        transform-origin: 80px 80px;
      }
      .low,
      .high {
        transform-origin: 58px 66px;
      }
      .bubble,
      .closed-eyes,
      .laugh,
      .song,
      .headphones,
      :is(.happy, .singing) :is(.eyes, .smile) {
        opacity: 0;
      }
      :is(.happy, .singing) .closed-eyes,
      .happy .laugh,
      .singing .song,
      .listening .headphones {
        opacity: 1;
      }
      .listening :is(.low, .high) {
        rotate: -18deg;
      }
    `,
  ];

  @property() mood: Mood = 'calm';

  private delight?: ReturnType<typeof setTimeout>;

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    clearTimeout(this.delight);
  }

  /** Swings a mallet, sways towards the bar and lets its bubble go. */
  enjoy(bar: number): void {
    const all = (selector: string): Element[] => [...this.renderRoot.querySelectorAll(selector)];
    const side = sideOf(bar);
    const swing = { rotate: ['0deg', '-42deg', '0deg'], offset: [0, 0.2, 1] };
    animate(all(side < 0 ? '.low' : '.high')[0], swing, { duration: 300 });
    for (const head of all('.head')) {
      const sway = { rotate: ['0deg', `${side * 9}deg`, '0deg'], scale: ['1', '1.05 0.94', '1'] };
      animate(head, sway, { duration: 420, easing: 'ease-out' });
    }
    animate(
      all('.bubble')[bar],
      {
        translate: ['0 0', `0 ${-50 - bar * 6}px`],
        scale: ['0.4', '1', '1.1'],
        opacity: [1, 1, 0],
      },
      { duration: 1000, easing: 'ease-out' },
    );
    clearTimeout(this.delight);
    this.delight = setTimeout(() => {
      this.delight = undefined;
      this.requestUpdate();
    }, DELIGHT_MS);
    this.requestUpdate();
  }

  protected override render(): TemplateResult {
    const mood = this.mood === 'calm' && this.delight ? 'happy' : this.mood;
    return html`
      <svg class="octopus ${mood}" viewBox="0 0 160 116" aria-hidden="true">
        ${octopus} ${faces} ${BAR_PITCHES.map(bubble)}
      </svg>
    `;
  }
}
