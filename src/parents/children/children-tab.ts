import { msg, str } from '@lit/localize';
import addIcon from 'icon:material-symbols/add-rounded';
import { css, html, LitElement, type TemplateResult } from 'lit';
import { customElement, property } from 'lit/decorators.js';
import type { Family } from '../../core/family.ts';
import { ANIMALS, type Animal, type Child } from '../../core/records.ts';
import { animalName, animalPicture } from '../../ui/animals.ts';
import { MINUTE_MS } from '../../ui/days.ts';
import { emit } from '../../ui/events.ts';
import { formatDuration } from '../../ui/format.ts';
import type { ParentServices } from '../services.ts';
import { calm } from '../styles.ts';
import './final-changes.ts';
import './game-settings.ts';
import './pin-setting.ts';

const LIMITS_MINUTES = [5, 10, 15, 20, 30, 45, 60, 90];

/**
 * The selected child's name, animal, time limit and difficulty, and adding and removing children.
 *
 * @fires select-child
 */
@customElement('children-tab')
export class ChildrenTab extends LitElement {
  static override styles = [
    calm,
    css`
      .animal {
        width: 52px;
        height: 52px;
        padding: 5px;
        border-radius: 14px;
      }
      .animal img {
        width: 100%;
      }
    `,
  ];

  @property({ attribute: false }) child!: Child;
  @property({ attribute: false }) family!: Family;
  @property({ attribute: false }) services!: ParentServices;

  /** A child who cannot read knows their own by its animal, so no two share one. */
  private isFree(animal: Animal): boolean {
    return this.family.children.every((child) => child.animal !== animal);
  }

  private rename({ target }: Event): void {
    const name = (target as HTMLInputElement).value.trim();
    if (name !== this.child.name) this.family.actions.change(this.child.id, { name });
  }

  private setLimit({ target }: Event): void {
    const minutes = Number((target as HTMLSelectElement).value);
    this.family.actions.change(this.child.id, { dailyLimitMinutes: minutes || null });
  }

  private renderAnimal(animal: Animal): TemplateResult {
    const isOwn = animal === this.child.animal;
    return html`
      <button
        class="toy animal"
        aria-label=${msg(str`Picture: ${animalName(animal)}`)}
        aria-pressed=${isOwn}
        ?disabled=${!isOwn && !this.isFree(animal)}
        @click=${() => this.family.actions.change(this.child.id, { animal })}
      >
        ${animalPicture(animal)}
      </button>
    `;
  }

  private renderLimit(): TemplateResult {
    const limit = this.child.dailyLimitMinutes;
    const option = (minutes: number): TemplateResult =>
      html`<option value=${minutes} .selected=${minutes === limit}>
        ${formatDuration(minutes * MINUTE_MS)}
      </option>`;
    return html`
      <label>
        ${msg('Daily time limit')}
        <select @change=${this.setLimit}>
          <option value="0" .selected=${limit === null}>${msg('No limit')}</option>
          ${[...new Set([...LIMITS_MINUTES, ...(limit ? [limit] : [])])].map(option)}
        </select>
      </label>
      <p class="note">
        ${msg('When the time is used up, the game in hand can be finished. Then Fanfare says goodbye until tomorrow.')}
      </p>
    `;
  }

  protected override render(): TemplateResult {
    const { child, family } = this;
    const { store, games, backups } = this.services;
    const freeAnimal = ANIMALS.find((animal) => this.isFree(animal));
    return html`
      <div class="stack">
        ${
          freeAnimal
            ? html`<button
                class="button"
                @click=${() => emit(this, 'select-child', family.actions.add(freeAnimal).id)}
              >
                ${addIcon} ${msg('Add a child')}
              </button>`
            : html`<p class="note">
                ${msg('Every animal is taken, so no more children can be added.')}
              </p>`
        }
        <section class="card">
          <label>
            ${msg('Name')}
            <input
              dir="auto"
              autocomplete="off"
              placeholder=${animalName(child.animal)}
              .value=${child.name}
              @change=${this.rename}
              @blur=${this.rename}
            />
          </label>
          <div class="row">${ANIMALS.map((animal) => this.renderAnimal(animal))}</div>
          ${this.renderLimit()}
          <final-changes .child=${child} .family=${family} .backups=${backups}></final-changes>
        </section>
        <section class="card">
          <h2>${msg('Difficulty')}</h2>
          <p class="note">
            ${msg('What each game opens with for this child. They can still change it on its start screen.')}
          </p>
          ${games.map((game) => html`<game-settings .game=${game} .child=${child} .store=${store}></game-settings>`)}
        </section>
        <pin-setting .family=${family}></pin-setting>
      </div>
    `;
  }
}
