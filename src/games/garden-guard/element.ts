import { css, html, LitElement, type PropertyValues, type TemplateResult } from 'lit';
import { customElement, property, query } from 'lit/decorators.js';
import { emit } from '../../ui/events.ts';
import { base, toys } from '../../ui/styles.ts';
import { TOOL_PICTURES } from './art/pictures.ts';
import { ToolDrag } from './drag.ts';
import { shortcutStyles } from './lawn-styles.ts';
import './lawn.ts';
import type { GardenLawn } from './lawn.ts';
import { menuStyles, packets, tools } from './menu.ts';
import { canPlant, menuOf } from './rules/moves.ts';
import type { Garden, GardenAction, Tool } from './rules/state.ts';

/**
 * The lawn with the menu of plants and tools beside it, and the keys that work on both.
 *
 * @fires action - A `GardenAction`.
 */
@customElement('garden-guard')
export class GardenGuard extends LitElement {
  static override styles = [
    base,
    toys,
    menuStyles,
    shortcutStyles,
    css`
      :host {
        --between: min(var(--gap), 1vmin);
        --packet: clamp(72px, 13vmin, 116px);
        --tool: clamp(40px, 11vmin, var(--target) * 1.15);
        display: grid;
        grid-template: 'lawn lawn' minmax(0, 1fr) 'packets tools' auto / minmax(0, 1fr) auto;
        gap: var(--gap) var(--between);
      }
      .menu {
        display: contents;
      }
      garden-lawn {
        grid-area: lawn;
      }
      .packets {
        grid-area: packets;
        justify-content: flex-start;
        height: clamp(58px, 10vh, 112px);
      }
      .tools {
        grid-area: tools;
        align-items: flex-end;
      }
      /* Drawn mostly above the finger, which would hide it. */
      .dragged {
        position: fixed;
        top: calc(var(--packet) * -0.9);
        left: calc(var(--packet) * -0.5);
        z-index: 2;
        width: var(--packet);
        filter: drop-shadow(0 0 2px var(--white)) drop-shadow(0 var(--edge) 0 var(--veil));
        pointer-events: none;
      }
      @media (min-aspect-ratio: 3/2) {
        :host {
          grid-template: 'packets lawn tools' minmax(0, 1fr) / auto minmax(0, 1fr) auto;
          gap: var(--gap);
        }
        .packets,
        .tools {
          flex-direction: column;
          justify-content: center;
          height: auto;
        }
        .packets {
          width: clamp(52px, 16vh, var(--target) * 2);
        }
      }
    `,
  ];

  @property({ attribute: false }) state!: Garden;

  @query('garden-lawn', true) private lawn?: GardenLawn;

  @query('.dragged', true) private dragged!: HTMLElement;

  constructor() {
    super();
    new ToolDrag(this, {
      picture: () => this.dragged,
      // Pressing a tool that was in hand has put it down, but dragging it means to use it.
      start: (tool) => {
        const { state } = this;
        if (state.held !== tool && (tool === 'shovel' || canPlant(state, tool))) this.pick(tool);
      },
      drop: (tool, event) => {
        if (this.state.held === tool) this.lawn?.useAt(event);
      },
    });
  }

  // The keys listen on the window, because a click on the scenery takes the focus out of the game.
  override connectedCallback(): void {
    super.connectedCallback();
    addEventListener('keydown', this.onKey);
  }

  override disconnectedCallback(): void {
    removeEventListener('keydown', this.onKey);
    super.disconnectedCallback();
  }

  override focus(): void {
    void this.updateComplete.then(() => this.lawn?.updateComplete).then(() => this.lawn?.focus());
  }

  private act(action: GardenAction): void {
    emit(this, 'action', action);
  }

  private readonly pick = (tool: Tool): void => this.act({ type: 'pick', tool });

  private readonly switchSpeed = (): void => this.act({ type: 'switch-speed' });

  /** Reads places on the keyboard for digits, which some layouts type only with Shift. */
  private actionOf({ code, key }: KeyboardEvent): GardenAction | undefined {
    const plant = menuOf(this.state)[Number(/^(?:Digit|Numpad)(\d)$/.exec(code)?.[1]) - 1];
    if (plant) return { type: 'pick', tool: plant };
    const [sun] = this.state.suns;
    const actions: Partial<Record<string, GardenAction>> = {
      s: sun && { type: 'collect', id: sun.id },
      x: { type: 'pick', tool: 'shovel' },
      f: { type: 'switch-speed' },
      escape: this.state.held ? { type: 'pick', tool: null } : undefined,
    };
    return actions[key.toLowerCase()];
  }

  private readonly onKey = (event: KeyboardEvent): void => {
    if (event.repeat || event.ctrlKey || event.metaKey || event.altKey) return;
    const action = this.actionOf(event);
    if (action) this.act(action);
    if (action?.type === 'pick') this.lawn?.focus();
  };

  /** From the menu, an arrow key leads onto the lawn. */
  private leaveMenu({ key }: KeyboardEvent): void {
    if (key.startsWith('Arrow')) this.lawn?.focus();
  }

  /** Between steps of the rules no button changes, so only the canvas is drawn. A step or a move is known by its new list of zombies. */
  protected override shouldUpdate(changed: PropertyValues<this>): boolean {
    const isSameStep = changed.get('state')?.zombies === this.state.zombies;
    if (isSameStep) this.lawn?.drawOn(this.state);
    return !isSameStep;
  }

  protected override render(): TemplateResult {
    return html`
      <div class="menu" @keydown=${this.leaveMenu}>
        ${packets(this.state, this.pick)} ${tools(this.state, this.pick, this.switchSpeed)}
      </div>
      <garden-lawn .garden=${this.state}></garden-lawn>
      <div class="dragged" hidden>${this.state.held && TOOL_PICTURES[this.state.held]}</div>
    `;
  }
}
