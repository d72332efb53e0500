import { css, html, LitElement, svg, type SVGTemplateResult, type TemplateResult } from 'lit';
import { customElement, property } from 'lit/decorators.js';
import type { Instrument } from '../../core/sound.ts';
import type { Song } from '../../ear/songs/songs.ts';
import { cssVars } from '../../ui/css-vars.ts';
import { INSTRUMENT_PICTURES } from '../../ui/instruments.ts';
import { noteLook } from '../../ui/note-looks.ts';
import { songPicture } from '../../ui/songs.ts';
import { base } from '../../ui/styles.ts';
import { cat, catStyles } from './cat.ts';

const MICE: readonly (readonly [x: number, fur: string, Instrument])[] = [
  [4, '#c9c3dd', 'piano'],
  [52, '#e9d3b8', 'harp'],
  [246, '#f4f0fa', 'flute'],
];

/** A mouse of 50 by 70, behind its instrument. */
const mouse = (fur: string, instrument: Instrument): SVGTemplateResult => svg`
  <g class="mouse" stroke-linecap="round" fill="none">
    <path d="M12 62C-4 64 6 46-2 42" stroke="#ff9ec4" stroke-width="2.4" />
    <ellipse cx="25" cy="52" rx="15" ry="18" fill=${fur} />
    <path d="M11 12h.1M39 12h.1" stroke=${fur} stroke-width="20" />
    <path d="M11 12h.1M39 12h.1" stroke="#ffb3c7" stroke-width="12" />
    <ellipse cx="25" cy="26" rx="15" ry="13" fill=${fur} />
    <path d="M16 25q3-4 6 0m6 0q3-4 6 0M22 33q3 2 6 0" stroke="#2b2350" stroke-width="1.8" />
    <path d="M25 29h.1" stroke="#e5608a" stroke-width="4" />
  </g>
  <svg x="12" y="36" width="36" height="36">${INSTRUMENT_PICTURES[instrument]}</svg>`;

/** A place along an arch over the band, from 0 to 1. */
function onArch(along: number): { x: number; y: number } {
  const angle = Math.PI * (0.93 - 0.86 * along);
  return { x: 150 + 146 * Math.cos(angle), y: 92 - 84 * Math.sin(angle) };
}

/** The cat's band, under an arch of lamps. Each note of the song lights one, in its bar's colour. */
@customElement('copy-concert')
export class CopyConcert extends LitElement {
  static override styles = [
    base,
    catStyles,
    css`
      :host > svg {
        width: 100%;
        height: 100%;
        overflow: visible;
      }
      .lamp {
        fill: var(--night-edge);
        stroke: var(--lilac-edge);
        stroke-width: 0.8;
        transform-box: fill-box;
        transform-origin: center;
        transition: scale var(--dance-time) var(--bounce);
      }
      .lamp.on {
        fill: var(--colour);
        stroke: var(--white);
        scale: 1.35;
      }
      .halo {
        fill: var(--colour);
        opacity: 0.3;
      }
      .mouse {
        transform-origin: 25px 68px;
        transition: rotate var(--flip-time) var(--bounce);
      }
      .on-beat .mouse {
        rotate: -7deg;
      }
      .off-beat .mouse {
        rotate: 7deg;
      }
      .picture {
        transform-origin: 220px 74px;
        scale: calc(0.7 + 0.4 * var(--done));
        transition: scale var(--dance-time) var(--bounce);
      }
      .flying {
        color: var(--colour);
        opacity: 0;
        animation: fly calc(var(--dance-time) * 1.6) ease-out;
      }
      @keyframes fly {
        from {
          translate: calc(150px - var(--x)) calc(190px - var(--y));
          opacity: 1;
        }
        70% {
          opacity: 1;
        }
      }
    `,
  ];

  @property({ attribute: false }) song!: Song;
  /** How many of its notes the child has played. */
  @property({ type: Number }) played = 0;

  private renderLamp(pitch: number, note: number): SVGTemplateResult {
    const { length } = this.song.notes;
    const { x, y } = onArch(note / (length - 1));
    const radius = Math.min(4.5, 110 / length);
    const { colour, picture } = noteLook(pitch);
    const isOn = note < this.played;
    const vars = cssVars({ '--colour': colour, '--x': `${x}px`, '--y': `${y}px` });
    const lit = svg`
      <circle class="halo" cx=${x} cy=${y} r=${radius * 2.4} />
      <g class="flying"><svg x=${x - 13} y=${y - 13} width="26" height="26">${picture}</svg></g>`;
    return svg`
      <g ${vars}>
        ${isOn ? lit : ''}
        <circle class="lamp ${isOn ? 'on' : ''}" cx=${x} cy=${y} r=${radius} />
      </g>`;
  }

  protected override render(): TemplateResult {
    const { song, played } = this;
    const done = played / song.notes.length;
    const beat = played === 0 || done === 1 ? null : played;
    const sway = beat === null ? '' : beat % 2 === 0 ? 'on-beat' : 'off-beat';
    return html`
      <svg viewBox="0 0 300 150" preserveAspectRatio="xMidYMax" aria-hidden="true">
        <g class="picture" ${cssVars({ '--done': done })}>
          <circle cx="220" cy="74" r="33" fill="var(--gold-wash)" opacity="0.25" />
          <circle cx="220" cy="74" r="27" fill="var(--gold-wash)" />
          <svg x="201" y="55" width="38" height="38">${songPicture(song.id)}</svg>
        </g>
        <g class=${sway}>
          ${MICE.map(
            ([x, fur, instrument]) =>
              svg`<g transform="translate(${x} 79)">${mouse(fur, instrument)}</g>`,
          )}
        </g>
        <g transform="translate(96 33) scale(.9)">
          ${cat(done === 1 ? 'pleased' : played > 0 ? 'playing' : 'waiting', beat)}
        </g>
        ${song.notes.map(({ pitch }, note) => this.renderLamp(pitch, note))}
      </svg>
    `;
  }
}
