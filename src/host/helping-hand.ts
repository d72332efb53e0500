import finger from 'icon:fluent-emoji-flat/backhand-index-pointing-up';
import openHands from 'icon:fluent-emoji-flat/open-hands';
import questionMark from 'icon:material-symbols/question-mark-rounded';
import { css, html, LitElement, type PropertyValues, type TemplateResult } from 'lit';
import { customElement, property, query, state } from 'lit/decorators.js';
import type { Hint } from '../core/game-view.ts';
import { cssVars } from '../ui/css-vars.ts';
import { descendants } from '../ui/descendants.ts';
import { signal } from '../ui/events.ts';
import { prefersStillness } from '../ui/motion.ts';

const NEW_PLAYER_WAIT_MS = 700;
const STUCK_WAIT_MS = 12_000;
/** By then the hand has had its turn. */
const STOPPED_MS = 16_000;
/** After this many touches a new player has the idea. */
const TOUCHES_TO_LEARN = 4;
const MS_PER_TAP = 900;
const MS_PER_GLOW = 1600;
const HAND_PX = 70;
const ROUNDS = 2;
const TUTORIAL_ROUNDS = 8;

interface Hands {
  readonly side: 'below' | 'above' | 'left' | 'right';
  readonly x: number;
  readonly y: number;
}

/** The elements that a hint names, within a game's element. */
export function targetsOf({ element, selector, places }: Hint, board: Element): Element[] {
  const holder = [board, ...descendants(board)].find(({ localName }) => localName === element);
  const all = [...(holder?.shadowRoot?.querySelectorAll(selector) ?? [])];
  return places ? places.flatMap((place) => all[place] ?? []) : all;
}

/** The open hands go below the choices, unless they would hide a labelled button there. */
function handsFor(choices: readonly DOMRect[], board: Element): Hands {
  const left = Math.min(...choices.map((each) => each.left));
  const right = Math.max(...choices.map((each) => each.right));
  const top = Math.min(...choices.map((each) => each.top));
  const bottom = Math.max(...choices.map((each) => each.bottom));
  const [x, y] = [(left + right) / 2, (top + bottom) / 2];
  const isTakenBelow = descendants(board)
    .filter((each) => each.matches('button.pill'))
    .map((each) => each.getBoundingClientRect())
    .some((box) => box.left < x && x < box.right && Math.abs(box.top - bottom) < HAND_PX);
  if (!isTakenBelow) return { side: 'below', x, y: bottom };
  if (top > innerHeight / 4) return { side: 'above', x, y: top };
  return x > innerWidth / 2 ? { side: 'left', x: left, y } : { side: 'right', x: right, y };
}

/** Arrive, press and lift at each target in turn. */
function tapping(targets: readonly DOMRect[]): Keyframe[] {
  const easing = prefersStillness() ? 'step-end' : 'ease-in-out';
  return targets.flatMap(({ x, y, width, height }, index) => {
    const tip = y + height * 0.6;
    const translate = `${x + width / 2}px ${tip}px`;
    // Near the bottom of the screen there is no room for a hand below its fingertip.
    const rotate = innerHeight - tip < HAND_PX ? '-150deg' : '0deg';
    const at = (share: number, scale: number): Keyframe => ({
      offset: (index + share) / targets.length,
      translate,
      rotate,
      scale,
      opacity: 1,
      easing,
    });
    return [
      at(index === 0 ? 0 : 0.35, 1),
      at(0.55, prefersStillness() ? 1 : 0.8),
      at(0.8, 1),
      at(1, 1),
    ];
  });
}

/**
 * Shows what to do: at once for a new player, and for anyone who has stopped. To demonstrate, a
 * finger taps the right moves. To point out choices, all of them glow together beside open hands,
 * so that there is no order to copy. It takes no tap, makes no move and has no sound.
 *
 * @fires stopped - The child has done nothing for a while.
 */
