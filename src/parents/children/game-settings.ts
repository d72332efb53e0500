import { css, html, LitElement, nothing, type TemplateResult } from 'lit';
import { customElement, property, state } from 'lit/decorators.js';
import type { Child, Options, Play } from '../../core/records.ts';
import type { Store } from '../../core/store.ts';
import '../../ui/choice-row.ts';
import type { Emitted } from '../../ui/events.ts';
import { shelfOf, type LoadedGame } from '../games.ts';
import { calm } from '../styles.ts';

/** One game's difficulty for one child: the pictures of its start screen, with their headings. */
@customElement('game-settings')
export class GameSettings extends LitElement {
  static override styles = [
    calm,
    css`
      :host {
        display: contents;
      }
      details {
        border-top: 1px solid var(--rule);
      }
      .stack {
        gap: 6px;
        max-width: 36em;
      }
      choice-row {
        height: 78px;
        border-radius: var(--radius);
        --white: var(--paper);
      }
    `,
  ];

  @property({ attribute: false }) game!: LoadedGame;
  @property({ attribute: false }) child!: Child;
  @property({ attribute: false }) store!: Store;

  @state() private shown?: { options: Options; plays: readonly Play[] };

  protected override firstUpdated(): void {
    const shelf = shelfOf(this.child.id, this.game);
    void Promise.all([this.store.plays(shelf), this.store.settings(shelf)]).then(
      ([plays, settings]) => {
        this.shown = { plays, options: this.game.rules.nextOptions(plays, settings) };
      },
    );
  }

  private choose({ detail: options }: Emitted<'choose'>): void {
    this.shown = { plays: this.shown?.plays ?? [], options };
    void this.store.saveSettings({
      childId: this.child.id,
      game: this.game.entry.id,
      options,
      changedAt: Date.now(),
    });
  }

  protected override render(): TemplateResult | typeof nothing {
    if (!this.shown) return nothing;
    const { view } = this.game;
    const { modes, choices } = view.startScreen(this.shown.options, this.shown.plays, this.child);
    const rows = view.settings?.(this.shown.options) ?? (modes ? [modes, ...choices] : choices);
    if (rows.length === 0) return nothing;
    return html`
      <details>
        <summary>${this.game.entry.title()}</summary>
        <div class="stack" @choose=${this.choose}>
          ${rows.map(
            (row) =>
              html`<p class="note">${row.label}</p>
                <choice-row .choice=${row}></choice-row>`,
          )}
        </div>
      </details>
    `;
  }
}
