import { msg, str } from '@lit/localize';
import { css, html, LitElement, nothing, type PropertyValues, type TemplateResult } from 'lit';
import { customElement, property, query, state } from 'lit/decorators.js';
import { causeOf } from '../core/errors.ts';
import type { GameEntry } from '../core/game-view.ts';
import { alert, alertStyles } from '../ui/alert.ts';
import { bigHomeButton, homeButton } from '../ui/buttons.ts';
import { cssVars, palette } from '../ui/css-vars.ts';
import { gamePicture } from '../ui/game-picture.ts';
import { base, screen, toys } from '../ui/styles.ts';
import { setTitle } from '../ui/title.ts';

/** A route whose code is fetched on demand. Whatever goes wrong in it, it shows a way home. */
@customElement('lazy-page')
export class LazyPage extends LitElement {
  static override styles = [
    base,
    screen,
    toys,
    alertStyles,
    css`
      .screen {
        background: var(--wash);
      }
      .picture {
        flex: 0 1 56vmin;
        width: 70vmin;
        min-height: 0;
        margin: auto;
        overflow: clip;
        border-radius: var(--radius);
        /* Most games open before this shows, and so without a flash. */
        animation: arrive var(--flip-time) 300ms backwards;
      }
      @keyframes arrive {
        from {
          opacity: 0;
        }
      }
      .picture > svg {
        width: 100%;
        height: 100%;
        overflow: visible;
        background: var(--face);
      }
      .picture:has(+ h1) {
        margin-bottom: 3vh;
      }
      h1 {
        font-size: var(--text-title);
        text-align: center;
      }
      .go {
        margin: 2vh auto auto;
      }
      .alert {
        margin-top: var(--gap);
      }
    `,
  ];

  /** Called once. */
  @property({ attribute: false }) load!: () => Promise<unknown>;
  /** Renders the page from what was loaded. */
  @property({ attribute: false }) content!: (loaded: unknown) => TemplateResult;
  /** Clears away whatever might make the page fail again. */
  @property({ attribute: false }) reset?: (reason: string) => Promise<void>;
  /** Names the page, and dresses the wait. */
  @property({ attribute: false }) game?: GameEntry;

  @state() private loaded?: unknown;
  @state() private failure?: string;

  @query('.go') private wayHome?: HTMLElement;

  override connectedCallback(): void {
    super.connectedCallback();
    addEventListener('error', this.fail);
    addEventListener('unhandledrejection', this.fail);
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    removeEventListener('error', this.fail);
    removeEventListener('unhandledrejection', this.fail);
  }

  private readonly fail = (event: ErrorEvent | PromiseRejectionEvent): void => {
    const error: unknown = 'reason' in event ? event.reason : event.error;
    // The browser's own notices, such as a late resize, come with no error and harm nothing.
    if (error) this.failure ??= causeOf(error);
  };

  protected override firstUpdated(): void {
    this.load().then(
      (loaded) => (this.loaded = loaded),
      (error: unknown) => (this.failure = causeOf(error)),
    );
  }

  protected override updated(changed: PropertyValues): void {
    const name = this.failure ? msg('Oops!') : this.game?.title();
    if (name && this.isConnected) setTitle(name);
    if (changed.has('failure')) this.wayHome?.focus();
  }

  private async tryAgain(failure: string): Promise<void> {
    if (this.loaded) await this.reset?.(failure);
    // A browser remembers a script that failed to load, so only a reload tries it again.
    location.reload();
  }

  private renderFailure(failure: string): TemplateResult {
    const message = this.loaded
      ? msg(str`Something went wrong: ${failure}`)
      : msg(str`This page could not be loaded: ${failure}`);
    return html`
      <h1>${msg('Oops!')}</h1>
      ${bigHomeButton()} ${alert(message, () => void this.tryAgain(failure))}
    `;
  }

  protected override render(): TemplateResult {
    const { game, loaded, failure } = this;
    if (loaded && !failure) return this.content(loaded);
    return html`
      <main class="screen" ${cssVars(palette(game?.colour ?? 'violet'))}>
        ${failure ? nothing : homeButton()}
        <div class="picture">${game && gamePicture(game.id)}</div>
        ${failure ? this.renderFailure(failure) : nothing}
      </main>
    `;
  }
}
