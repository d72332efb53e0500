import { msg, str } from '@lit/localize';
import { css, html, LitElement, type TemplateResult } from 'lit';
import { customElement, property } from 'lit/decorators.js';
import type { Family } from '../../core/family.ts';
import { ANIMALS, type Animal, type Child } from '../../core/records.ts';
import { animalName, animalPicture } from '../../ui/animals.ts';
import { MINUTE_MS } from '../../ui/days.ts';
import { formatDuration } from '../../ui/format.ts';
import type { ParentServices } from '../services.ts';
import { calm } from '../styles.ts';
import { freeAnimals } from './child-buttons.ts';
import './final-changes.ts';
import './game-settings.ts';
import './pin-setting.ts';

const LIMITS_MINUTES = [5, 10, 15, 20, 30, 45, 60, 90];

/** The selected child's name, animal, time limit and difficulty, and the PIN. */
@customElement('children-tab')
export class ChildrenTab extends LitElement {
  static override styles = [
    calm,
    css`
      .columns > * {
        container-type: inline-size;
      }
      .animals {
        display: grid;
        grid-template-columns: repeat(4, 1fr);
        gap: 8px 4px;
      }
      @container (min-width: 23em) {
        .animals {
          grid-template-columns: repeat(8, 1fr);
        }
      }
      .animal {
        min-width: 0;
        height: 3.1em;
        border: 2px solid var(--rule);
        border-radius: 14px;
      }
      final-changes {
        margin-top: 6px;
      }
      .animal img {
        width: 2.2em;
      }
    `,
  ];

  @property({ attribute: false }) child!: Child;
  @property({ attribute: false }) family!: Family;
  @property({ attribute: false }) services!: ParentServices;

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
        ?disabled=${!isOwn && !freeAnimals(this.family).includes(animal)}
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
    const { child, family, services } = this;
    return html`
      <div class="stack">
        <section class="card">
          <div class="columns">
            <div class="stack">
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
              <div class="animals">${ANIMALS.map((animal) => this.renderAnimal(animal))}</div>
            </div>
            <div class="stack">${this.renderLimit()}</div>
          </div>
          <final-changes
            .child=${child}
            .family=${family}
            .backups=${services.backups}
          ></final-changes>
        </section>
        <section class="card">
          <h2>${msg('Difficulty')}</h2>
          <p class="note">
            ${msg('What each game opens with for this child. They can still change it on its start screen.')}
          </p>
          <div>
            ${services.games.map((game) => html`<game-settings .game=${game} .child=${child} .services=${services}></game-settings>`)}
          </div>
        </section>
        <pin-setting .family=${family}></pin-setting>
      </div>
    `;
  }
}
