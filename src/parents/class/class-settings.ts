import { msg, str } from '@lit/localize';
import { css, html, LitElement, nothing, type TemplateResult } from 'lit';
import { customElement, property, query, state } from 'lit/decorators.js';
import { live } from 'lit/directives/live.js';
import type { GameEntry } from '../../core/game-view.ts';
import type { ProfileChange } from '../../core/profiles.ts';
import type { Child } from '../../core/records.ts';
import { GAMES } from '../../games/registry.ts';
import { isLasting } from '../../platform/audio/microphone-service.ts';
import { microphoneProblem } from '../../platform/audio/microphone-words.ts';
import { localDay } from '../../platform/clock.ts';
import { hasMicrophone, hasTurns, type Family } from '../../platform/storage/family.ts';
import { alert } from '../../ui/alert.ts';
import { calm } from '../../ui/calm.ts';
import { lessonLengthMenu, sharedMenu } from '../children/shared-menu.ts';
import type { ParentServices } from '../services.ts';
import { switchButton, switchStyles } from '../switch.ts';
import type { Room } from './class-link.ts';

const AGES = [3, 4, 5, 6, 7, 8, 9, 10, 11, 12];

export const roomNames = (): Record<keyof Room, string> => ({
  takesTurns: msg('Five-minute turns'),
  isNoisy: msg('Noisy room'),
});

/** Children who take turns must be free to pick their own picture. */
export const changeRoom = ({ actions }: Family, key: keyof Room, isOn: boolean): void =>
  actions.changeDevice({
    [key]: isOn,
    ...(key === 'takesTurns' && isOn && { isChildLocked: false }),
  });

/** Sets a thing for every child at once, with an undo, and says how this tablet is used. */
@customElement('class-settings')
export class ClassSettings extends LitElement {
  static override styles = [
    calm,
    switchStyles,
    css`
      .games {
        display: grid;
        grid-template-columns: repeat(auto-fill, minmax(min(8.5em, 100%), 1fr));
        column-gap: 14px;
      }
      .games .tick {
        font-weight: 400;
      }
      /* It stays in view, whichever setting was changed. */
      .undo:not(.empty) {
        position: sticky;
        bottom: 8px;
        justify-content: space-between;
        padding: 6px 6px 6px 14px;
        border-radius: var(--radius);
        background: var(--violet-wash);
      }
      .undo p {
        flex: 1 1 8em;
      }
      .undo.empty {
        position: absolute;
      }
      input,
      select {
        scroll-margin-bottom: 6em;
      }
    `,
  ];

  @property({ attribute: false }) family!: Family;
  @property({ attribute: false }) services!: ParentServices;

  /** The latest change is last. */
  @state() private changes: readonly { label: string; undo: () => void }[] = [];
  @state() private problem?: string;

  @query('select') private firstMenu!: HTMLElement;

  /** Undoing gives each child back the value that was their own. */
  private set<Field extends keyof ProfileChange>(
    label: string,
    field: Field,
    valueFor: (child: Child) => Child[Field],
  ): void {
    const { children, actions } = this.family;
    const give = (value: typeof valueFor): void => {
      for (const child of children) actions.change(child.id, { [field]: value(child) });
    };
    give(valueFor);
    this.changes = [...this.changes, { label, undo: () => give((child) => child[field]) }];
  }

  private undo(): void {
    this.changes.at(-1)?.undo();
    this.changes = this.changes.slice(0, -1);
    if (this.changes.length === 0) this.firstMenu.focus({ preventScroll: true });
  }

  /** The browser asks now, while a grown-up is there to answer. */
  private async allowMicrophone(isAllowed: boolean): Promise<void> {
    const { children, device, actions } = this.family;
    const { microphone } = this.services;
    const undo = (): void => actions.changeDevice({ microphoneFor: device.microphoneFor });
    const change = { label: msg('Microphone'), undo };
    actions.changeDevice({ microphoneFor: isAllowed ? children.map(({ id }) => id) : [] });
    this.changes = [...this.changes, change];
    this.problem = undefined;
    if (!isAllowed) return;
    await microphone.open();
    const { failure } = microphone;
    microphone.close();
    this.problem = failure && microphoneProblem(failure);
    if (!isLasting(failure)) return;
    undo();
    this.changes = this.changes.filter((each) => each !== change);
  }

  /** It is half ticked while the children differ. */
  private renderTick(
    label: string,
    has: (child: Child) => boolean,
    onChange: (isOn: boolean) => unknown,
  ): TemplateResult {
    const { children } = this.family;
    const isOn = children.every(has);
    return html`<label class="tick">
      <input
        type="checkbox"
        .checked=${live(isOn)}
        .indeterminate=${live(!isOn && children.some(has))}
        @change=${() => onChange(!isOn)}
      />
      ${label}
    </label>`;
  }

  private renderGame({ id, title }: GameEntry): TemplateResult {
    const show = (isShown: boolean): void =>
      this.set(title(), 'hiddenGames', ({ hiddenGames }) => [
        ...hiddenGames.filter((game) => game !== id),
        ...(isShown ? [] : [id]),
      ]);
    return this.renderTick(title(), ({ hiddenGames }) => !hiddenGames.includes(id), show);
  }

  private renderEveryChild(): TemplateResult {
    const { children, device } = this.family;
    const last = this.changes.at(-1);
    const years = sharedMenu({
      label: msg('Birth year'),
      values: children.map(({ birthYear }) => birthYear),
      offered: AGES.map((age) => Number(localDay().slice(0, 4)) - age),
      inWords: (year) => (year ? String(year) : msg('Not set')),
      onPick: (year) => this.set(msg('Birth year'), 'birthYear', () => year),
    });
    return html`<section class="card">
      <h2>${msg('For the whole class')}</h2>
      ${years}
      ${lessonLengthMenu(children, (minutes) => this.set(msg('Lesson length'), 'lessonMinutes', () => minutes))}
      ${this.renderTick(
        msg('Microphone'),
        (current) => hasMicrophone({ current, device }),
        (isOn) => this.allowMicrophone(isOn),
      )}
      ${this.problem && alert(this.problem)}
      <h3 id="games">${msg('Games to show')}</h3>
      <div class="games" role="group" aria-labelledby="games">
        ${GAMES.map((game) => this.renderGame(game))}
      </div>
      <div class="row undo ${last ? '' : 'empty'}">
        <p role="status">${last && msg(str`Changed for every child: ${last.label}.`)}</p>
        <button class="button" ?hidden=${!last} @click=${this.undo}>${msg('Undo')}</button>
      </div>
    </section>`;
  }

  protected override render(): TemplateResult | typeof nothing {
    const { family } = this;
    const { takesTurns, isNoisy } = roomNames();
    // A tablet that is left with one child must still be able to leave the noisy room.
    if (family.children.length < 2 && !family.device.isNoisy) return nothing;
    return html`<div class="columns">
      ${this.renderEveryChild()}
      <section class="card">
        <h2>${msg('On this tablet')}</h2>
        ${switchButton(takesTurns, hasTurns(family), (isOn) => changeRoom(family, 'takesTurns', isOn))}
        <p class="note">
          ${msg('The game on screen can be finished. Then the next child picks their picture.')}
        </p>
        ${switchButton(isNoisy, family.device.isNoisy, (isOn) => changeRoom(family, 'isNoisy', isOn))}
        <p class="note">
          ${msg('Lessons still follow each child, and steps are passed, but the answers do not measure hearing.')}
        </p>
      </section>
    </div>`;
  }
}
