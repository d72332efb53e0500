import { html, svg, type TemplateResult } from 'lit';
import { bestColumns } from './grid.ts';

/** A board of that many pairs, seen from afar. */
export function boardPicture(
  pairs: number,
  fillOf: (card: number) => string = () => 'var(--violet)',
): TemplateResult {
  const cards = 2 * pairs;
  const columns = bestColumns(cards, 1, 1.05);
  const rows = cards / columns;
  const card = (index: number): TemplateResult => svg`
    <rect x=${(index % columns) * 10 + 1} y=${Math.floor(index / columns) * 12 + 1}
      width="8" height="10" rx="2" fill=${fillOf(index)} />`;
  // Small boards get a margin, so that a bigger board also looks bigger.
  const margin = Math.max(0, 4 - Math.max(rows, columns)) * 3;
  const box = [-margin, -margin, columns * 10 + 2 * margin, rows * 12 + 2 * margin];
  return html`
    <svg viewBox=${box.join(' ')} aria-hidden="true">
      ${Array.from({ length: cards }, (_, index) => card(index))}
    </svg>
  `;
}
