import quaver from 'icon:material-symbols/music-note-rounded';
import paw from 'icon:material-symbols/pets';
import { html, LitElement, nothing, svg, type TemplateResult } from 'lit';
import { customElement, property } from 'lit/decorators.js';
import type { MapPlace } from '../../listening/map/ladder-look.ts';
import { songTitle } from '../../listening/songs.ts';
import { cssVars, palette } from '../../ui/css-vars.ts';
import { artwork, base } from '../../ui/styles.ts';
import { CARD, hiddenMusic, shownMusic } from './evidence.ts';
import { owlMoods, type Mood } from './owl-moods.ts';
import { owl } from './owl.ts';
import { icon } from './pictures.ts';
import type { Score } from './rules/score.ts';
import { sceneStyles } from './scene-styles.ts';

/** All that the scene is told. While the music is hidden, nothing here depends on the answer. */
export interface CaseView {
  readonly place: MapPlace & { readonly sky: string };
  readonly question: string;
  readonly mood: Mood;
  readonly isSounding: boolean;
  readonly music:
    | { readonly scores: readonly Score[]; readonly heard: number }
    | { readonly playings: number; readonly sounding: number | undefined };
  /** It hides at the end of the tracks, and comes out when all are found. */
  readonly suspect: TemplateResult | undefined;
  readonly tracks: { readonly count: number; readonly found: number };
}

/** Further than any screen shows. */
const FAR = 9000;
const TRACKS = { from: 50, width: 196 };

const night = svg`
  <path d="M-420-150h0M-300-60h0M-190-200h0M-90-90h0M-30-10h0M10-230h0M96-120h0M180-260h0M215-20h0M300-140h0M380-60h0M470-210h0M560-30h0M680-120h0M800-50h0" stroke="#fff" stroke-width="4" />
  <path d="M272 14a19 19 0 1 0 20 25 16 16 0 0 1-20-25" fill="var(--gold-wash)" />
  <path class="hills" d="M-900 110${'q75-70 150-20t150 20'.repeat(8)}v40H-900z" />
  <path class="ground" d="M-${FAR} 108H${FAR}V${FAR}H-${FAR}z" />`;

const gramophone = svg`
  <path d="M126 104q-12-12-3-28" fill="none" stroke="var(--gold-edge)" stroke-width="6" />
  <g class="horn">
    <path d="M121 79q3-16 2-34l32 26q-20 0-34 8" fill="var(--gold)" stroke="var(--gold)" stroke-width="3" />
    <ellipse cx="140" cy="57" rx="21" ry="7" transform="rotate(39 140 57)" fill="var(--gold-edge)" />
  </g>
  <path d="M119 103h28" stroke="var(--ink)" stroke-width="4" />
  <rect x="113" y="105" width="40" height="18" rx="4" fill="var(--wood-edge)" />
  <path d="M122 114h22" stroke="var(--wood)" stroke-width="5" />`;

/** The owl at its gramophone, the music on a card, and tracks that lead to a bush. */
@customElement('owl-scene')
export class OwlScene extends LitElement {
  static override styles = [base, artwork, owlMoods, sceneStyles];

  @property({ attribute: false }) view!: CaseView;

  private renderTracks(): TemplateResult {
    const { suspect, tracks } = this.view;
    const prints = Array.from({ length: tracks.found }, (_, index) => {
      const x = TRACKS.from + (TRACKS.width * (index + 0.5)) / tracks.count;
      return svg`<g transform="translate(${x} ${index % 2 ? 133 : 141}) rotate(90)">
        <g class="print">${icon(paw, 0, 0, 13)}</g>
      </g>`;
    });
    return svg`${prints}
      <g class="suspect ${tracks.found === tracks.count ? 'caught' : ''}" ${cssVars({ '--found': tracks.found / tracks.count })}>
        ${icon(suspect, 266, 110, 48)}
      </g>
      <path d="M246 126h0m20-10h0m20 10h0m-34 0h28" stroke="var(--green)" stroke-width="32" />
      <path d="M250 122h0m16-10h0m4 18h0m16-8h0" stroke="var(--note-b)" stroke-width="5" />`;
  }

  protected override render(): TemplateResult {
    const { place, question, mood, isSounding, music } = this.view;
    const song = 'scores' in music ? music.scores[0]?.excerpt.song : undefined;
    const [plant, other] = place.plants;
    const note = (order: number): TemplateResult =>
      svg`<g class="note" ${cssVars({ '--order': order })}>${icon(quaver, 150, 48, 22)}</g>`;
    return html`
      <div
        class="case"
        ${cssVars({ ...palette(place.colour), '--above': `var(--${place.sky}-edge)`, '--low': `var(--${place.sky})` })}
      >
        <div class="sky"></div>
        <div class="cell">
          <svg
            class="land ${isSounding ? 'sounding' : ''}"
            viewBox="0 0 300 150"
            preserveAspectRatio="xMidYMax"
            aria-hidden="true"
          >
            ${night} ${icon(place.landmark, 204, 80, 68)} ${icon(plant, -40, 92, 56)}
            ${icon(other, 344, 96, 48)} ${icon(other, -130, 100, 40)} ${icon(plant, 450, 92, 56)}
            ${this.renderTracks()} ${gramophone} ${isSounding ? [0, 1, 2].map(note) : nothing}
            <g transform="translate(2 14)"><g class=${mood}>${owl}</g></g>
          </svg>
        </div>
        <div class="card">
          <p aria-live="polite">${question}</p>
          <div class="cell">
            <svg viewBox="0 0 ${CARD.width} ${CARD.height}" aria-hidden="true">
              ${'scores' in music ? shownMusic(music.scores, music.heard) : hiddenMusic(music.playings, music.sounding)}
            </svg>
          </div>
          <small>${song && songTitle(song)}</small>
        </div>
      </div>
    `;
  }
}
