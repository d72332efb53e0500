import { html } from 'lit';

/** The cat, looking over four bars. */
export const tile = html`
  <svg viewBox="0 0 160 130" aria-hidden="true" stroke-linecap="round" stroke-linejoin="round">
    <path d="m44 40-2-32 28 14m46 18 2-32-28 14" fill="#ffb3c7" stroke="#f2862f" stroke-width="8" />
    <ellipse cx="80" cy="54" rx="45" ry="37" fill="#f2862f" />
    <ellipse cx="80" cy="69" rx="21" ry="14" fill="#fff3e0" />
    <g fill="none">
      <path d="M80 20v11m-11-9 2 7m20-7-2 7" stroke="#c85f16" stroke-width="5" />
      <path d="M61 48v3m38-3v3" stroke="#2b2350" stroke-width="11" />
      <path d="M63 46h.1m38 0h.1" stroke="#fff" stroke-width="4" />
      <path
        d="M69 69q6 7 11-2 5 9 11 2M46 62l-20-3m21 10-19 4m86-11 20-3m-21 10 19 4"
        stroke="#2b2350"
        stroke-width="2.5"
      />
      <path d="M77 62h6l-3 3z" stroke="#e5608a" stroke-width="4" />
      <path d="M12 108h136" stroke="var(--wood)" stroke-width="8" />
      <g stroke-width="26">
        <path d="M34 99v16" stroke="var(--note-c)" />
        <path d="M65 101v12" stroke="var(--note-f)" />
        <path d="M96 103v9" stroke="var(--note-g)" />
        <path d="M127 105v5" stroke="var(--note-a)" />
      </g>
      <path d="M50 88h5m50 0h5" stroke="#fff3e0" stroke-width="17" />
    </g>
  </svg>
`;
