import sparkles from 'icon:fluent-emoji-flat/glowing-star';
import sleep from 'icon:fluent-emoji-flat/zzz';
import starIcon from 'icon:material-symbols/star-rounded';
import noteIcon from 'icon:material-symbols/music-note-rounded';
import { msg } from '@lit/localize';
import { html, LitElement, nothing, type TemplateResult } from 'lit';
import { customElement, property, state } from 'lit/decorators.js';
import { guard } from 'lit/directives/guard.js';
import { OCTAVE } from '../music/pitch.ts';
import type { Player } from '../music/players.ts';
import type { Band } from './members.ts';
import { BAR_PITCHES } from '../music/songs/songs.ts';
import { animalName } from '../ui/animals.ts';
import { cssVars } from '../ui/css-vars.ts';
import { animate, squash } from '../ui/motion.ts';
import { onPress } from '../ui/press.ts';
import { onResize } from '../ui/resize.ts';
import { artwork, base } from '../ui/styles.ts';
import type { PlayerBeat } from '../music/arrangement.ts';
import { nextPlayer, playerPicture, playerStyles } from '../listening/players/pictures.ts';
import { layOut, type Spot } from './layout.ts';
import { Mover } from './motions.ts';
import { stageStyles } from './stage-styles.ts';

/** The colour token of each semitone from C. A flat or sharp borrows its neighbour's. */
const NOTE_COLOURS = 'ccddeffggaab';
const NOTE_FLIGHT_MS = 900;

const colourOf = (pitch: number): string => `var(--note-${NOTE_COLOURS.charAt(pitch % OCTAVE)})`;

/** A star hangs for each note of the scale, the higher notes higher. */
const star = (pitch: number, bar: number): TemplateResult =>
  html`<i id="star-${pitch}" ${cssVars({ '--bar': bar, '--colour': colourOf(pitch) })}
    >${starIcon}</i
  >`;

/** The players on their steps, and the shadow of the next. */
@customElement('band-stage')
export class BandStage extends LitElement {
  static override styles = [base, artwork, playerStyles, stageStyles];

  @property({ attribute: false }) players: readonly Player[] = [];
  @property({ attribute: false }) next: Band['next'];
  /** Missing while no song is under way. */
  @property({ attribute: false }) playing?: readonly Player[];
  /** Those who are on the stage for the first time. The last makes an entrance. */
  @property({ attribute: false }) newcomers: readonly Player[] = [];
  @property({ attribute: false }) onTap?: (player: Player) => void;

  @state() private room?: { width: number; height: number };

  private readonly movers = new WeakMap<SVGElement, Mover>();
  private readonly lastNoteAt = new Map<Player, number>();

  constructor() {
    super();
    onResize(this, () => (this.room = { width: this.clientWidth, height: this.clientHeight }));
  }

  /** Shows a note as it is heard. */
  show({ part, at, sound }: PlayerBeat): void {
    const [picture, note] = this.renderRoot.querySelectorAll<SVGElement>(`#${part} svg`);
    // The notes of a chord are one stroke.
    if (!picture || !note || this.lastNoteAt.get(part) === at) return;
    this.lastNoteAt.set(part, at);
    const mover = this.movers.get(picture) ?? new Mover(picture);
    this.movers.set(picture, mover);
    mover.play(sound);
    if (!('pitch' in sound)) return;
    // The first player has the melody, and the stars follow it.
    if (part === this.players[0]) {
      const twinkle = { scale: ['1.7', '1'], rotate: ['25deg', '0deg'] };
      animate(this.renderRoot.querySelector(`#star-${sound.pitch} svg`), twinkle, {
        duration: 500,
      });
    }
    if (note.getAnimations().length > 0) return;
    note.style.color = colourOf(sound.pitch);
    animate(
      note,
      {
        opacity: [1, 1, 0],
        translate: ['0', '30% -170%'],
        rotate: ['-15deg', '15deg'],
        scale: ['0.6', '1.1', '1'],
      },
      { duration: Math.min(NOTE_FLIGHT_MS, 400 + 600 * (sound.seconds ?? 0)), easing: 'ease-out' },
    );
  }

  /** A jump runs through the band, as at the end of a song. */
  cheer(): void {
    this.renderRoot.querySelectorAll('button').forEach((button, index) => {
      const translate = ['0', '0 -16%', '0', '0 -8%', '0'];
      animate(button, { translate }, { duration: 800, delay: index * 35, easing: 'ease-in-out' });
    });
  }

  private renderPlayer(player: Player, spot: Spot | undefined): TemplateResult {
    const { playing, newcomers } = this;
    const isPlaying = playing?.includes(player) ?? false;
    const press = (button: HTMLElement): void => {
      this.onTap?.(player);
      squash(button);
    };
    return html`<li
      id=${player}
      class="spot ${player === newcomers.at(-1) ? 'arriving' : ''}"
      ${cssVars({ '--across': spot?.across, '--row': spot?.row })}
    >
      <button
        class=${playing && !isPlaying ? 'resting' : ''}
        aria-label=${animalName(player)}
        aria-pressed=${isPlaying}
        ${onPress(press)}
      >
        ${guard([player], () => playerPicture(player))}
        <span class="note">${noteIcon}</span>
        <span class="sleep">${sleep}</span>
        ${newcomers.includes(player) ? html`<span class="new">${sparkles}</span>` : nothing}
      </button>
    </li>`;
  }

  protected override render(): TemplateResult | typeof nothing {
    if (!this.room) return nothing;
    const { players, next } = this;
    const { width, height } = this.room;
    const { size, headroom, rows, spots } = layOut(players.length + (next ? 1 : 0), width, height);
    const last = spots.at(-1);
    const steps = rows.map(
      (across, row) => html`<i class="step" ${cssVars({ '--wide': across, '--row': row })}></i>`,
    );
    const entrance = Math.max(1, Math.min(0.7 * width, 0.66 * height) / size);
    return html`<div class="rows" ${cssVars({ '--size': `${size}px`, '--entrance': entrance })}>
      <div
        class="stars"
        ${cssVars({ '--headroom': `${headroom}px` })}
        ?hidden=${headroom < height / 10}
      >
        ${BAR_PITCHES.map(star)}
      </div>
      ${steps.slice(1).reverse()}
      ${
        next &&
        html`<div class="spot" ${cssVars({ '--across': last?.across, '--row': last?.row })}>
          ${nextPlayer(next)}
        </div>`
      }
      <ul aria-label=${msg('Band')}>
        ${players.map((player, index) => this.renderPlayer(player, spots[index]))}
      </ul>
    </div>`;
  }
}
