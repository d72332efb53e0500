import { css, html, type TemplateResult } from 'lit';

export const skyStyles = css`
  .sky {
    width: 100%;
    height: 100%;
    background: var(--crest, var(--sky));
  }
`;

/** A picture of 160 by 72 among clouds, which run on past its sides to fill a wide crest. */
export const skyCrest = (picture: TemplateResult): TemplateResult => html`
  <svg class="sky" viewBox="0 0 160 72" preserveAspectRatio="xMidYMax meet" aria-hidden="true">
    <path
      fill="var(--sky-wash)"
      d="M-120 72V56a20 20 0 0 1 36-4 24 24 0 0 1 44-2 22 22 0 0 1 32-8 20 20 0 0 1 36 8h104a20 20 0 0 1 36-8 22 22 0 0 1 32 8 24 24 0 0 1 44 2 20 20 0 0 1 36 4v16z"
    />
    ${picture}
    <path
      fill="var(--cream)"
      d="M-120 73v-5${'a20 14 0 0 1 36 0'.repeat(3)}a18 14 0 0 1 32-2 22 16 0 0 1 38-2 26 16 0 0 1 44 0 22 16 0 0 1 38 2 18 14 0 0 1 32 2${'a20 14 0 0 1 36 0'.repeat(3)}v5z"
    />
  </svg>
`;
