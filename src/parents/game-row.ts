import { css, html, type TemplateResult } from 'lit';
import type { GameEntry } from '../core/game-view.ts';
import { cssVars, palette } from '../ui/css-vars.ts';
import { gamePicture } from '../ui/game-picture.ts';

export const gameRowStyles = css`
  .game-row {
    display: flex;
    flex: 1;
    align-items: center;
    gap: 0.6em;
    min-width: 0;
    padding-block: 0.4em;
    color: var(--ink);
    font-weight: 400;
    line-height: 1.2;
  }
  .thumbnail {
    flex: none;
    width: 2.6em;
    height: 2.6em;
    overflow: clip;
    border-radius: 0.65em;
    background: var(--face);
    forced-color-adjust: none;
  }
  .thumbnail > svg {
    width: 100%;
    height: 100%;
    overflow: visible;
  }
  .game-words {
    display: flex;
    flex: 1;
    flex-wrap: wrap;
    align-items: baseline;
    justify-content: space-between;
    gap: 2px 0.6em;
  }
  .game-words b {
    font-weight: 600;
  }
  .game-detail {
    flex-basis: 100%;
  }
`;

/** A game's picture and title, with a remark beside the title and a detail under it. */
export const gameRow = (
  entry: GameEntry,
  { remark, detail }: { remark?: string; detail?: string },
): TemplateResult => html`
  <span class="game-row">
    <span class="thumbnail" aria-hidden="true" ${cssVars(palette(entry.colour))}
      >${gamePicture(entry.id)}</span
    >
    <span class="game-words">
      <b>${entry.title()}</b>
      ${remark && html`<span class="note">${remark}</span>`}
      ${detail && html`<span class="note game-detail">${detail}</span>`}
    </span>
  </span>
`;
