import { css, html, svg, type TemplateResult } from 'lit';

export const sceneryStyles = css`
  .canopy,
  .rainbow,
  .meadow {
    position: fixed;
    left: 0;
    z-index: -1;
    width: 100%;
  }
  .canopy {
    top: 0;
    /* The pale leaves always reach below the top bar, which is written on them. */
    height: max(min(22vh, 48vw), var(--target) + 14vw);
  }
  .meadow {
    bottom: 0;
    height: clamp(60px, 26vh, 60vw);
  }
  .rainbow {
    bottom: min(19vh, 44vw);
    height: 64vh;
    opacity: 0.5;
  }
  .rainbow path {
    transition: stroke-dashoffset var(--dance-time) ease-out;
  }
`;

const blossoms = 'M22 33h.1M63 31h.1M88 35h.1M116 34h.1M141 29h.1M184 35h.1M42 35h.1';

/** The leaves above the birds and the meadow below them. */
export const scenery = html`
  <svg class="canopy" viewBox="0 0 200 46" preserveAspectRatio="xMidYMax slice" aria-hidden="true">
    <path
      fill="var(--grass-edge)"
      d="M0-60h200v92a14 14 0 0 1-26-2 12 12 0 0 1-22-4 13 13 0 0 1-24 0 14 14 0 0 1-26 4 13 13 0 0 1-24-4 13 13 0 0 1-24 2 15 15 0 0 1-28 2A14 14 0 0 1 0 32z"
    />
    <path
      fill="var(--grass)"
      d="M0-60h200v76a12 12 0 0 1-14 4 13 13 0 0 1-24-3 12 12 0 0 1-22-1 14 14 0 0 1-26 2 13 13 0 0 1-24 0 13 13 0 0 1-24-2 14 14 0 0 1-26 2 14 14 0 0 1-26 2A12 12 0 0 1 0 18z"
    />
    <path d=${blossoms} stroke="var(--note-b)" stroke-width="4" stroke-linecap="round" />
  </svg>
  <svg class="meadow" viewBox="0 0 200 60" preserveAspectRatio="none" aria-hidden="true">
    <path fill="var(--grass-wash)" d="M0 14Q40-10 90 12t110-6v54H0z" />
    <path fill="var(--grass)" d="M0 30q60-12 110-3t90-3v36H0z" />
  </svg>
`;

const BANDS = ['c', 'd', 'e', 'f', 'g-sharp', 'a'];

/** Goes behind the scenery. `share` is how much of it shows, from 0 to 1. */
export const rainbow = (share: number): TemplateResult => html`
  <svg class="rainbow" viewBox="0 0 200 100" preserveAspectRatio="xMidYMax meet" aria-hidden="true">
    ${BANDS.map((note, band) => {
      const radius = 97 - band * 5;
      return svg`<path d="M${100 - radius} 100a1 1 0 0 1 ${2 * radius} 0" fill="none"
        stroke="var(--note-${note})" stroke-width="5" pathLength="1" stroke-dasharray="1 2"
        stroke-dashoffset=${1 - share} />`;
    })}
  </svg>
`;
