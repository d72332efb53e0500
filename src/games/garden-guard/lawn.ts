import { msg } from '@lit/localize';
import { html, LitElement, nothing, type TemplateResult } from 'lit';
import { customElement, property, query, state } from 'lit/decorators.js';
import { guard } from 'lit/directives/guard.js';
import { keyed } from 'lit/directives/keyed.js';
import { repeat } from 'lit/directives/repeat.js';
import { ARROWS } from '../../ui/arrows.ts';
import { cssVars } from '../../ui/css-vars.ts';
import { emit } from '../../ui/events.ts';
import { onPress } from '../../ui/press.ts';
import { DOUBLE_TAP_MS } from '../../ui/touch.ts';
import { onResize } from '../../ui/resize.ts';
import { artwork, base } from '../../ui/styles.ts';
import { HEAD_PICTURE, SUN_PICTURE } from './art/pictures.ts';
import { lawnStyles, shortcutStyles } from './lawn-styles.ts';
import { newsOf, squareContents, squareName } from './narration.ts';
import { COLUMNS, type Square } from './rules/lawn.ts';
import { LEVELS } from './rules/levels.ts';
import { isSod, plantOn } from './rules/moves.ts';
import type { Garden, GardenAction, Sun } from './rules/state.ts';
import { isWarningOfLastWave } from './rules/waves.ts';
import { GpuLoss } from './canvas/gpu-loss.ts';
import { Layout } from './canvas/layout.ts';
import { discardCanvases } from './canvas/raster.ts';
import { Renderer } from './canvas/renderer.ts';

const SMALLEST_SUN_PX = 48;
/** The second tap of a double tap may land a little outside the sun. */
const SUN_MARGIN_PX = 8;
const SUN_UNITS = 90;
const SUN_SETS_MS = 2500;
/** The squares' descriptions of zombies are brought up to date this often. */
const DESCRIBE_EVERY_MS = 1000;

/**
 * The canvases, with a real button over each square and each sun.
 *
 * @fires action - A `GardenAction`.
 */
@customElement('garden-lawn')
export class GardenLawn extends LitElement {
  static override styles = [base, artwork, lawnStyles, shortcutStyles];

  @property({ attribute: false }) garden!: Garden;

  @state() private layout?: Layout;
  /** The one square that Tab stops at. */
  @state() private cursor: Square = { lane: 0, column: 0 };

  /** Each loss of the GPU gets new canvases, as not every kind of context comes back. */
  @state() private gpuLosses = 0;

  @query('.backdrop') private backdrop!: HTMLCanvasElement;
  @query('.front') private front!: HTMLCanvasElement;

  private renderer?: Renderer;
  private news = '';
  private focusedSun?: Element | null;
  private tappedSun?: { readonly box: DOMRect; readonly at: number };

  private readonly gpuLoss = new GpuLoss(() => {
    this.renderer?.dispose();
    this.renderer = undefined;
    discardCanvases();
    this.gpuLosses++;
  });

  constructor() {
    super();
    this.addEventListener('pointerdown', (event) => this.guardSquares(event), { capture: true });
    onResize(this, () => this.measure());
  }

  override disconnectedCallback(): void {
    this.renderer?.dispose();
    // The GPU may be lost before the next garden opens, when nothing is watching.
    discardCanvases();
    super.disconnectedCallback();
  }

  override focus(): void {
    this.squareButton(this.cursor)?.focus();
  }

  /** Draws a later moment of the same step, in which no button has changed. */
  drawOn(garden: Garden): void {
    this.renderer?.draw(garden);
  }

  /** Uses what is in hand on the square under a pointer, if that is over the canvas. */
  useAt({ clientX, clientY }: PointerEvent): void {
    const { left, top, width, height } = this.getBoundingClientRect();
    const [x, y] = [clientX - left, clientY - top];
    if (this.layout && x > 0 && y > 0 && x < width && y < height)
      this.act({ type: 'use', ...this.layout.squareAt({ x, y }) });
  }

  private act(action: GardenAction): void {
    emit(this, 'action', action);
  }

  /** Keeps the second tap of a double tap on a sun from the square that the sun lay on. */
  private guardSquares(event: PointerEvent): void {
    const { timeStamp: at, clientX, clientY } = event;
    const sun = (event.composedPath()[0] as Element).closest('.sun');
    if (sun) this.tappedSun = { box: sun.getBoundingClientRect(), at };
    if (sun || !this.tappedSun || at - this.tappedSun.at > DOUBLE_TAP_MS) return;
    const { x, y, width } = this.tappedSun.box;
    const radius = width / 2;
    if (Math.hypot(clientX - x - radius, clientY - y - radius) <= radius + SUN_MARGIN_PX)
      event.stopPropagation();
  }

  private measure(): void {
    this.layout = new Layout(
      this.clientWidth,
      this.clientHeight,
      LEVELS[this.garden.options.level].lanes,
    );
  }

