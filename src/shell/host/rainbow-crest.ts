import { css, svg, type TemplateResult } from 'lit';
import { skyCrest, skyStyles } from './sky-crest.ts';

const BANDS = ['c', 'd', 'e', 'f', 'g', 'a'];

export const rainbowStyles = css`
  ${skyStyles}
  .band {
    stroke-dasharray: 1;
    animation: sweep calc(var(--dance-time) * 1.5) ease-out;
  }
  @keyframes sweep {
    from {
      stroke-dashoffset: 1;
    }
  }
`;

function band(note: string, index: number): TemplateResult {
  const radius = 58 - index * 5;
  return svg`<path class="band" d="M${80 - radius} 70a1 1 0 0 1 ${2 * radius} 0" pathLength="1"
    fill="none" stroke="var(--note-${note})" stroke-width="5.4" />`;
}

/** Crowns a game that earned no star, so that losing ends on something bright. */
export const rainbowCrest = skyCrest(svg`${BANDS.map(band)}`);
