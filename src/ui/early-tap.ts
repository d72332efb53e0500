import ear from 'icon:material-symbols/hearing-rounded';
import { css, html, LitElement, type TemplateResult } from 'lit';
import { customElement, property, query } from 'lit/decorators.js';
import { descendants } from './descendants.ts';
import { prefersStillness } from './motion.ts';

const SHOWN_MS = 800;

function isUnder(element: Element, { clientX, clientY }: PointerEvent): boolean {
  const { left, right, top, bottom } = element.getBoundingClientRect();
  return clientX >= left && clientX <= right && clientY >= top && clientY <= bottom;
}

/**
 * Answers a tap on any disabled button within its parent with a silent "not yet": a picture above
 * the finger. It is the same for every button, so it gives no answer away.
 *
 * Give those buttons `:disabled { pointer-events: none }`, as some browsers drop their events.
 */
@customElement('early-tap')
export class EarlyTap extends LitElement {
  static override styles = css`
    :host {
      position: absolute;
      z-index: 2;
      pointer-events: none;
    }
    div {
      --size: calc(var(--target) * 1.15);
      position: absolute;
      top: calc(var(--size) * -1.5);
      left: calc(var(--size) * -0.5);
      box-sizing: border-box;
      width: var(--size);
      height: var(--size);
      padding: calc(var(--size) * 0.13);
      border: 3px solid var(--white);
      border-radius: 50%;
      background: var(--violet);
      color: var(--white);
      opacity: 0;
    }
    svg {
      display: block;
    }
  `;

  /** What to do in the meantime. An ear says "listen". */
  @property({ attribute: false }) picture: TemplateResult = ear;

  @query('div') private sign!: HTMLElement;

  private listening?: AbortController;
  private shown?: Animation;

  override connectedCallback(): void {
    super.connectedCallback();
    const parent = this.parentElement ?? ((this.parentNode as ShadowRoot).host as HTMLElement);
    const { signal } = (this.listening = new AbortController());
    // Capturing, because a tap that counts may disable its own button before it has bubbled.
    parent.addEventListener('pointerdown', (event) => this.answer(parent, event), {
      capture: true,
      signal,
    });
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    this.listening?.abort();
  }

  private answer(parent: Element, tap: PointerEvent): void {
    // The sound of a tap that counts must not wait for this search.
    if (tap.composedPath().some((node) => node instanceof HTMLButtonElement && !node.disabled))
      return;
    const buttons = descendants(parent).filter((each) => each.localName === 'button');
    const tapped = buttons.filter((button) => isUnder(button, tap));
    if (tapped.length === 0 || tapped.some((button) => button.matches(':enabled'))) return;
    const { x, y } = this.getBoundingClientRect();
    const translate = `${tap.clientX - x}px ${tap.clientY - y}px`;
    const shake = { rotate: ['0deg', '-14deg', '12deg', '-6deg', '0deg', '0deg'] };
    this.shown?.cancel();
    this.shown = this.sign.animate(
      {
        translate: [translate, translate],
        opacity: [1, 1, 1, 1, 0],
        ...(!prefersStillness() && shake),
      },
      SHOWN_MS,
    );
  }

  protected override render(): TemplateResult {
    return html`<div aria-hidden="true">${this.picture}</div>`;
  }
}