  private squareButton({ lane, column }: Square): HTMLElement | undefined {
    return this.renderRoot.querySelectorAll<HTMLElement>('.square')[lane * COLUMNS + column];
  }

  private moveCursor(event: KeyboardEvent): void {
    const arrow = ARROWS[event.key];
    if (!arrow) return;
    event.preventDefault();
    const [right, down] = arrow;
    const { lane, column } = this.cursor;
    const next = this.layout?.isUpright
      ? { lane: lane + right, column: column - down }
      : { lane: lane + down, column: column + right };
    if (isSod(this.garden, next)) this.squareButton(next)?.focus();
  }

  protected override willUpdate(): void {
    const { garden } = this;
    this.gpuLoss.check(garden.timeMs);
    if (this.layout?.lanes !== LEVELS[garden.options.level].lanes) this.measure();
    if (!isSod(garden, this.cursor)) this.cursor = { lane: 0, column: 0 };
    this.news = garden.happenings.reduce((latest, each) => newsOf(each) ?? latest, '');
    const focused = this.shadowRoot?.activeElement;
    this.focusedSun = focused?.matches('.sun') ? focused : null;
  }

  protected override updated(): void {
    const { garden, layout, renderer } = this;
    // A sun that goes must not take the keyboard's place with it.
    if (this.focusedSun?.isConnected === false) this.focus();
    if (!layout?.unit) return;
    const { level } = garden.options;
    if (
      renderer?.layout !== layout ||
      renderer.level !== level ||
      renderer.density !== devicePixelRatio
    ) {
      const { backdrop, front } = this;
      renderer?.dispose();
      this.renderer = new Renderer({ backdrop, front }, layout, level, devicePixelRatio);
    }
    this.renderer?.draw(garden);
  }

  private renderSun(layout: Layout, sun: Sun): unknown {
    const isSetting = sun.goneAt - this.garden.timeMs < SUN_SETS_MS;
    return guard([layout, sun, isSetting], () => {
      const { x, y } = layout.pointOf(sun);
      const width = Math.max(SMALLEST_SUN_PX, layout.unit * SUN_UNITS);
      return html`
        <button
          class="sun ${sun.source} ${isSetting ? 'setting' : ''}"
          data-sun=${sun.id}
          aria-label=${msg('Collect sun')}
          aria-keyshortcuts="S"
          ${cssVars({ '--x': x, '--y': y, '--width': width })}
          ${onPress(() => this.act({ type: 'collect', id: sun.id }))}
        >
          <span class="shine">${SUN_PICTURE}</span>
        </button>
      `;
    });
  }

  private renderSquare(layout: Layout, square: Square): unknown {
    const { garden, cursor } = this;
    const isOpen = !!garden.held && (garden.held === 'shovel') === !!plantOn(garden, square);
    const isCursor = cursor.lane === square.lane && cursor.column === square.column;
    const contents = squareContents(garden, square);
    return guard([layout, isOpen, isCursor, contents], () => {
      const { x, y, width, height } = layout.rectOf(square);
      return html`
        <button
          class="square ${isOpen ? 'open' : ''}"
          tabindex=${isCursor ? 0 : -1}
          aria-label=${squareName(square)}
          aria-description=${contents || nothing}
          ${cssVars({ '--x': x, '--y': y, '--width': width, '--height': height })}
          ${onPress(() => this.act({ type: 'use', ...square }))}
          @focus=${() => (this.cursor = square)}
        ></button>
      `;
    });
  }

  private renderButtons(layout: Layout): TemplateResult {
    const { garden, cursor } = this;
    const { suns, held, plants, timeMs } = garden;
    const described = Math.floor(timeMs / DESCRIBE_EVERY_MS);
    return html`
      ${repeat(
        suns,
        ({ id }) => id,
        (sun) => this.renderSun(layout, sun),
      )}
      <div role="group" aria-label=${msg('Lawn')} @keydown=${this.moveCursor}>
        ${guard([layout, cursor, held, plants.length, described], () =>
          Array.from({ length: layout.lanes * COLUMNS }, (_, index) =>
            this.renderSquare(layout, {
              lane: Math.floor(index / COLUMNS),
              column: index % COLUMNS,
            }),
          ),
        )}
      </div>
    `;
  }

  protected override render(): TemplateResult {
    return html`
      ${keyed(
        this.gpuLosses,
        html` <canvas class="backdrop" aria-hidden="true"></canvas>
          <canvas
            class="front"
            aria-hidden="true"
            @pointerdown=${this.useAt}
            @contextrestored=${this.gpuLoss.report}
          ></canvas>`,
      )}
      ${this.layout && this.renderButtons(this.layout)}
      <div role="status">
        ${
          isWarningOfLastWave(this.garden) && !this.garden.ending
            ? html`<p class="banner">${HEAD_PICTURE}${msg('Last wave!')}${HEAD_PICTURE}</p>`
            : nothing
        }
      </div>
      <p class="unseen" aria-live="polite">${this.news}</p>
    `;
  }
}
