import { html, LitElement, nothing, type TemplateResult } from 'lit';
import { customElement, property, state } from 'lit/decorators.js';

/** A disclosure whose content is made only once it is opened. It takes its holder's styles. */
@customElement('on-request')
export class OnRequest extends LitElement {
  @property() label = '';
  @property({ attribute: false }) content!: () => unknown;

  @state() private isOpen = false;

  protected override createRenderRoot(): this {
    return this;
  }

  protected override render(): TemplateResult {
    return html`
      <details
        @toggle=${({ target }: Event) => (this.isOpen = (target as HTMLDetailsElement).open)}
      >
        <summary>${this.label}</summary>
        <div class="stack">${this.isOpen ? this.content() : nothing}</div>
      </details>
    `;
  }
}
