import { css, html, type TemplateResult } from 'lit';
import type { Role } from './figures/cast.ts';
import { portrait } from './figures/figure.ts';
import type { DanceOptions } from './rules/options.ts';
import type { Seat } from './rules/state.ts';

/** Each move has the classroom colour of its note, darkened where white figures stand on it. */
export const colours = css`
  [data-move] {
    --face: color-mix(in srgb, var(--note) 92%, black);
    --side: color-mix(in srgb, var(--note) 65%, var(--ink));
    --print: var(--white);
  }
  [data-move='1'] {
    --note: var(--note-c);
  }
  [data-move='2'] {
    --note: var(--note-e);
  }
  [data-move='3'] {
    --note: color-mix(in srgb, var(--note-g) 94%, black);
  }
  [data-move='4'] {
    --note: var(--note-a-sharp);
  }
  [data-move='5'] {
    --note: var(--note-d);
  }
  [data-move='6'] {
    --note: var(--note-f);
  }
  [data-move='2'],
  [data-move='5'],
  [data-move='6'] {
    --face: var(--note);
    --print: var(--ink);
  }
  [data-seat='0'] {
    --team: var(--sky);
  }
  [data-seat='1'] {
    --team: var(--note-d-sharp);
  }
`;

export function roleOf({ mode }: DanceOptions, seat: Seat): Role {
  if (seat === 0) return 'blue';
  return mode === 'robot' ? 'robot' : 'orange';
}

export const headPicture = (role: Role): TemplateResult =>
  html`<svg viewBox="-34 -38 68 64" aria-hidden="true">${portrait(role)}</svg>`;
