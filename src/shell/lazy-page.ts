import { msg, str } from '@lit/localize';
import { css, html, LitElement, nothing, type TemplateResult } from 'lit';
import { customElement, property, state } from 'lit/decorators.js';
import { causeOf } from '../core/errors.ts';
import { alert, alertStyles } from '../ui/alert.ts';
import { homeButton } from '../ui/buttons.ts';
import { cssVars, palette } from '../ui/css-vars.ts';
import { base, screen, toys } from '../ui/styles.ts';

/** A route whose code is fetched on demand. It is never blank, and always has a way home. */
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
        flex: 1;
        width: min(60vmin, 100%);
        min-height: 0;
        margin: auto;
        opacity: 0.5;
      }
      .picture > svg {
        width: 100%;
        height: 100%;
      }
    `,
  ];

  /** Called once. */
  @property({ attribute: false }) load!: () => Promise<unknown>;
  /** Renders the page from what was loaded. */
  @property({ attribute: false }) content!: (loaded: unknown) => TemplateResult;
  /** These two dress the wait. */
  @property() colour = 'violet';
  @property({ attribute: false }) picture?: TemplateResult;

  @state() private loaded?: unknown;
  @state() private failure?: string;

  protected override firstUpdated(): void {
    this.load().then(
      (loaded) => (this.loaded = loaded),
      (error: unknown) => (this.failure = causeOf(error)),
    );
  }

  protected override render(): TemplateResult {
    if (this.loaded) return this.content(this.loaded);
    // A browser remembers a script that failed to load, so only a reload tries it again.
    return html`
      <div class="screen" ${cssVars(palette(this.colour))}>
        ${homeButton()}
        ${
          this.failure
            ? alert(msg(str`This page could not be loaded: ${this.failure}`), () =>
                location.reload(),
              )
            : nothing
        }
        <div class="picture">${this.picture}</div>
      </div>
    `;
  }
}
