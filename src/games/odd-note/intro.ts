import { css, html, LitElement, type TemplateResult } from 'lit';
import { customElement } from 'lit/decorators.js';
import './choir.ts';
import type { Reveal } from './choir.ts';
import { scenery, sceneryStyles } from './scenery.ts';

const EXAMPLE: Reveal = { oddBird: 1, isHigher: true, wasFound: true };

/** The start screen's picture shows the idea without words: two notes alike, and one that is not. */
@customElement('odd-note-intro')
export class OddNoteIntro extends LitElement {
  static override styles = [
    sceneryStyles,
    css`
      :host {
        display: grid;
      }
    `,
  ];

  protected override render(): TemplateResult {
    return html`${scenery} <bird-choir inert aria-hidden="true" .reveal=${EXAMPLE}></bird-choir>`;
  }
}
