import { html } from 'lit';

/**
 * Where the focus waits while a note must be heard. A screen reader speaks each change to the
 * focused element, and may start over when the focus is lost. This has no name and never changes.
 */
export const quietSpot = html`<span class="quiet-spot unseen" tabindex="-1"></span>`;
