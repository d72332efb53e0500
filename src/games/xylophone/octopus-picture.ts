import { svg, type TemplateResult } from 'lit';

const arm = (side: string, transform: string): TemplateResult => svg`
  <g transform=${transform}>
    <path d="M70 74q-8 26-26 26-10-1-8-10M76 76q0 22-10 32" stroke="#f2607f" stroke-width="12" />
    <path d="M60 72Q44 90 24 86q-9-4-5-11" stroke="#f2607f" stroke-width="11" />
    <g class=${side}>
      <path d="M30 58 18 26" stroke="#8a5426" stroke-width="4" />
      <path d="M58 66Q36 72 29 54" stroke="#ff7f98" stroke-width="11" />
      <path d="M17 24h.1" stroke="#ffd23f" stroke-width="16" />
    </g>
  </g>`;

/** An octopus of 160 by 116, with a mallet on each side. The classes name the parts that move. */
export const octopus = svg`
  <g fill="none" stroke-linecap="round">
    ${arm('low', '')} ${arm('high', 'matrix(-1 0 0 1 160 0)')}
    <g class="head">
      <path d="M44 44a36 37 0 0 1 72 0c0 24-12 38-36 38S44 68 44 44" fill="#ff7f98" />
      <path d="M63 20h.1M76 15h.1" stroke="#ffc2ce" stroke-width="7" />
      <path d="M54 60h2m48 0h2" stroke="#e8486d" stroke-width="7" />
      <g class="eyes">
        <path d="M66 44v3m28-3v3" stroke="#fff" stroke-width="19" />
        <path class="pupils" d="M67 46v2m26-2v2" stroke="#2b2350" stroke-width="9" />
      </g>
      <path class="smile" d="M72 62q8 8 16 0" stroke="#2b2350" stroke-width="3.5" />
    </g>
  </g>`;
