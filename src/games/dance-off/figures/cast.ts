// What each dancer looks like. A head is drawn about its centre, a trunk upward from the hip.
import { svg, type TemplateResult } from 'lit';

export interface Costume {
  readonly skin: string;
  readonly top: string;
  readonly trousers: string;
  readonly shoes: string;
  /** Under the face. */
  readonly head: TemplateResult;
  /** On the trunk. */
  readonly trim?: TemplateResult;
  readonly isFaceless?: boolean;
}

const roundHead = (skin: string): TemplateResult => svg`
  <g fill=${skin}>
    <circle cx="-21" cy="3" r="4.5" /><circle cx="21" cy="3" r="4.5" />
    <rect x="-21" y="-20" width="42" height="41" rx="19.5" />
  </g>`;

const BROWN = '#b9764a';
const FAIR = '#ffd0a8';
const TAN = '#e5a673';
const STEEL = '#c3cfe2';
const DARK_STEEL = '#8b9bb8';

const blue: Costume = {
  skin: BROWN,
  top: 'var(--sky)',
  trousers: 'var(--note-g-sharp)',
  shoes: 'var(--note-a-sharp)',
  head: svg`
    <g fill="#3a2119"><circle cx="-19" cy="-20" r="11" /><circle cx="19" cy="-20" r="11" /></g>
    <path d="m-20-13 9-8m22 0 9 8" stroke="var(--gold)" stroke-width="5" />
    ${roundHead(BROWN)}
    <path d="M-22 0c-3-30 47-30 44 0Q16-13 0-13T-22 0" fill="#3a2119" />`,
  trim: svg`
    <path d="m0-26 2.6 5.4 6 .8-4.4 4.2 1.1 5.900L0-12.500l-5.3 2.8 1.1-5.9-4.4-4.2 6-.8z"
      fill="var(--white)" stroke="var(--white)" stroke-width="1.5" />
    <path d="M-14-4h28l7 12Q0 15-21 8z" fill="var(--sky-edge)" stroke="var(--sky-edge)" stroke-width="3" />`,
};

const orange: Costume = {
  skin: FAIR,
  top: 'var(--note-d)',
  trousers: 'var(--ink)',
  shoes: 'var(--gold)',
  head: svg`
    ${roundHead(FAIR)}
    <path d="M-22 1v-13h44V1l-5-8-6 1-4-3-6 3-5-3-7 3-5-1z" fill="#a8501e" />
    <path d="M-22-11c0-22 44-22 44 0z" fill="var(--note-c-sharp)" />
    <path d="M-21-12h54" stroke="var(--note-d)" stroke-width="5.5" />
    <circle cy="-28" r="3" fill="var(--note-d)" />`,
  trim: svg`<path d="M-14-20h28M-14-11h28" stroke="var(--white)" stroke-width="4.5" stroke-linecap="butt" />`,
};

const instructor: Costume = {
  skin: TAN,
  top: 'var(--gold)',
  trousers: 'var(--teal)',
  shoes: 'var(--violet)',
  head: svg`
    <path d="M-24 10a10 10 0 0 1-4-18 11 11 0 0 1 9-17 12 12 0 0 1 19-6 12 12 0 0 1 19 6 11 11 0 0 1 9 17 10 10 0 0 1-4 18z"
      fill="var(--note-b)" />
    <g fill="none" stroke="var(--gold)" stroke-width="2">
      <circle cx="-22" cy="12" r="5" /><circle cx="22" cy="12" r="5" />
    </g>
    ${roundHead(TAN)}
    <path d="M-21-7c0-22 42-22 42 0Q0-19-21-7" fill="var(--note-b)" />
    <path d="M-20-8Q0-20 20-8" fill="none" stroke="var(--teal)" stroke-width="5.5" />`,
  trim: svg`
    <path d="m3-29-9 12h6l-3 10 10-13H1z" fill="var(--violet)" stroke="var(--violet)" stroke-width="1.5" />
    <path d="M-12-1h24" stroke="var(--note-b)" stroke-width="5.5" />`,
};

const robot: Costume = {
  skin: DARK_STEEL,
  top: STEEL,
  trousers: DARK_STEEL,
  shoes: 'var(--note-d)',
  head: svg`
    <path d="M0-18v-10" stroke=${DARK_STEEL} stroke-width="3" />
    <g fill="var(--note-d)">
      <circle cy="-30" r="4.5" /><rect x="-28" y="-6" width="56" height="15" rx="4" />
    </g>
    <rect x="-23" y="-19" width="46" height="40" rx="9" fill=${STEEL} />
    <rect x="-18" y="-12" width="36" height="29" rx="7" fill="var(--teal-wash)" />`,
  trim: svg`
    <rect x="-16" y="-35" width="32" height="38" rx="6" fill=${STEEL} />
    <rect x="-10" y="-26" width="20" height="14" rx="3" fill="var(--ink)" />
    <path d="M-7-19h3l2-4 4 8 2-4h3" fill="none" stroke="var(--note-f)" stroke-width="1.6" />
    <path d="M-7-5h0M0-5h0M7-5h0" stroke="var(--note-d)" stroke-width="4.5" />`,
};

/** A one-colour figure, for the pads. */
const shadow: Costume = {
  skin: 'currentColor',
  top: 'currentColor',
  trousers: 'currentColor',
  shoes: 'currentColor',
  head: svg`<circle r="17" fill="currentColor" />`,
  isFaceless: true,
};

export const CAST = { blue, orange, instructor, robot, shadow };
export type Role = keyof typeof CAST;
