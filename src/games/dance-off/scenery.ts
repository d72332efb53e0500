import { html, svg, type TemplateResult } from 'lit';

const repeat = <Shape>(count: number, draw: (n: number) => Shape): Shape[] =>
  Array.from({ length: count }, (_, n) => draw(n));

const FLAG_COLOURS = ['gold', 'pink', 'sky', 'grass'];

const flag = (n: number): TemplateResult =>
  svg`<path d="M${n * 16 - 240} 0h14l-7 11z" fill="var(--${FLAG_COLOURS[n % 4]})" />`;

function ray(n: number): string {
  const tip = (angle: number): string => `${500 * Math.sin(angle)} ${110 - 500 * Math.cos(angle)}`;
  return `M0 110L${tip((n * Math.PI) / 8 - 0.1)} ${tip((n * Math.PI) / 8 + 0.1)}z`;
}

function sparkle(n: number): string {
  const [x, y, reach] = [((n * 137) % 460) - 230, 22 + ((n * 53) % 90), 2.4 + (n % 3) * 1.2];
  const tips = [`${x + reach} ${y}`, `${x} ${y + reach}`, `${x - reach} ${y}`, `${x} ${y - reach}`];
  return `M${x} ${y - reach}${tips.map((tip) => `Q${x} ${y} ${tip}`).join('')}`;
}

/**
 * The back wall, as wide as any stage. One path holds all rays and one all sparkles, because shapes
 * with transforms of their own slow every frame.
 */
export const wall = html`
  <svg
    class="wall"
    viewBox="-240 0 480 180"
    preserveAspectRatio="xMidYMin slice"
    aria-hidden="true"
  >
    <path fill="var(--white)" fill-opacity=".13" d=${repeat(16, ray).join('')} />
    <path fill="var(--gold-wash)" fill-opacity=".8" d=${repeat(22, sparkle).join('')} />
    ${repeat(30, flag)}
  </svg>
`;

const tile = (n: number): TemplateResult => {
  const row = n % 2;
  const x = n - 8;
  const [back, front] = [10 + 2 * row, 12 + 2 * row];
  const [top, bottom] = row ? [4, 10] : [0, 4];
  return svg`<path d="M${x * back} ${top}h${back}L${(x + 1) * front} ${bottom}h${-front}z" />`;
};

/** A chequered floor, seen from the front row. */
export const floor = html`
  <svg class="floor" viewBox="-60 0 120 10" preserveAspectRatio="none" aria-hidden="true">
    <path d="M-60 0H60v10H-60z" fill="var(--pink)" />
    <g fill="var(--pink-wash)">${repeat(16, tile)}</g>
  </svg>
`;

/** One half of the curtain, in a box of 40 by 100. */
export const drape = svg`
  <path d="M0 0h40v97q-5 5-10 0-5 5-10 0-5 5-10 0-5 5-10 0z" fill="var(--note-c)" />
  <path d="M10 0v97M20 0v97M30 0v97M39.5 0v97" stroke="var(--alarm)" stroke-width="1.6" />
  <path d="M0 0h40v7q-10 9-20 0Q10 16 0 7z" fill="var(--gold)" />`;

const mark = (colour: string, path: string): TemplateResult => html`
  <svg viewBox="-24 -24 48 48" fill="none" stroke-linecap="round" aria-hidden="true">
    <path d=${path} stroke="var(--white)" stroke-width="13" />
    <path d=${path} stroke=${colour} stroke-width="8" />
  </svg>
`;

export const redX = mark('var(--note-c)', 'M-14-14 14 14M14-14-14 14');
export const greenO = mark('var(--note-f-sharp)', 'M0-17a17 17 0 0 1 0 34 17 17 0 0 1 0-34');
