// The home screen's own pictures. The build draws them into the page, so no script holds them.
import trumpet from 'icon:fluent-emoji-flat/trumpet';
import lock from 'icon:material-symbols/lock-rounded';
import { html, svg, type TemplateResult } from 'lit';

const line = (path: string, colour: string, width: number): TemplateResult =>
  svg`<path d=${path} stroke=${colour} stroke-width=${width} />`;

/** The sun over a trail. Once the lesson is done, home.css swaps what is `awake` for what is `asleep`. */
const today = html`
  <svg
    viewBox="0 0 200 150"
    fill="none"
    stroke-linecap="round"
    stroke-linejoin="round"
    aria-hidden="true"
  >
    <g class="if-older">
      <circle cx="84" cy="62" r="80" fill="#fff" opacity=".16" />
      <circle class="awake" cx="84" cy="62" r="36" fill="#ffdc73" />
      <path
        d="M-300 90l130-50 90 50 70-44 70 50 24-16 26 18 70-60 80 56 90-40 150 60v400h-800"
        fill="#5d6f9e"
      />
      <path d="M-300 130l200-24 110 22 70-16 130 20 290-26v400h-800" fill="#2e385c" />
    </g>
    <g class="if-young">
      <g fill="#fff" opacity=".13">
        <circle cx="84" cy="62" r="74" />
        <circle cx="84" cy="62" r="108" />
        <circle cx="84" cy="62" r="150" />
      </g>
      <g class="awake">
        <circle
          cx="84"
          cy="62"
          r="50"
          stroke="#fff1c2"
          stroke-width="12"
          stroke-dasharray="0 22.44"
        />
        ${line('M152 34h34m-22-7h8M-4 62h22m-14-6h4M20-30h44m-28-8h12', '#fff', 13)}
      </g>
      <g class="asleep" opacity="0">
        ${line('M18 22h0M156 16h0M186 48h0M8 70h0M140-26h0M40-40h0M-30 30h0M232 20h0', '#fff1c2', 6)}
      </g>
      <circle cx="84" cy="62" r="39" fill="#ffd23f" />
      ${line('M60 68h0M108 68h0', '#ff9a6b', 12)}
      <g class="awake">
        ${line('M70 53v4M98 53v4', '#2b2350', 8)} ${line('M71 52h0M99 52h0', '#fff', 3)}
        <path d="M73 67h22a11 12 0 0 1-22 0" fill="#2b2350" />
        ${line('M81 75h6', '#f2626e', 5)}
      </g>
      <g class="asleep" opacity="0">
        ${line('M63 56q7 7 14 0M91 56q7 7 14 0M77 70q7 7 14 0', '#2b2350', 3.5)}
      </g>
      <path d="M-300 120Q-90 70 20 98t150-6 330 20v400h-800" fill="#a5dd6f" />
      <path d="M-300 150Q-40 96 70 122t430 0v400h-800" fill="#7cc653" />
      ${line('M-60 230C80 190-20 150 26 132s62 6 98-14', '#fff7e8', 19)}
      ${line('M26 132h0', '#e5383b', 12)} ${line('M58 127h0', '#2a78d6', 12)}
      ${line('M90 127h0', '#c23dba', 12)}
      <circle cx="156" cy="112" r="33" fill="#11602f" />
    </g>
    <circle cx="156" cy="107" r="31" fill="var(--green)" stroke="#fff" stroke-width="5" />
    <path class="awake" d="M149 96v22l19-11z" fill="#fff" stroke="#fff" stroke-width="9" />
    <g class="asleep" opacity="0">${line('m142 108 10 10 18-21', '#fff', 9)}</g>
  </svg>
`;

// The heads are drawn here, since a file for each would hold up the first screen's script.
const roundEars = (colour: string): TemplateResult => line('M-15-42h0M15-42h0', colour, 15);
const snout = line('M0-19h0', '#2b2350', 6);
const eyes = (colour: string): TemplateResult => line('M-8-28h0M8-28h0', colour, 5);

const panda = svg`${roundEars('#2b2350')} ${line('M-2-26h4', '#fff', 38)}
  ${line('m-8-29-2 4M8-29l2 4', '#2b2350', 10)} ${eyes('#fff')} ${snout}`;
const bear = svg`${roundEars('#a5693f')} ${line('M-2-26h4', '#a5693f', 38)}
  ${line('M-2-17h4', '#f3d2a7', 14)} ${eyes('#2b2350')} ${snout}`;
const fox = svg`<path d="m-19-30 1-21 14 10h8l14-10 1 21" fill="#f26b1d" />
  ${line('M-2-25h4', '#ff822d', 36)}
  <path d="M-22-25q15-1 22 7 7-8 22-7Q17-6 0-6t-22-19" fill="#fff3dd" /> ${eyes('#2b2350')} ${snout}`;

const drummer = (head: TemplateResult, x: number, y: number, colour: string): TemplateResult => svg`
  <g transform="translate(${x} ${y})">
    ${head}
    <rect x="-21" y="-6" width="42" height="28" rx="5" fill=${colour} />
    ${line('m-18-2 9 20 9-20 9 20 9-20', '#fff', 2)} ${line('M-20-4h40m0 24h-40', '#ffd23f', 6)}
  </g>`;

/** Three drummers on a stage. */
const band = html`
  <svg viewBox="0 0 140 124" fill="none" stroke-linecap="round" aria-hidden="true">
    <path d="M70-120-20 120h180z" fill="#fff" opacity=".18" />
    <path d="M-300 100h740v300h-740" fill="#d99a5b" />
    <path d="M-300-300h740V100H168q0-70-60-130H32Q-28 30-28 100h-272" fill="#e5383b" />
    ${drummer(panda, 26, 80, '#2a78d6')} ${drummer(bear, 114, 80, '#0e9088')}
    ${drummer(fox, 70, 94, '#e5383b')} ${line('M66 28V10l18-4v18', '#ffd23f', 4)}
    ${line('M62 28h1M80 24h1', '#ffd23f', 11)}
  </svg>
`;

const notes = html`
  <svg viewBox="52 2 40 36" fill="none" stroke-linecap="round" aria-hidden="true">
    ${line('M66 28V10l18-4v18', '#7f70f0', 4)} ${line('M62 28h1M80 24h1', '#7f70f0', 11)}
  </svg>
`;

const die = html`
  <svg viewBox="0 0 32 32" fill="none" stroke-linecap="round" aria-hidden="true">
    <rect x="3" y="3" width="26" height="26" rx="7" fill="#e5383b" />
    ${line('M10 10h0M16 16h0M22 22h0M10 22h0M22 10h0', '#fff', 5)}
  </svg>
`;

export const HOME_PICTURES: Readonly<Record<string, TemplateResult>> = {
  today,
  band,
  fanfare: trumpet,
  music: notes,
  more: die,
  parents: lock,
};
