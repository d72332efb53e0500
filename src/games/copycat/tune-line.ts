import { css, html, LitElement, type TemplateResult } from 'lit';
import { customElement, property } from 'lit/decorators.js';
import { classMap } from 'lit/directives/class-map.js';
import { cssVars } from '../../ui/css-vars.ts';
import { noteLook } from '../../listening/note-looks.ts';
import { artwork, base } from '../../ui/styles.ts';

/** As much of a note as the child may see. */
export interface ShownNote {
  readonly seconds: number;
  readonly pitch?: number | undefined;
  /** From 0 for the lowest bar to 1 for the highest. */
  readonly height?: number | undefined;
}

/**
 * A tune as a row of dots, spaced by its rhythm. A dot takes its bar's look once that is known.
 *
 * @attr asking - Marks the note that the child is to play next.
 */
@customElement('tune-line')
export class TuneLine extends LitElement {
  static override styles = [
    base,
    artwork,
    css`
      :host {
        display: grid;
        justify-items: center;
        container-type: size;
      }
      div {
        --dot: min(54cqh, 82cqw / var(--notes));
        display: flex;
        align-items: end;
        width: min(100cqw, var(--dot) * (var(--notes) * 1.7 + 0.6));
        height: 100cqh;
        padding: 8cqh calc(var(--dot) * 0.4);
        border-radius: min(var(--radius), 40cqh);
        background: var(--white);
      }
      span {
        flex: var(--seconds) 0 var(--dot);
      }
      span:last-child {
        flex-grow: 0;
      }
      i {
        display: block;
        width: var(--dot);
        height: var(--dot);
        padding: calc(var(--dot) * 0.17);
        border-radius: 50%;
        background: var(--colour, var(--white-edge));
        color: var(--shape);
        translate: 0 calc((var(--dot) - 84cqh) * var(--height));
        transition:
          translate var(--flip-time) var(--bounce),
          scale var(--flip-time) var(--bounce);
        scale: 0.78;
      }
      .sounding {
        background: var(--colour, var(--ink-soft));
        scale: 1.1;
      }
      /* It tells a child who has just struck a bar that the same one is due again. */
      :host([asking]) .next {
        box-shadow:
          0 0 0 calc(var(--dot) * 0.05) var(--white),
          0 0 0 calc(var(--dot) * 0.12) var(--ink);
        scale: 1.1;
      }
      .played {
        opacity: 0.55;
      }
    `,
  ];

  @property({ attribute: false }) notes: readonly ShownNote[] = [];
  @property({ attribute: false }) sounding: number | null = null;
  @property({ type: Number }) played = 0;
  @property({ type: Boolean }) isNamed = false;

  private renderNote({ seconds, pitch, height = 0.5 }: ShownNote, note: number): TemplateResult {
    const look = pitch === undefined ? undefined : noteLook(pitch, this.isNamed);
    const classes = classMap({
      sounding: note === this.sounding,
      played: note < this.played,
      next: note === this.played && this.sounding === null,
    });
    const vars = cssVars({
      '--seconds': Math.round(seconds * 100),
      '--height': height,
      '--colour': look?.colour,
      '--shape': look?.ink,
    });
    return html`<span ${vars}><i class=${classes}>${look?.picture}</i></span>`;
  }

  protected override render(): TemplateResult {
    return html`
      <div dir="ltr" aria-hidden="true" ${cssVars({ '--notes': this.notes.length })}>
        ${this.notes.map((note, index) => this.renderNote(note, index))}
      </div>
    `;
  }
}
