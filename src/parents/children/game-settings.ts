import { msg, str } from '@lit/localize';
import { css, html, LitElement, nothing, type PropertyValues, type TemplateResult } from 'lit';
import { customElement, property, state } from 'lit/decorators.js';
import { formatParts } from '../../platform/language/format.ts';
import type { Choice } from '../../core/game-view.ts';
import type { PastPlay } from '../../core/marks.ts';
import { NEW_LEARNER, type Child, type Options } from '../../core/records.ts';
import type { ChildRecords } from '../../platform/storage/service.ts';
import { learnerOf } from '../../core/summary.ts';
import '../../ui/choice-row.ts';
import { localDay } from '../../platform/clock.ts';
import type { Emitted } from '../../ui/events.ts';
import { storageCause } from '../../ui/storage-words.ts';
import { gameRow, gameRowStyles } from '../game-row.ts';
import type { LoadedGame } from '../games.ts';
import type { ParentServices } from '../services.ts';
import { calm } from '../../ui/calm.ts';

/** One game's difficulty for one child: the pictures of its start screen, with their headings. */
@customElement('game-settings')
export class GameSettings extends LitElement {
  static override styles = [
    calm,
    gameRowStyles,
    css`
      details {
        border-top: 1px solid var(--rule);
      }
      summary {
        padding-inline-end: 6px;
      }
      .columns {
        padding-block: 4px 14px;
      }
      .stack {
        gap: 4px;
      }
      choice-row {
        height: 4.6em;
        --white: var(--paper);
      }
    `,
  ];

  @property({ attribute: false }) game!: LoadedGame;
  @property({ attribute: false }) child!: Child;
  @property({ attribute: false }) services!: ParentServices;

  @state() private options?: Options;
  @state() private failure?: string;
  private plays: readonly PastPlay[] = [];
  private learner = NEW_LEARNER;
  private records?: ChildRecords;

  /** What a game opens with depends on the age, until someone chooses. */
  protected override updated(changed: PropertyValues<this>): void {
    const [before, { birthYear, isExperienced }] = [changed.get('child'), this.child];
    const isSame = before?.birthYear === birthYear && before.isExperienced === isExperienced;
    if (changed.has('child') && !isSame) void this.read();
  }

  private async read(): Promise<void> {
    const { child, game } = this;
    try {
      const records = (this.records = await this.services.recordsOf(child.id));
      const [plays, settings, summary] = await Promise.all([
        records.history(game.entry.id),
        records.settings(game.entry.id),
        records.summary(),
      ]);
      this.plays = plays;
      this.learner = learnerOf(child, summary, localDay());
      this.options = game.rules.nextOptions(plays, settings, this.learner);
      this.failure = undefined;
    } catch (error) {
      this.failure = msg(str`${game.entry.title()} could not be read. ${storageCause(error)}`);
    }
  }

  private choose({ detail: options }: Emitted<'choose'>): void {
    this.options = options;
    void this.records?.saveSettings(this.game.entry.id, options);
  }

  private choicesFor(options: Options): readonly Choice[] {
    const { view } = this.game;
    if (view.settings) return view.settings(options);
    const { modes, choices } = view.startScreen(options, this.plays, this.child, this.learner);
    return modes ? [modes, ...choices] : choices;
  }

  protected override render(): TemplateResult | typeof nothing {
    if (this.failure) return html`<p class="note">${this.failure}</p>`;
    const choices = this.options ? this.choicesFor(this.options) : [];
    if (choices.length === 0) return nothing;
    const picked = choices.flatMap(({ picks }) => picks.filter(({ selected }) => selected));
    const row = (choice: Choice): TemplateResult => html`
      <div class="stack">
        <p class="note">${choice.label}</p>
        <choice-row .choice=${choice}></choice-row>
      </div>
    `;
    return html`
      <details>
        <summary>
          ${gameRow(this.game.entry, { detail: formatParts(picked.map(({ label }) => label)) })}
        </summary>
        <div class="columns" @choose=${this.choose}>${choices.map(row)}</div>
      </details>
    `;
  }
}
