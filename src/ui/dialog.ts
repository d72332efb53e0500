import { css, html, nothing, type TemplateResult } from 'lit';
import { ref } from 'lit/directives/ref.js';

export const dialogStyles = css`
  /* The dialog itself is the veil, because ::backdrop cannot read tokens in older Safari. */
  dialog[open] {
    display: grid;
    grid-template: minmax(0, 1fr) / minmax(0, 1fr);
    place-items: center;
    width: 100%;
    height: 100%;
    max-width: none;
    max-height: none;
    padding: max(var(--gap), env(safe-area-inset-top)) calc(var(--gap) * 2);
    overflow: clip;
    border: 0;
    background: var(--veil);
    color: var(--ink);
    animation: fade-in var(--flip-time);
  }
  ::backdrop {
    background: none;
  }
  .panel {
    --padding: calc(var(--gap) * 2.6);
    position: relative;
    display: flex;
    flex-direction: column;
    align-items: center;
    gap: max(var(--gap) * 1.6, min(2.4vh, 16px));
    width: min(100%, var(--dialog-width, 22em));
    max-height: 100%;
    padding: var(--padding);
    overflow-y: auto;
    border-radius: calc(var(--radius) * 1.5);
    background: var(--cream);
    box-shadow: 0 calc(var(--edge) * 1.6) 0 var(--panel-edge, var(--gold-edge));
    text-align: center;
    animation: bounce-in calc(var(--dance-time) * 0.6) var(--bounce);
  }
  /* On a low screen the picture gives up its height, so that the buttons never scroll away. */
  .crest {
    position: relative;
    flex: 0 1 8.5em;
    align-self: stretch;
    min-height: 3em;
    margin: calc(var(--padding) * -1) calc(var(--padding) * -1) 0;
    overflow: clip;
    container-type: size;
    forced-color-adjust: none;
  }
  .crest > * {
    position: absolute;
    inset: 0;
  }
  .panel > h2 {
    font-size: var(--text-title);
    line-height: 1.05;
    overflow-wrap: anywhere;
    text-wrap: balance;
  }
  @media (forced-colors: active) {
    .panel {
      border: 2px solid;
    }
  }
  @keyframes fade-in {
    from {
      opacity: 0;
    }
  }
  @keyframes bounce-in {
    from {
      scale: 0.8;
    }
  }
`;

export interface DialogParts {
  /** Also the dialog's accessible name. */
  readonly heading: string;
  readonly content: unknown;
  /** The ids of what a screen reader should read out after the heading. */
  readonly describedBy?: string;
  /** A picture that fills the top of the panel. It can measure that room in container units. */
  readonly crest?: TemplateResult;
  /** Fills the screen behind the panel. */
  readonly behind?: unknown;
  /** Called for Escape or the device's back gesture. It must stop rendering the dialog. */
  readonly onDismiss: () => void;
}

function openOnceInPage(element: Element | undefined): void {
  queueMicrotask(() => {
    if (!(element instanceof HTMLDialogElement) || !element.isConnected) return;
    // One that has been out of the page is still open, but no longer modal.
    if (!element.matches(':modal')) element.open = false;
    if (!element.open) element.showModal();
  });
}

/** A modal pop-out, open for as long as it is rendered. An element has one at a time. */
export const dialog = ({
  heading,
  content,
  describedBy,
  crest,
  behind,
  onDismiss,
}: DialogParts): TemplateResult => html`
  <dialog
    aria-labelledby="dialog-heading"
    aria-describedby=${describedBy ?? nothing}
    @close=${onDismiss}
    ${ref(openOnceInPage)}
  >
    ${behind}
    <div class="panel">
      ${crest && html`<div class="crest">${crest}</div>`}
      <h2 id="dialog-heading">${heading}</h2>
      ${content}
    </div>
  </dialog>
`;
