import star from 'icon:fluent-emoji-flat/glowing-star';
import { html, LitElement, nothing, svg, type PropertyValues, type TemplateResult } from 'lit';
import { customElement, property, queryAll } from 'lit/decorators.js';
import { guard } from 'lit/directives/guard.js';
import type { MapPlace } from '../../listening/map/ladder-look.ts';
import { playerPicture, playerStyles } from '../../listening/players/pictures.ts';
import { PLAYERS } from '../../music/players.ts';
import { cssVars, palette } from '../../ui/css-vars.ts';
import { animate } from '../../ui/motion.ts';
import { artwork } from '../../ui/styles.ts';
import { clearingStyles } from './clearing-styles.ts';
import { gorillaMoods } from './gorilla-moods.ts';
import { gorilla } from './gorilla.ts';
import { placed } from './pictures.ts';
import type { ClearingView } from './showing.ts';

// prettier-ignore
const FRIENDS = ([
  ['monkey', -92, -34], ['frog', 92, -34], ['tiger', -126, -26],
  ['panda', 126, -26], ['lion', -112, -62], ['koala', 112, -62],
] as const).map(([animal, x, y]) =>
  svg`<image href="animals/${animal}.svg" x=${x - 21} y=${y - 42} width="42" height="42" />`);

/** Over the band, they come out as the friends would. */
const STARS = [-25, 25, -75, 75, -125, 125].map((x) => placed(star, x, Math.abs(x) / 10 - 226, 34));

const land = svg`
  <circle cx="-96" cy="-188" r="20" fill="var(--gold-wash)" stroke="#fff" stroke-opacity=".4" stroke-width="12" />
  <path d="M60-200h44m-26-10h14M-300-150h70m-46-13h26M330-170h60m-36-12h18" stroke="#fff" stroke-opacity=".75" stroke-width="18" stroke-linecap="round" />
  <path class="far" d="M-1200 0v-60${'q50-70 110-20 40-50 90-10 50-30 100 30'.repeat(9)}V0z" />`;

const ground = svg`<path class="ground" d="M-3000-24H3000V3000H-3000z" />`;

const bush = 'a22 22 0 0 1 14-34 24 24 0 0 1 40-8 20 20 0 0 1 28 20 14 14 0 0 1 0 22z';

const HOP = { translate: ['0 0', '0 -7px', '0 0'] };

/** The front row first. Those who join first stand in front. */
function rowsOf(count: number): (typeof PLAYERS)[number][][] {
  const rows = Math.ceil(Math.sqrt(count / 3));
  const each = Math.ceil(count / rows);
  return Array.from({ length: rows }, (_, row) =>
    PLAYERS.slice(row * each, Math.min(count, (row + 1) * each)),
  );
}

/** The gorilla and its friends, or the band. They move to the child's drum, and never to the music. */
@customElement('drum-clearing')
export class DrumClearing extends LitElement {
  static override styles = [artwork, gorillaMoods, playerStyles, clearingStyles];

  @property({ attribute: false }) view!: ClearingView;
  @property({ attribute: false }) place!: MapPlace;

  @queryAll('.arm') private arms!: NodeListOf<Element>;
  @queryAll('.row, .hopper') private hoppers!: NodeListOf<Element>;

  protected override updated(changed: PropertyValues<this>): void {
    const { strokes, taps } = this.view;
    const before = changed.get('view') ?? this.view;
    // A stroke starts on the skin, because its sound is already heard.
    if (strokes > before.strokes)
      animate(this.arms[strokes % 2], { rotate: ['-34deg', '-34deg', '0deg'] }, { duration: 260 });
    if (taps <= before.taps) return;
    this.hoppers.forEach((hopper, index) => {
      if ((index + taps) % 2 === 0) animate(hopper, HOP, { duration: 280, easing: 'ease-out' });
    });
  }

  private renderFriends(pictures: readonly TemplateResult[]): TemplateResult[] {
    const friend = (picture: TemplateResult, index: number): TemplateResult =>
      svg`<g class="friend ${index < this.view.friends ? '' : 'away'}"><g class="hopper">${picture}</g></g>`;
    return pictures.map(friend).reverse();
  }

  private renderBand(): TemplateResult[] {
    const rows = rowsOf(this.view.players);
    const apart = 96 / ((rows[0]?.length ?? 0) + 0.5);
    const measures = { '--apart': `${apart}%`, '--size': `${Math.min(30, 1.35 * apart)}%` };
    const rise = `${Math.min(30, 1.25 * apart)}%`;
    const renderRow = (players: (typeof rows)[number], row: number): TemplateResult => html`
      <div class="riser" ${cssVars({ '--row': row, '--rise': rise })}></div>
      <div class="row" ${cssVars({ '--row': row, '--rise': rise, ...measures })}>
        ${players.map((player, index) => {
          const seat = index - (players.length - 1) / 2 + (row % 2 === 0 ? -0.2 : 0.2);
          const order = PLAYERS.indexOf(player);
          return html`<span ${cssVars({ '--seat': seat, '--order': order })}
            >${playerPicture(player)}</span
          >`;
        })}
      </div>
    `;
    return rows.map(renderRow).reverse();
  }

  private renderScene(): TemplateResult {
    const { plants, landmark } = this.place;
    const { mood, isScreened } = this.view;
    return svg`
      ${land} ${placed(plants[0], -108, -92, 130)} ${placed(landmark, 108, -76, 104)}
      ${placed(plants[0], 250, -70, 100)} ${placed(plants[0], -270, -66, 90)}
      ${this.renderFriends(FRIENDS)} ${ground}
      <path class="bushes" d="M-152-4${bush}M66-4${bush}" />
      ${placed(plants[1], -118, -4, 34)} ${placed(plants[1], 124, -2, 28)}
      <g class=${mood} transform="translate(0 6) scale(1.45)">${gorilla}</g>
      <g transform="translate(0 14)"><g class="screen-bush ${isScreened ? 'up' : ''}">
        <path transform="scale(1.85 2)" d="M-41 0${bush}" />
      </g></g>`;
  }

  protected override render(): TemplateResult {
    const { colour, sky = 'sky' } = this.place;
    const { players, mood } = this.view;
    const scene = (parts: TemplateResult): TemplateResult =>
      html`<svg viewBox="-150 -230 300 250" aria-hidden="true">${parts}</svg>`;
    const leader = svg`<g class=${mood} transform="translate(-112 26) scale(.62)">${gorilla}</g>`;
    return html`
      <div class="sky ${players ? 'night' : ''}" ${cssVars({ '--above': `var(--${sky})` })}></div>
      <div class="room" dir="ltr">
        <div
          class="stage ${mood === 'cheering' ? 'bowing' : ''}"
          ${cssVars(palette(players ? 'honey' : colour))}
        >
          ${scene(players ? ground : this.renderScene())}
          ${guard([players], () => (players ? this.renderBand() : nothing))}
          ${players ? scene(svg`${this.renderFriends(STARS)}${leader}`) : nothing}
        </div>
      </div>
    `;
  }
}
