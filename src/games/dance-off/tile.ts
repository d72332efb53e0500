import { html, svg, type TemplateResult } from 'lit';

// The game's own figures are too big for the first screen, so these two are drawn in a few strokes.
const line = (path: string, colour: string, width: number): TemplateResult =>
  svg`<path d=${path} stroke=${colour} stroke-width=${width} />`;

const face = (skin: string): TemplateResult => svg`
  ${line('M0-53h0', skin, 42)} ${line('M-8-53v2M8-53v2', 'var(--ink)', 5)}
  <path d="M-7-45H7a7 8 0 0 1-14 0" fill="var(--ink)" />`;

export const tile = html`
  <svg
    viewBox="0 0 210 160"
    fill="none"
    stroke-linecap="round"
    stroke-linejoin="round"
    aria-hidden="true"
  >
    <path d="M105-150-10 138h230z" fill="#fff" opacity=".3" />
    <path d="M-400 134h999v400h-999z" fill="var(--pink-edge)" />
    <g transform="translate(58 104) rotate(-8)">
      ${line('M-7 0-22 16l-2 18M7 0l10 20 5 20', 'var(--note-g-sharp)', 12)}
      ${line('M-24 39h-9M22 45h9', '#fff', 11)}
      ${line('M-13-28-32-42l-10-20M13-28l17 12L18-4', '#b9764a', 9)}
      ${line('M-19-73h0M19-73h0M0-56h0', '#3a2119', 23)} ${line('M0-22v12', 'var(--sky)', 30)}
      ${face('#b9764a')}
      <path d="M-22-53c-3-31 47-31 44 0Q16-66 0-66t-22 13" fill="#3a2119" />
    </g>
    <g transform="translate(150 98) rotate(7)">
      ${line('M-7 0-8 20l3 20M7 0l20 8 4 16', 'var(--ink)', 12)}
      ${line('M-5 45h-9M32 28h9', 'var(--gold)', 11)}
      ${line('M-13-28-31-38l-5-20M13-28l18-10 9-18', '#ffd0a8', 9)}
      ${line('M0-22v12', 'var(--note-d)', 30)} ${face('#ffd0a8')}
      <path d="M-22-64c0-22 44-22 44 0" fill="var(--note-c-sharp)" />
      ${line('M-21-65h52', 'var(--note-d)', 6)}
    </g>
  </svg>
`;
