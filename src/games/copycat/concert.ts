import { css, html, LitElement, svg, type SVGTemplateResult, type TemplateResult } from 'lit';
import { customElement, property } from 'lit/decorators.js';
import type { Animal } from '../../core/records.ts';
import type { Instrument } from '../../core/sound.ts';
import { BAR_PITCHES, type Song } from '../../music/songs/songs.ts';
import { animalPicture } from '../../ui/animals.ts';
import { cssVars } from '../../ui/css-vars.ts';
import { INSTRUMENT_PICTURES } from '../../listening/instruments.ts';
import { noteLook } from '../../listening/note-looks.ts';
import { songPicture } from '../../listening/songs.ts';
import { artwork, base } from '../../ui/styles.ts';
import { cat, catStyles } from './cat.ts';
import { lamps, lampStyles } from './lamps.ts';

const MICE: readonly (readonly [x: number, fur: string, Instrument])[] = [
  [6, '#c9c3dd', 'piano'],
  [56, '#e9d3b8', 'harp'],
  [251, '#f4f0fa', 'flute'],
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

const mallet = svg`
  <path d="m128 76-11-17" stroke="var(--wood)" stroke-width="2.6" />
  <path d="M116 57h.1" stroke="var(--white)" stroke-width="9" />`;

/** The soloist's xylophone, which the child's animal stands behind. */
const xylophone = svg`
  <g stroke-linecap="round">
    <path d="m124 94-4 17m56-17 4 17" stroke="var(--wood-edge)" stroke-width="4" />
    <rect x="114" y="77" width="72" height="17" rx="4" fill="var(--wood)" />
    ${BAR_PITCHES.map(
      (pitch, bar) => svg`<path d="M${120.6 + bar * 8.4} ${74 + bar * 0.6}v${23 - bar * 1.2}"
        stroke=${noteLook(pitch).colour} stroke-width="7" />`,
    )}
    <g class="mallet first">${mallet}</g>
    <g transform="matrix(-1 0 0 1 300 0)"><g class="mallet second">${mallet}</g></g>
  </g>`;

/** The child's own animal in the spotlight, with the cat to conduct and three mice for a band. */
@customElement('copy-concert')
export class CopyConcert extends LitElement {
  static override styles = [
    base,
    artwork,
    catStyles,
    lampStyles,
    css`
      :host {
        display: block;
        container-type: size;
      }
      .stage {
        position: relative;
        height: 100%;
      }
      .band {
        --width: min(100cqw, 205cqh);
        position: absolute;
        bottom: 0;
        left: calc(50% - var(--width) / 2);
        width: var(--width);
        aspect-ratio: 300 / 115;
      }
      .band > * {
        position: absolute;
      }
      .band > svg {
        width: 100%;
        height: 100%;
        overflow: visible;
      }
      .spotlight {
        inset: auto 30% 3%;
        height: 100cqh;
        background: linear-gradient(transparent, var(--gold-wash));
        clip-path: polygon(42% 0, 58% 0, 100% 100%, 0 100%);
        opacity: calc(0.3 + 0.3 * var(--done));
      }
      img {
        top: 7%;
        left: 38%;
        width: 24%;
        transform-origin: 50% 90%;
      }
      .mouse {
        transform-origin: 25px 68px;
      }
      .mallet {
        transform-origin: 128px 76px;
      }
      img,
      .mouse,
      .mallet {
        transition: rotate var(--flip-time) var(--bounce);
      }
      .stage.on-beat :is(img, .mouse) {
        rotate: -7deg;
      }
      .stage.off-beat :is(img, .mouse) {
        rotate: 7deg;
      }
      .stage.on-beat .mallet.first,
      .stage.off-beat .mallet.second {
        rotate: -50deg;
      }
      .bowing :is(img, .mouse) {
        animation: hop var(--dance-time) 4 ease-in-out;
      }
      @keyframes hop {
        50% {
          translate: 0 -9px;
        }
      }
      .moon {
        transform-origin: 58px 14px;
        scale: calc(0.75 + 0.3 * var(--done));
        transition: scale var(--dance-time) var(--bounce);
      }
    `,
  ];

  @property({ attribute: false }) song!: Song;
  @property() animal: Animal = 'fox';
  /** How many of the song's notes the child has played. */
  @property({ type: Number }) played = 0;
  @property({ type: Boolean }) isOver = false;

  protected override render(): TemplateResult {
    const { song, played, isOver } = this;
    const beat = played === 0 || isOver ? null : played;
    const sway = beat === null ? '' : beat % 2 === 0 ? 'on-beat' : 'off-beat';
    return html`
      <div
        class="stage ${isOver ? 'bowing' : sway}"
        aria-hidden="true"
        ${cssVars({ '--done': played / song.notes.length })}
      >
        <div class="band">
          <div class="spotlight"></div>
          ${animalPicture(this.animal)}
          <svg viewBox="0 0 300 115">
            <g class="moon">
              <circle cx="58" cy="14" r="27" fill="var(--gold-wash)" opacity="0.2" />
              <circle cx="58" cy="14" r="22" fill="var(--cream)" />
              <svg x="42" y="-2" width="32" height="32">${songPicture(song.id)}</svg>
            </g>
            ${MICE.map(
              ([x, fur, instrument]) =>
                svg`<g transform="translate(${x} 42)">${mouse(fur, instrument)}</g>`,
            )}
            <g transform="translate(188 40) scale(.55)">
              ${cat(isOver ? 'pleased' : played > 0 ? 'playing' : 'waiting', beat)}
            </g>
            ${xylophone}
          </svg>
        </div>
        ${lamps(song.notes, played)}
      </div>
    `;
  }
}
