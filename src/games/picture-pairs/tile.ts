import { html, svg, type TemplateResult } from 'lit';

const card = (place: string, colour: string, content: TemplateResult): TemplateResult => svg`
  <g transform=${place}>
    <rect x="-32" y="-36" width="64" height="80" rx="12" fill="var(--ink)" opacity=".18" />
    <rect x="-32" y="-40" width="64" height="80" rx="12" fill="var(--${colour})" />
    ${content}
  </g>`;

const star = svg`
  <path d="m0-16 5 10 11 2-8 8 2 11-10-5-10 5 2-11-8-8 11-2z" fill="var(--white)"
    stroke="var(--white)" stroke-width="4" stroke-linejoin="round" />`;

const face = svg`<g fill="none" stroke-linecap="round">
    <path d="M-6 6H6" stroke="#00c868" stroke-width="36" />
    <path d="M-12-13h0M12-13h0" stroke="#00c868" stroke-width="20" />
    <path d="M-12-13h0M12-13h0" stroke="#fff" stroke-width="13" />
    <path d="M-11-12h0M11-12h0" stroke="#2b2350" stroke-width="7" />
    <path d="M-13 7q13 13 26 0" stroke="#2b2350" stroke-width="3" />
  </g>`;

export const tile = html`
  <svg viewBox="0 0 160 140" aria-hidden="true">
    <g fill="var(--white)" fill-opacity=".14">
      <circle cx="80" cy="74" r="76" />
      <circle cx="80" cy="74" r="124" />
    </g>
    ${card('translate(32 40) rotate(-24) scale(.6)', 'peach-edge', star)}
    ${card('translate(128 40) rotate(24) scale(.6)', 'peach-edge', star)}
    ${card('translate(80 30) scale(.6)', 'peach-edge', star)}
    ${card('translate(48 88) rotate(-9)', 'white', face)}
    ${card('translate(112 88) rotate(9)', 'white', face)}
  </svg>
`;
