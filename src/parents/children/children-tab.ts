import { msg, str } from '@lit/localize';
import addIcon from 'icon:material-symbols/add-rounded';
import { css, html, LitElement, nothing, type TemplateResult } from 'lit';
import { customElement, property, state } from 'lit/decorators.js';
import type { Family } from '../../core/family.ts';
import { ANIMALS, type Animal, type Child } from '../../core/records.ts';
import type { Store } from '../../core/store.ts';
import { animalName, animalPicture, nameInSentence } from '../../ui/animals.ts';
import { MINUTE_MS } from '../../ui/days.ts';
import { dialog, dialogStyles } from '../../ui/dialog.ts';
import { emit } from '../../ui/events.ts';
import { formatDuration } from '../../ui/format.ts';
import type { LoadedGame } from '../games.ts';
import { calm } from '../styles.ts';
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
    dialogStyles,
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
      .panel > h2 {
        font-size: 1.4em;
      }
      .panel .row {
        justify-content: center;
      }
    `,
  ];

  @property({ attribute: false }) child!: Child;
  @property({ attribute: false }) family!: Family;
  @property({ attribute: false }) store!: Store;
  @property({ attribute: false }) games: readonly LoadedGame[] = [];

  @state() private isAskingToRemove = false;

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

  private renderRemoval(): TemplateResult {
    const cancel = (): void => void (this.isAskingToRemove = false);
    const remove = (): Promise<void> => this.family.actions.remove(this.child.id).then(cancel);
    return dialog({
      heading: msg(str`Remove ${nameInSentence(this.child)}?`),
      onDismiss: cancel,
      content: html`
        <p>
          ${msg('All their games, scores and settings will be deleted from this device. This cannot be undone.')}
        </p>
        <div class="row">
          <button class="button" autofocus @click=${cancel}>${msg('Cancel')}</button>
          <button class="button danger" @click=${remove}>${msg('Yes, remove')}</button>
        </div>
      `,
    });
  }

  protected override render(): TemplateResult {
    const { child, family, store } = this;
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
          <button class="button danger" @click=${() => (this.isAskingToRemove = true)}>
            ${msg('Remove this child')}
          </button>
        </section>
        <section class="card">
          <h2>${msg('Difficulty')}</h2>
          <p class="note">
            ${msg('What each game opens with for this child. They can still change it on its start screen.')}
          </p>
          ${this.games.map((game) => html`<game-settings .game=${game} .child=${child} .store=${store}></game-settings>`)}
        </section>
        <pin-setting .family=${family}></pin-setting>
      </div>
      ${this.isAskingToRemove ? this.renderRemoval() : nothing}
    `;
  }
}
