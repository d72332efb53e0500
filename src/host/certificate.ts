import { msg, str } from '@lit/localize';
import trophy from 'icon:fluent-emoji-flat/trophy';
import trumpet from 'icon:fluent-emoji-flat/trumpet';
import closeIcon from 'icon:material-symbols/close-rounded';
import printIcon from 'icon:material-symbols/print-rounded';
import { html, LitElement, svg, type TemplateResult } from 'lit';
import { customElement, property, query } from 'lit/decorators.js';
import type { GameEntry } from '../core/game-view.ts';
import type { Child } from '../core/records.ts';
import { animalPicture, childName } from '../ui/animals.ts';
import { roundButton } from '../ui/buttons.ts';
import { certificateStyles, printAlone } from './certificate-styles.ts';
import { cssVars, palette } from '../ui/css-vars.ts';
import { localDay } from '../platform/clock.ts';
import { formatDay } from '../platform/language/format.ts';
import { gamePicture } from '../ui/game-picture.ts';
import { base, toys } from '../ui/styles.ts';

const SCALE = ['c', 'd', 'e', 'f', 'g', 'a', 'b'];
const colourOf = (degree: number): string => `var(--note-${SCALE[degree % SCALE.length] ?? 'c'})`;

/** Two strings of flags in the colours of the scale. */
function bunting(): TemplateResult {
  const flag = (_: unknown, index: number): TemplateResult => {
    const along = ((index % 6) + 0.5) / 6;
    const [x, y] = [((index + 0.5) * 100) / 12, 1 + 22 * along * (1 - along)];
    const tilt = 24 * (1 - 2 * along);
    return svg`<path d="M-3.4 0h6.8L0 8z" fill=${colourOf(index)} transform="translate(${x} ${y}) rotate(${tilt})" />`;
  };
  return html`<svg class="bunting" viewBox="0 0 100 16" aria-hidden="true">
    ${Array.from({ length: 12 }, flag)}
    <path d="M0 1q25 11 50 0q25 11 50 0" fill="none" stroke="var(--ink)" stroke-width=".35" />
  </svg>`;
}

/** A scale that climbs a stave. */
function tune(): TemplateResult {
  const note = (_: unknown, degree: number): TemplateResult =>
    svg`<g transform="translate(${15 + degree * 10} ${13.2 - degree * 1.1})" fill=${colourOf(degree)}>
      <ellipse rx="1.9" ry="1.4" transform="rotate(-20)" />
      <rect x="1.2" y="-5.5" width=".6" height="5.3" rx=".3" />
    </g>`;
  return html`<svg class="tune" viewBox="0 -1 100 17" aria-hidden="true">
    <path
      d="M8 2.2h84M8 4.4h84M8 6.6h84M8 8.8h84M8 11h84M12 13.2h6"
      stroke="var(--white-edge)"
      stroke-width=".3"
    />
    ${Array.from({ length: 8 }, note)}
  </svg>`;
}

function rosette(): TemplateResult {
  const petal = (_: unknown, index: number): TemplateResult =>
    svg`<circle cy="-39" r="8" transform="rotate(${index * 18})" />`;
  return html`<svg viewBox="-50 -50 100 106" aria-hidden="true">
    <path d="M-28 20-42 50l14-2 8 8L-6 30zM28 20 42 50l-14-2-8 8L6 30z" fill="var(--violet)" />
    <g fill="var(--gold)">
      ${Array.from({ length: 20 }, petal)}
      <circle r="40" />
    </g>
    <circle r="36" fill="var(--gold-wash)" stroke="var(--gold-edge)" stroke-width="1.2" />
  </svg>`;
}

/** A page to print, for a child who has finished a game's ladder. */
@customElement('ladder-certificate')
export class LadderCertificate extends LitElement {
  static override styles = [base, toys, certificateStyles];

  @property({ attribute: false }) child!: Child;
  @property({ attribute: false }) game!: GameEntry;

  @query('dialog') private dialog!: HTMLDialogElement;

  private readonly close = (): void => this.dialog.close();

  override connectedCallback(): void {
    super.connectedCallback();
    addEventListener('hashchange', this.close);
    if (printAlone.styleSheet)
      document.adoptedStyleSheets = [...document.adoptedStyleSheets, printAlone.styleSheet];
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    removeEventListener('hashchange', this.close);
    document.adoptedStyleSheets = document.adoptedStyleSheets.filter(
      (sheet) => sheet !== printAlone.styleSheet,
    );
  }

  protected override firstUpdated(): void {
    this.dialog.showModal();
  }

  private renderSheet(): TemplateResult {
    const { child, game } = this;
    const name = childName(child);
    return html`
      <div class="sheet">
        ${bunting()}
        <h2 id="heading">${msg('Certificate')}</h2>
        <div class="honours">
          ${trumpet}
          <div class="rosette">${rosette()} ${animalPicture(child.animal)}</div>
          ${trophy}
        </div>
        <p class="name" dir="auto" translate="no" ${cssVars({ '--letters': name.length })}>
          ${name}
        </p>
        <p class="deed">${msg(str`You reached the end of the path in ${game.title()}. Bravo!`)}</p>
        ${tune()}
        <footer>
          <p>${formatDay(localDay())} <small>${msg('Date')}</small></p>
          <div class="game">${gamePicture(game.id)}</div>
          <p><small>${msg('Signed')}</small></p>
        </footer>
      </div>
    `;
  }

  protected override render(): TemplateResult {
    return html`
      <dialog
        aria-labelledby="heading"
        ${cssVars(palette(this.game.colour))}
        @close=${() => this.remove()}
      >
        <div class="room"><div class="paper">${this.renderSheet()}</div></div>
        <div class="buttons">
          ${roundButton(msg('Close'), closeIcon, this.close)}
          <button class="toy go" autofocus @click=${() => print()}>
            ${printIcon} ${msg('Print')}
          </button>
        </div>
      </dialog>
    `;
  }
}

/** It stands beside the app and not inside it, so that it can be printed without the app. */
export function showCertificate(child: Child, game: GameEntry): void {
  if (document.querySelector('ladder-certificate')) return;
  document.body.append(Object.assign(new LadderCertificate(), { child, game }));
}
