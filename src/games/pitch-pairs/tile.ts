import trumpet from 'icon:fluent-emoji-flat/trumpet';
import quaver from 'icon:material-symbols/music-note-rounded';
import { html, svg, type TemplateResult } from 'lit';

const redCard = (place: string): TemplateResult => svg`
  <g transform=${place}>
    <rect x="-19" y="-22" width="38" height="50" rx="8" fill="#a81f22" />
    <rect x="-19" y="-25" width="38" height="50" rx="8" fill="var(--note-c)" />
    <circle r="10" fill="var(--white)" />
  </g>`;

const floatingNote = (x: number, y: number, size: number, colour: string): TemplateResult =>
  svg`<svg x=${x} y=${y} width=${size} height=${size} color=${colour}>${quaver}</svg>`;

export const tile = html`
  <svg viewBox="0 0 160 160" aria-hidden="true">
    <g fill="var(--white)" fill-opacity=".08">
      <circle cx="80" cy="80" r="74" />
      <circle cx="80" cy="80" r="118" />
      <circle cx="80" cy="80" r="170" />
    </g>
    <svg x="28" y="6" width="88" height="88">${trumpet}</svg>
    ${floatingNote(112, 2, 24, 'var(--white)')} ${floatingNote(126, 26, 28, 'var(--gold)')}
    ${floatingNote(12, 22, 22, 'var(--note-b)')} ${redCard('translate(42 124) rotate(-11)')}
    ${redCard('translate(118 124) rotate(11)')}
    <rect x="61" y="98" width="38" height="50" rx="8" fill="var(--violet-edge)" />
    <rect x="61" y="95" width="38" height="50" rx="8" fill="var(--violet)" />
    ${floatingNote(67, 107, 26, 'var(--gold)')}
  </svg>
`;
