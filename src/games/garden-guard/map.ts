import { msg, str } from '@lit/localize';
import star from 'icon:fluent-emoji-flat/star';
import trophy from 'icon:fluent-emoji-flat/trophy';
import endlessIcon from 'icon:material-symbols/all-inclusive-rounded';
import tickIcon from 'icon:material-symbols/check-rounded';
import lockIcon from 'icon:material-symbols/lock';
import { html, LitElement, nothing, svg, type TemplateResult } from 'lit';
import { customElement, property } from 'lit/decorators.js';
import { followArrow } from '../../ui/arrows.ts';
import { cssVars } from '../../ui/css-vars.ts';
import type { Learner } from '../../core/records.ts';
import { emit } from '../../ui/events.ts';
import { artwork, base, toys } from '../../ui/styles.ts';
import { windingCell } from '../../ui/winding.ts';
import { COTTAGE, TREE } from './art/house.ts';
import { picture } from '../../ui/parts.ts';
import { TOOL_PICTURES, ZOMBIE_PICTURES } from './art/pictures.ts';
import { mapStyles } from './map-styles.ts';
import {
  bestEndlessScore,
  openLevels,
  optionsFor,
  starsOn,
  togglePlant,
  type Plays,
} from './rules/campaign.ts';
import { HAND_SIZE, LEVEL_IDS, LEVELS, plantsOpenAt, type LevelId } from './rules/levels.ts';
import { PLANT_IDS, type PlantId } from './rules/plants.ts';
import type { GardenOptions } from './rules/state.ts';
import { levelName, plantJob, toolName } from './words.ts';

/** The house, the levels and a tree: fifteen places, which fill three rows or five. */
const PLACES = LEVEL_IDS.length + 2;
const WIDE_COLUMNS = 5;
const TALL_COLUMNS = 3;
const TAP_SOUND = { voice: 'harp', pitch: 72, seconds: 0.4, decibels: -8 } as const;

const HOUSE_PICTURE = picture([-52, -96, 104, 104], COTTAGE);
const TREE_PICTURE = picture([-52, -96, 104, 104], TREE);

/** The middle of a place on a path that winds to and fro, in hundredths of the map. */
function position(place: number, columns: number): { x: number; y: number } {
  const { row, column } = windingCell(place, columns);
  return {
    x: ((column + 0.5) * 100) / columns,
    y: ((row + 0.52) * 100) / Math.ceil(PLACES / columns),
  };
}

function road(columns: number): string {
  const bend = 40 / columns;
  const legs = LEVEL_IDS.map((_, place) => {
    const [from, to] = [position(place, columns), position(place + 1, columns)];
    const out = from.x + (from.x > 50 ? bend : -bend);
    return from.y === to.y
      ? `Q${(from.x + to.x) / 2} ${from.y + (place % 2 ? 5 : -5)} ${to.x} ${to.y}`
      : `C${out} ${from.y} ${out} ${to.y} ${to.x} ${to.y}`;
  });
  const { x, y } = position(0, columns);
  return `M${x} ${y}${legs.join('')}`;
}

function placed(place: number, content: unknown): TemplateResult {
  const [wide, tall] = [position(place, WIDE_COLUMNS), position(place, TALL_COLUMNS)];
  const vars = { '--wide-x': wide.x, '--wide-y': wide.y, '--tall-x': tall.x, '--tall-y': tall.y };
  return html`<div class="place" ${cssVars(vars)}>${content}</div>`;
}

const roadOf = (columns: number, shape: string): TemplateResult =>
  svg`<g class=${shape}><path d=${road(columns)} /><path class="steps" d=${road(columns)} /></g>`;

/**
 * The start screen: the levels along a garden path, and the plants to take into the chosen one.
 *
 * @fires choose - With the options that a tap leads to.
 * @fires sound
 */
@customElement('garden-map')
export class GardenMap extends LitElement {
  static override styles = [base, artwork, toys, mapStyles];

  @property({ attribute: false }) options!: GardenOptions;
  @property({ attribute: false }) plays: Plays = [];
  @property({ attribute: false }) learner?: Learner;

  private choose(options: GardenOptions): void {
    emit(this, 'choose', options);
    emit(this, 'sound', TAP_SOUND);
  }

  private renderLevel(level: LevelId, isOpen: boolean): TemplateResult {
    const { options, plays } = this;
    const name = levelName(level);
    const stars = starsOn(plays, level);
    const best = level === 'endless' ? bestEndlessScore(plays, options.difficulty) : 0;
    const isChosen = level === options.level;
    const openName = best
      ? msg(str`${name}, best score ${best}`)
      : msg(str`${name}, ${stars} of 3 stars`);
    const face = level === 'endless' ? endlessIcon : level;
    const badge = best ? html`${trophy}${best}` : Array.from({ length: stars }, () => star);
    return html`
      <span class="visitor ${isOpen ? '' : 'far'}"
        >${ZOMBIE_PICTURES[LEVELS[level].zombies[0]]}</span
      >
      <button
        class="toy level"
        aria-label=${isOpen ? openName : msg(str`${name}, locked`)}
        aria-pressed=${isChosen}
        ?disabled=${!isOpen}
        @click=${() => this.choose(isChosen ? options : optionsFor(level, options.difficulty))}
      >
        ${isOpen ? face : lockIcon}
        ${best || stars ? html`<span class="badge">${badge}</span>` : nothing}
      </button>
    `;
  }

  private renderPlant(plant: PlantId, open: readonly PlantId[]): TemplateResult {
    const isTaken = this.options.plants.includes(plant);
    if (!open.includes(plant))
      return html`<span class="seed unknown">${TOOL_PICTURES[plant]}</span>`;
    // With no more plants than a hand holds there is nothing to pick, and none can be left by mistake.
    if (open.length <= HAND_SIZE && isTaken)
      return html`<span
        class="seed"
        role="img"
        aria-label=${toolName(plant)}
        title=${plantJob(plant)}
      >
        ${TOOL_PICTURES[plant]}
      </span>`;
    return html`
      <button
        class="toy seed"
        aria-label=${toolName(plant)}
        title=${plantJob(plant)}
        aria-pressed=${isTaken}
        @click=${() => this.choose(togglePlant(this.options, plant))}
      >
        ${TOOL_PICTURES[plant]}${isTaken ? html`<span class="tick">${tickIcon}</span>` : nothing}
      </button>
    `;
  }

  protected override render(): TemplateResult {
    const levels = openLevels(this.plays, this.learner);
    const plants = plantsOpenAt(levels.at(-1) ?? 1);
    return html`
      <div class="map" role="group" aria-label=${msg('Levels')} @keydown=${followArrow}>
        <svg class="road" viewBox="0 0 100 100" preserveAspectRatio="none" aria-hidden="true">
          <path class="autumn" d="M0 35q25-6 50-1t50-2v68H0z" />
          <path class="dusk" d="M0 67q25 5 50 0t50 1v32H0z" />
          ${roadOf(WIDE_COLUMNS, 'wide')}${roadOf(TALL_COLUMNS, 'tall')}
        </svg>
        ${placed(0, HOUSE_PICTURE)}
        ${LEVEL_IDS.map((level, index) => placed(index + 1, this.renderLevel(level, levels.includes(level))))}
        ${placed(PLACES - 1, TREE_PICTURE)}
      </div>
      <div
        class="seeds"
        role="group"
        aria-label=${msg('Plants to take, five at most')}
        @keydown=${followArrow}
      >
        ${PLANT_IDS.map((plant) => this.renderPlant(plant, plants))}
      </div>
    `;
  }
}
