import { msg, str } from '@lit/localize';
import speaker from 'icon:material-symbols/volume-up-rounded';
import { css, html, LitElement, type TemplateResult } from 'lit';
import { customElement, property, state } from 'lit/decorators.js';
import type { Family } from '../platform/storage/family.ts';
import type { Note } from '../core/sound.ts';
import './credits.ts';
import { formatNumber } from '../platform/language/format.ts';
import { askToKeepStorage } from '../platform/storage/keep-storage.ts';
import './language-settings.ts';
import { playOnClick } from '../listening/report/play-on-click.ts';
import { calm } from '../ui/calm.ts';

/** Filled in from package.json by the build. */
declare const APP_VERSION: string;

const RISING: readonly Note[] = [60, 72, 84].map((pitch) => ({ voice: 'piano', pitch }));

/**
 * The language, the sound check, the state of the device, the version and the credits.
 *
 * @fires notes
 */
@customElement('about-tab')
export class AboutTab extends LitElement {
  static override styles = [
    calm,
    css`
      language-settings {
        display: grid;
      }
      app-credits {
        font-size: 0.9em;
      }
      .row > svg {
        width: 1.3em;
        color: var(--green);
      }
    `,
  ];

  @property({ attribute: false }) family!: Family;
  @property({ attribute: false }) offlineNote?: TemplateResult | string;

  /** How many records failed their checks. */
  @property({ type: Number }) setAside = 0;

  @state() private storage?: { isPersistent: boolean; bytes: number | undefined };

  protected override firstUpdated(): void {
    const read = (): Promise<unknown> =>
      this.readStorage().catch(() => (this.storage = { isPersistent: false, bytes: undefined }));
    // Firefox may leave the question open, so the state is shown both before and after its answer.
    void read().then(askToKeepStorage).then(read);
  }

  private async readStorage(): Promise<void> {
    const isPersistent = await navigator.storage.persisted();
    // Safari before 17 gives no estimate.
    const estimate = 'estimate' in navigator.storage ? await navigator.storage.estimate() : {};
    this.storage = { isPersistent, bytes: estimate.usage };
  }

  private renderStorage(): TemplateResult | undefined {
    if (!this.storage) return undefined;
    const { isPersistent, bytes } = this.storage;
    return html`
      <p>
        ${
          isPersistent
            ? msg('The browser has agreed to keep Fanfare’s data until you delete it.')
            : msg(
                'The browser has not promised to keep Fanfare’s data, and may clear it when space runs low. Installing the app makes that less likely.',
              )
        }
      </p>
      ${bytes === undefined ? '' : html`<p>${msg(str`Space used: ${formatNumber(bytes / 1e6, 1)} MB`)}</p>`}
    `;
  }

  protected override render(): TemplateResult {
    return html`
      <div class="stack">
        <div class="columns">
          <language-settings .family=${this.family}></language-settings>
          <section class="card">
            <h2>${msg('Sound')}</h2>
            <p>
              ${msg('You should hear three piano notes, each higher than the last. Set the volume so that all three are clear and comfortable. A quiet room matters more than good speakers.')}
            </p>
            <button class="button" @click=${playOnClick(RISING)}>
              ${speaker} ${msg('Sound check')}
            </button>
          </section>
        </div>
        <section class="card">
          <h2>${msg('This device')}</h2>
          <p class="row">
            ${this.offlineNote === '' ? msg('Not yet ready for offline play') : this.offlineNote}
          </p>
          ${this.renderStorage()}
          ${this.setAside > 0 ? html`<p>${msg(str`Damaged records that were set aside, not deleted: ${this.setAside}`)}</p>` : ''}
          <p class="note">
            ${msg('Everything stays on this device. There are no accounts, adverts or tracking.')}
          </p>
          <p class="note">${msg(str`Version ${APP_VERSION}`)}</p>
        </section>
        <section class="card">
          <h2>${msg('Credits')}</h2>
          <app-credits></app-credits>
        </section>
      </div>
    `;
  }
}
