import { msg, str } from '@lit/localize';
import score from 'icon:fluent-emoji-flat/musical-score';
import balloon from 'icon:fluent-emoji-flat/balloon';
import star from 'icon:fluent-emoji-flat/star';
import turnIcon from 'icon:material-symbols/swap-horiz-rounded';
import { css, html, LitElement, type TemplateResult } from 'lit';
import { customElement, property } from 'lit/decorators.js';
import {
  CLASSIC_IDS,
  melodyOf,
  NURSERY_IDS,
  songOf,
  type SongId,
} from '../../music/songs/songs.ts';
import { followArrow } from '../../ui/arrows.ts';
import { cssVars } from '../../ui/css-vars.ts';
import { emit } from '../../ui/events.ts';
import { squash } from '../../ui/motion.ts';
import { songOrigin, songPicture, songTitle } from '../../listening/songs.ts';
import { base, toys } from '../../ui/styles.ts';
import { nextSong, onSong, shareKnown, type History } from './rules/progress.ts';

/** Enough of a song to know it by, and too little to get in the way of the next tap. */
const OPENING_SECONDS = 1.9;

/**
 * The songs of the chosen one's book, as pictures: a shadow until it opens, with a dial once it is begun and a star once it is learnt.
 *
 * @fires choose - The options of a song that was tapped.
 * @fires sound - Each of its opening notes.
 */
@customElement('song-book')
export class SongBook extends LitElement {
  static override styles = [
    base,
    toys,
    css`
      :host {
        display: block;
        container-type: size;
      }
      .book {
        /* Always even, so that no picture lies in the fold. */
        --columns: 4;
        display: grid;
        grid-template: minmax(0, 1fr) auto / minmax(0, 1fr) auto;
        height: 100%;
        padding: min(2cqw, 2cqh) min(2cqw, 2cqh) 0;
        border: var(--edge) solid var(--peach-edge);
        border-radius: var(--radius);
        background:
          linear-gradient(90deg, transparent 46%, var(--honey-wash) 50%, transparent 54%),
          var(--white);
        box-shadow: 0 var(--edge) 0 var(--wood-edge);
      }
      .turn {
        --face: var(--lilac-wash);
        --side: var(--lilac);
        align-self: center;
        gap: 0;
        margin: 2px 0 calc(var(--edge) * 2);
        padding: 0 0.4em;
      }
      .songs {
        display: grid;
        grid-column: span 2;
        grid-auto-rows: minmax(0, 1fr);
        grid-template-columns: repeat(var(--columns), minmax(0, 1fr));
        gap: calc(var(--edge) + 0.6cqmin) 1cqmin;
        padding-bottom: var(--edge);
      }
      .songs .toy {
        position: relative;
        min-width: 0;
        min-height: 0;
        border-radius: calc(var(--radius) * 0.7);
      }
      .songs .toy[aria-pressed='false'] {
        --face: var(--honey-wash);
        --side: var(--honey);
      }
      .picture {
        position: absolute;
        inset: 9%;
      }
      .picture svg {
        width: 100%;
        height: 100%;
      }
      .songs .toy:disabled {
        --face: transparent;
        --side: transparent;
        opacity: 1;
      }
      :disabled .picture {
        filter: brightness(0);
        opacity: 0.13;
      }
      .star,
      .begun {
        position: absolute;
        top: -4%;
        right: -2%;
        width: clamp(18px, 6cqmin, 40px);
        filter: drop-shadow(0 0 1px var(--ink));
      }
      .begun {
        aspect-ratio: 1;
        border-radius: 50%;
        background: conic-gradient(var(--gold-edge) calc(var(--known) * 1turn), var(--white) 0);
        scale: 0.8;
      }
      p {
        display: flex;
        flex-wrap: wrap;
        place-content: center;
        column-gap: 0.6em;
        min-height: 2.6em;
        line-height: 1.15;
        text-align: center;
      }
      b {
        font-weight: 600;
      }
      p span {
        color: var(--ink-soft);
      }
      @container (min-aspect-ratio: 1) {
        .book {
          --columns: 6;
        }
        p {
          min-height: 1.7em;
        }
      }
      @container (min-aspect-ratio: 1.5) {
        .book:not(.classics) {
          --columns: 8;
        }
      }
    `,
  ];

  @property({ attribute: false }) open: readonly SongId[] = [];
  @property() chosen!: SongId;
  @property({ attribute: false }) plays: History = [];

  private choose(id: SongId, button: EventTarget | null): void {
    squash((button as Element).firstElementChild);
    emit(this, 'choose', onSong(id, this.plays));
    const melody = melodyOf(songOf(id).notes, 'xylophone');
    for (const { at, sound } of melody) {
      const delay = at - (melody[0]?.at ?? 0);
      if (sound && delay < OPENING_SECONDS) emit(this, 'sound', { ...sound, delay });
    }
  }

  private renderSong(id: SongId, isOpen: boolean): TemplateResult {
    const known = shareKnown(id, this.plays);
    const isLearnt = known === 1;
    const isChosen = id === this.chosen;
    return html`
      <button
        class="toy"
        aria-label=${isLearnt ? msg(str`${songTitle(id)}, learnt`) : songTitle(id)}
        aria-pressed=${isChosen}
        ?disabled=${!isChosen && known === 0 && !isOpen}
        @click=${({ currentTarget }: Event) => this.choose(id, currentTarget)}
      >
        <span class="picture">${songPicture(id)}</span>
        ${isLearnt ? html`<span class="star">${star}</span>` : ''}
        ${known > 0 && !isLearnt ? html`<span class="begun" ${cssVars({ '--known': known })}></span>` : ''}
      </button>
    `;
  }

  /** The way to the other book appears with its first song. */
  private renderTurn(isClassic: boolean): TemplateResult | undefined {
    const others = this.open.filter((id) => CLASSIC_IDS.includes(id) !== isClassic);
    if (others.length === 0) return undefined;
    const label = isClassic ? msg('Nursery songs') : msg('Classics');
    return html`<button
      class="toy turn"
      aria-label=${label}
      title=${label}
      @click=${({ currentTarget }: Event) => this.choose(nextSong(this.plays, others), currentTarget)}
    >
      ${isClassic ? balloon : score} ${turnIcon}
    </button>`;
  }

  protected override render(): TemplateResult {
    const isClassic = CLASSIC_IDS.includes(this.chosen);
    const songs = isClassic ? CLASSIC_IDS : NURSERY_IDS;
    return html`
      <div class="book ${isClassic ? 'classics' : ''}">
        <div class="songs" role="group" aria-label=${msg('Songs')} @keydown=${followArrow}>
          ${songs.map((id) => this.renderSong(id, this.open.includes(id)))}
        </div>
        <p><b>${songTitle(this.chosen)}</b> <span>${songOrigin(this.chosen)}</span></p>
        ${this.renderTurn(isClassic)}
      </div>
    `;
  }
}
