import { html } from 'lit';

export const tile = html`
  <svg viewBox="0 0 200 140" stroke-linecap="round" aria-hidden="true">
    <path d="M-400-400H600v504H-400z" fill="#c9edff" />
    <circle
      cx="96"
      cy="24"
      r="18"
      stroke="#ff9a1f"
      stroke-width="7"
      stroke-dasharray="0 9.42"
      fill="#ff9a1f"
    />
    <circle cx="96" cy="24" r="15" fill="#ffd23f" />
    <path
      d="M42 108C10 94 8 54 37 34c35 16 35 60 5 74M42 103q-6-17-29-14 5 17 29 14 24 3 29-14-23-3-29 14"
      fill="#17703a"
    />
    <path d="M22 68a20 20 0 1 0 0-1M33 94a9 9 0 1 0 0-1" fill="#8fe04f" />
    <path d="M23 106h38l-5 21H28z" fill="#e8643c" />
    <rect x="137" y="70" width="38" height="36" rx="12" fill="#ff9a1f" />
    <g fill="none" stroke-width="9">
      <path d="M23 105h38" stroke="#f58b62" />
      <path d="M53 76l26-2" stroke="#ffd23f" />
      <path d="M57 76l26-2" stroke="#e5383b" stroke-dasharray="4 6" stroke-linecap="butt" />
      <path d="M80 69l1 10" stroke="#e5383b" />
      <path d="M101 73h0" stroke="#2fa34c" stroke-width="15" />
      <path d="M150 108l-6 12m19-12 5 12" stroke="#4a3f8f" />
      <path d="M134 124h11m15 0h11" stroke="#fff" />
      <path d="M139 89h34m-33 9h32" stroke="#fff7e8" stroke-width="4" />
      <path d="M138 77h-20m42 3-36 9" stroke="#9580dc" />
    </g>
    <rect x="126" y="22" width="54" height="53" rx="23" fill="#b9a8f2" />
    <path d="M129 31q12-25 36-23t27 26l-13-6v6q-24-13-50-3" fill="#5b4bd6" />
    <circle cx="192" cy="37" r="6" fill="#ffd23f" />
    <path
      d="M28 65a6 6 0 1 0 0-1m16 1a6 6 0 1 0 0-1m87-19a10 10 0 1 0 0-1m25 3a7 7 0 1 0 0-1m-14 17h6v6h-6"
      fill="#fff"
    />
    <g fill="none" stroke="#2b2350">
      <path d="M36 65h0m16 0h0m86-20h0m24 2h0" stroke-width="7" />
      <path d="M38 75q4 4 8 0m91-15q13 7 27 0" stroke-width="2.5" />
    </g>
  </svg>
`;