@customElement('helping-hand')
export class HelpingHand extends LitElement {
  static override styles = css`
    .finger,
    .choices {
      --size: clamp(56px, 14vmin, 110px);
      position: fixed;
      top: 0;
      left: 0;
      z-index: 3;
      opacity: 0;
      pointer-events: none;
    }
    .finger,
    .hands {
      width: var(--size);
      filter: drop-shadow(0 0 1px var(--ink)) drop-shadow(0 3px 0 var(--ink));
    }
    .finger {
      left: calc(var(--size) * -0.42);
      transform-origin: 42% 0;
    }
    .ring {
      position: absolute;
      top: calc(var(--y) * 1px);
      left: calc(var(--x) * 1px);
      box-sizing: border-box;
      width: calc(var(--width) * 1px);
      height: calc(var(--height) * 1px);
      border: var(--edge) solid var(--gold);
      border-radius: min(var(--width) * 0.2px, var(--height) * 0.2px, var(--radius) * 0.8);
      box-shadow:
        0 0 0 2px var(--white),
        inset 0 0 0 2px var(--white);
    }
    .hands {
      position: absolute;
      top: min(var(--y) * 1px - var(--size) * 0.4, 100dvh - var(--size) * 1.1);
      left: calc(var(--x) * 1px - var(--size) / 2);
    }
    .above {
      translate: 0 -50%;
    }
    .left {
      translate: -55% -20%;
    }
    .right {
      translate: 55% -20%;
    }
    .question {
      width: 44%;
      margin: 0 auto -34%;
      padding: 4%;
      border-radius: 50%;
      background: var(--white);
      color: var(--violet);
    }
    svg {
      display: block;
    }
  `;

  @property({
    attribute: false,
    hasChanged: (now, before) => JSON.stringify(now) !== JSON.stringify(before),
  })
  hint?: Hint;
  /** The child has never played this game. */
  @property({ type: Boolean }) isNew = false;

  /** Finds the game's element. */
  @property({ attribute: false, hasChanged: () => false }) board!: () => Element | undefined;

  @state() private choices: readonly DOMRect[] = [];
  @state() private hands?: Hands;

  @query('.finger') private finger!: HTMLElement;
  @query('.choices') private glow!: HTMLElement;

  private touches = 0;
  private timer?: ReturnType<typeof setTimeout>;
  private stoppedTimer?: ReturnType<typeof setTimeout>;
  private shown?: Animation;
  private listening?: AbortController;

  override connectedCallback(): void {
    super.connectedCallback();
    const { signal } = (this.listening = new AbortController());
    const noteTouch = (): void => {
      this.touches++;
      this.startWaiting();
    };
    for (const type of ['pointerdown', 'keydown'])
      addEventListener(type, noteTouch, { signal, capture: true });
    addEventListener('resize', () => this.startWaiting(), { signal });
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    this.listening?.abort();
    clearTimeout(this.timer);
    clearTimeout(this.stoppedTimer);
  }

  protected override updated(changed: PropertyValues<this>): void {
    if (changed.has('hint')) this.startWaiting();
  }

  private startWaiting(): void {
    const { hint } = this;
    clearTimeout(this.timer);
    clearTimeout(this.stoppedTimer);
    this.shown?.cancel();
    if (!hint) return;
    this.stoppedTimer = setTimeout(() => signal(this, 'stopped'), STOPPED_MS);
    const isPrompt = hint.isTutorial === true || (this.isNew && this.touches < TOUCHES_TO_LEARN);
    this.timer = setTimeout(() => this.show(hint), isPrompt ? NEW_PLAYER_WAIT_MS : STUCK_WAIT_MS);
  }

  private show(hint: Hint): void {
    const board = this.board();
    const targets = board ? targetsOf(hint, board).map((each) => each.getBoundingClientRect()) : [];
    if (!board || targets.length === 0) return;
    const iterations = hint.isTutorial ? TUTORIAL_ROUNDS : ROUNDS;
    if (hint.kind === 'demonstrate') {
      const duration = MS_PER_TAP * targets.length;
      this.shown = this.finger.animate(tapping(targets), { duration, iterations });
    } else {
      this.choices = targets;
      this.hands = handsFor(targets, board);
      const opacity = prefersStillness() ? [1, 1] : [0.25, 1, 1, 1, 0.25];
      this.shown = this.glow.animate({ opacity }, { duration: MS_PER_GLOW, iterations });
    }
  }

  private renderChoices(): TemplateResult | undefined {
    const { choices, hands } = this;
    if (!hands) return undefined;
    return html`
      ${choices.map(({ x, y, width, height }) => {
        const box = cssVars({ '--x': x, '--y': y, '--width': width, '--height': height });
        return html`<div class="ring" ${box}></div>`;
      })}
      <div class="hands ${hands.side}" ${cssVars({ '--x': hands.x, '--y': hands.y })}>
        <div class="question">${questionMark}</div>
        ${openHands}
      </div>
    `;
  }

  protected override render(): TemplateResult {
    return html`
      <div class="finger">${finger}</div>
      <div class="choices">${this.renderChoices()}</div>
    `;
  }
}
