import { msg, str } from '@lit/localize';
import { css, html, LitElement, nothing, type TemplateResult } from 'lit';
import { customElement, property } from 'lit/decorators.js';
import type { Family } from '../../platform/storage/family.ts';
import type { GameEntry } from '../../core/game-view.ts';
import { GAMES } from '../../games/registry.ts';
import { childrenOf, freeAnimals } from '../../core/profiles.ts';
import { ANIMALS, type Animal, type Child } from '../../core/records.ts';
import { animalName, animalPicture, nameInSentence } from '../../ui/animals.ts';
import type { ParentServices } from '../services.ts';
import { calm } from '../../ui/calm.ts';
import { switchButton, switchStyles } from '../switch.ts';
import './birth-year.ts';
import './game-settings.ts';
import { growingUp } from './growing-up.ts';
import './guide-setting.ts';
import './microphone-setting.ts';
import './pin-setting.ts';
import './remove-or-join.ts';
import './removed-children.ts';
import { lessonLengthMenu } from './shared-menu.ts';
import './time-limit.ts';

/** The rest are one tap away. */
const ANIMALS_SHOWN = 8;

/** The selected child's name, animal, age, time limit and difficulty, and the PIN. */
@customElement('children-tab')
export class ChildrenTab extends LitElement {
  static override styles = [
    calm,
    switchStyles,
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
      .games {
        display: grid;
        grid-template-columns: repeat(auto-fill, minmax(min(13em, 100%), 1fr));
        column-gap: 14px;
      }
      remove-or-join {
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

  /** The id of the child whom the parent chose. It is not `child`'s if they have just been removed. */
  @property() selectedId?: string;

  private rename({ target }: Event): void {
    const name = (target as HTMLInputElement).value.trim();
    if (name !== this.child.name) this.family.actions.change(this.child.id, { name });
  }

  private renderAnimal(animal: Animal): TemplateResult {
    const isOwn = animal === this.child.animal;
    return html`
      <button
        class="toy animal"
        aria-label=${msg(str`Picture: ${animalName(animal)}`)}
        aria-pressed=${isOwn}
        ?disabled=${!isOwn && !freeAnimals(this.family.children).includes(animal)}
        @click=${() => this.family.actions.change(this.child.id, { animal })}
      >
        ${animalPicture(animal)}
      </button>
    `;
  }

  private renderAnimals(): TemplateResult {
    const buttons = (animals: readonly Animal[]): TemplateResult =>
      html`<div class="animals">${animals.map((animal) => this.renderAnimal(animal))}</div>`;
    return html`
      ${buttons(ANIMALS.slice(0, ANIMALS_SHOWN))}
      <details ?open=${ANIMALS.indexOf(this.child.animal) >= ANIMALS_SHOWN}>
        <summary>${msg('More pictures')}</summary>
        ${buttons(ANIMALS.slice(ANIMALS_SHOWN))}
      </details>
    `;
  }

  private renderGame(game: GameEntry): TemplateResult {
    const { id, hiddenGames } = this.child;
    const others = hiddenGames.filter((hidden) => hidden !== game.id);
    return switchButton(game.title(), !hiddenGames.includes(game.id), (isShown) =>
      this.family.actions.change(id, { hiddenGames: isShown ? others : [...others, game.id] }),
    );
  }

  private renderGames(): TemplateResult {
    const { child, family } = this;
    return html`
      <section class="card">
        <h2 id="games">${msg('Games to show')}</h2>
        <p class="note">
          ${msg('A game that is switched off leaves the home screen and Today. Its results are kept.')}
        </p>
        <div class="games" role="group" aria-labelledby="games">
          ${GAMES.map((game) => this.renderGame(game))}
        </div>
        ${switchButton(msg('Today comes first'), child.isTodayFirst, (isTodayFirst) =>
          family.actions.change(child.id, { isTodayFirst }),
        )}
        <p class="note">${msg('The games under “More games” open only once Today is done.')}</p>
      </section>
    `;
  }

  private renderTurn(): TemplateResult {
    const { child } = this;
    const { current, device, actions } = this.family;
    // Locking also pins who is playing, which may only have been implied so far.
    const lock = (isChildLocked: boolean): void =>
      actions.changeDevice({ isChildLocked, childId: current.id });
    const handOver = html`<button
      class="button"
      @click=${() => actions.changeDevice({ childId: child.id })}
    >
      ${msg(str`Let ${nameInSentence(child)} play`)}
    </button>`;
    return html`
      <section class="card">
        <h2>${msg('Taking turns')}</h2>
        <p role="status">${msg(str`${nameInSentence(current)} is playing now.`)}</p>
        ${child.id === current.id ? nothing : handOver}
        ${switchButton(msg('Lock the choice of child'), device.isChildLocked, lock)}
        <p class="note">
          ${device.isChildLocked ? msg('Only you can change who is playing, here.') : msg('Children pick their own picture. After a break of half an hour, Fanfare asks who is playing.')}
        </p>
      </section>
    `;
  }

  protected override render(): TemplateResult {
    const { child, family, services } = this;
    const removed = childrenOf(family.roster, 'removed');
    const justRemoved = removed.find(({ id }) => id === this.selectedId);
    const removedCard = html`<removed-children
      .removed=${removed}
      .justRemoved=${justRemoved}
      .family=${family}
      .services=${services}
    ></removed-children>`;
    return html`
      <div class="stack">
        ${justRemoved && removedCard}
        <section class="card">
          <div class="columns">
            <div class="stack">
              <label>
                ${msg('Name')}
                <input
                  dir="auto"
                  autocomplete="off"
                  placeholder=${animalName(child.animal)}
                  value=${child.name}
                  @input=${this.rename}
                />
              </label>
              ${this.renderAnimals()}
            </div>
            <div class="stack">
              <birth-year .child=${child} .family=${family}></birth-year>
              ${lessonLengthMenu([child], (lessonMinutes) => family.actions.change(child.id, { lessonMinutes }))}
              <time-limit .child=${child} .family=${family} .services=${services}></time-limit>
            </div>
          </div>
          <remove-or-join .child=${child} .family=${family} .services=${services}></remove-or-join>
        </section>
        ${removed.length > 0 && !justRemoved ? removedCard : nothing} ${growingUp(child, family)}
        <guide-setting .child=${child} .family=${family}></guide-setting>
        <microphone-setting
          .child=${child}
          .family=${family}
          .microphone=${services.microphone}
        ></microphone-setting>
        ${family.children.length > 1 ? this.renderTurn() : nothing} ${this.renderGames()}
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
