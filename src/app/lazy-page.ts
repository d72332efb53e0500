import { msg, str } from '@lit/localize';
import { Task, TaskStatus } from '@lit/task';
import { css, html, LitElement, nothing, type TemplateResult } from 'lit';
import { customElement, property, query, state } from 'lit/decorators.js';
import { causeOf } from '../core/errors.ts';
import { alert, alertStyles } from '../ui/alert.ts';
import { bigHomeButton, homeButton } from '../ui/buttons.ts';
import { cssVars, palette } from '../ui/css-vars.ts';
import { gamePicture } from '../ui/game-picture.ts';
import { base, screen, toys } from '../ui/styles.ts';
import { setTitle } from '../ui/title.ts';
import type { Destination } from '../ui/destinations.ts';

/** Browsers and extensions run scripts of their own in the page, whose errors harm no game. */
function isOwnError(error: unknown): boolean {
  const lines = (error instanceof Error && error.stack?.split('\n')) || [];
  return lines.some(
    (line) => line.includes(`${location.origin}/`) && /\.[jt]s(\?[^:]*)?:\d/.test(line),
  );
}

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
      .picture:not(:last-child) {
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
  @property({ attribute: false }) content!: (loaded: unknown) => unknown;
  /** Gives the page its title, and a picture to show while it loads. */
  @property({ attribute: false }) game?: Destination;

  /** What the page threw after it had loaded. */
  @state() private crash?: unknown;

  private readonly loading = new Task(this, { task: () => this.load(), args: () => [] });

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
    if (isOwnError(error)) this.crash ??= error;
  };

  private get failure(): string | undefined {
    if (this.loading.status === TaskStatus.ERROR)
      return msg(str`This page could not be loaded: ${causeOf(this.loading.error)}`);
    return this.crash ? msg(str`Something went wrong: ${causeOf(this.crash)}`) : undefined;
  }

  protected override updated(): void {
    const name = this.failure ? msg('Oops!') : this.game?.title();
    if (name && this.isConnected) setTitle(name);
    if (!this.shadowRoot?.activeElement) this.wayHome?.focus();
  }

  private renderFailure(failure: string): TemplateResult {
    // A browser remembers a script that failed to load, so only a reload tries it again.
    return html`
      <h1>${msg('Oops!')}</h1>
      ${bigHomeButton()} ${alert(failure, () => location.reload())}
    `;
  }

  protected override render(): unknown {
    const { game, loading, failure } = this;
    if (loading.status === TaskStatus.COMPLETE && !failure) return this.content(loading.value);
    return html`
      <main class="screen" ${cssVars(palette(game?.colour ?? 'violet'))}>
        ${failure ? nothing : homeButton()}
        <div class="picture">${game && gamePicture(game.id)}</div>
        ${failure ? this.renderFailure(failure) : nothing}
      </main>
    `;
  }
}
