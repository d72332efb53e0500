import { css, svg, type SVGTemplateResult } from 'lit';

/** `hiding` is playing with its paws in its box, where they give nothing away. */
export type Mood = 'waiting' | 'playing' | 'hiding' | 'listening' | 'puzzled' | 'pleased';

const FUR = '#f2862f';
const STRIPE = '#c85f16';
const BIB = '#fff3e0';
const INK = '#2b2350';

const head = svg`
  <path class="ear left" d="m31 36-2-26 22 11" fill="#ffb3c7" stroke=${FUR} stroke-width="7" />
  <path class="ear right" d="m89 36 2-26-22 11" fill="#ffb3c7" stroke=${FUR} stroke-width="7" />
  <ellipse cx="60" cy="46" rx="37" ry="30" fill=${FUR} />
  <ellipse cx="60" cy="58" rx="17" ry="12" fill=${BIB} />
  <path d="M60 18v9m-9-7 2 6m16-6-2 6M25 43h6m58 0h6" stroke=${STRIPE} stroke-width="4" />
  <path d="M35 54h3m44 0h3" stroke="#ff9ec4" stroke-width="7" />
  <g class="eyes">
    <path d="M45 40v2m30-2v2" stroke="#fff" stroke-width="16" />
    <path d="M46 41v2m28-2v2" stroke=${INK} stroke-width="10" />
    <path d="M47.5 40h.1m28 0h.1" stroke="#fff" stroke-width="3.4" />
  </g>
  <g stroke=${INK} stroke-width="3.2">
    <path class="shut" d="M38 41q7 7 14 0m16 0q7 7 14 0" />
    <path class="beaming" d="M38 44q7-10 14 0m16 0q7-10 14 0" />
    <path class="brow" d="M38 30l12-2m20-2q6-5 12 0" stroke-width="2.4" />
  </g>
  <path class="grin" d="M53 60q7-3 14 0-1 10-7 10t-7-10" fill="#b8365c" />
  <ellipse class="oh" cx="60" cy="63" rx="3.4" ry="4" fill="#b8365c" />
  <path class="smile" d="M51 58q5 6 9-2 4 8 9 2" stroke=${INK} stroke-width="2.2" />
  <path d="M31 56l-17-2m18 8-16 4m73-10 17-2m-18 8 16 4" stroke=${INK} stroke-width="1.4" />
  <path d="M57.5 52h5l-2.5 2.5z" stroke="#e5608a" stroke-width="3.4" />`;

const paw = svg`
  <path class="stick" d="M36 94 14 76" stroke="var(--wood-edge)" stroke-width="3.4" />
  <circle class="stick" cx="12" cy="74" r="6.5" fill="#fff" stroke=${INK} stroke-width="1.6" />
  <path d="M35 95h5" stroke=${BIB} stroke-width="14" />
  <path d="M35 98v3m5-3v3" stroke="#e8c9a0" stroke-width="1.4" />`;

/**
 * A ginger cat in a cardboard box, 120 by 130. Its paws take turns by `beat`, the number of the note
 * that it is playing, and never by which bar that is.
 */
export function cat(mood: Mood, beat: number | null = null): SVGTemplateResult {
  const striking = beat === null ? '' : beat % 2 === 0 ? 'on-beat' : 'off-beat';
  return svg`
    <g class="cat ${mood} ${striking}" fill="none" stroke-linecap="round" stroke-linejoin="round">
      <g class="tail">
        <path d="M92 104c22-4 6-26 19-36" stroke=${FUR} stroke-width="10" />
        <path d="M109 70l2-2" stroke=${BIB} stroke-width="10" />
      </g>
      <g class="body">
        <path d="M31 104v-8a29 30 0 0 1 58 0v8z" fill=${FUR} />
        <ellipse cx="60" cy="96" rx="15" ry="19" fill=${BIB} />
        <g class="head">${head}</g>
        <path d="M60 79 49 74v10zl11-5v10z" fill="var(--violet)" stroke="var(--violet)" stroke-width="3" />
      </g>
      <path d="M22 97 8 108h14m76-11 14 11H98" fill="#b9824a" stroke="#b9824a" stroke-width="2" />
      <rect x="20" y="96" width="80" height="33" rx="4" fill="#dda766" />
      <path d="M52 120v-13l15-2v13" stroke="#a8703a" stroke-width="2.6" />
      <path d="M49 121h.1m15-2h.1" stroke="#a8703a" stroke-width="8" />
      <g class="paw first">${paw}</g>
      <g transform="matrix(-1 0 0 1 120 0)"><g class="paw second">${paw}</g></g>
    </g>`;
}

export const catStyles = css`
  .cat * {
    transition:
      translate var(--flip-time) var(--bounce),
      rotate var(--flip-time) var(--bounce);
  }
  .cat :is(.shut, .beaming, .brow, .grin, .oh),
  .cat:is(.hiding, .pleased) .eyes,
  .cat.hiding .paw,
  .cat:is(.listening, .puzzled) .stick,
  .cat.puzzled .smile {
    visibility: hidden;
  }
  .cat.hiding .shut,
  .cat.pleased :is(.beaming, .grin),
  .cat.puzzled :is(.brow, .oh) {
    visibility: visible;
  }
  .cat :is(.head, .body) {
    transform-origin: 60px 74px;
  }
  .cat .ear {
    transform-origin: 60px 40px;
  }
  .cat .paw {
    transform-origin: 38px 96px;
  }
  .cat .tail {
    transform-origin: 92px 104px;
  }
  .cat.on-beat .head {
    rotate: -4deg;
  }
  .cat.off-beat .head {
    rotate: 4deg;
  }
  .cat.on-beat .first,
  .cat.off-beat .second {
    rotate: -55deg;
    transition-duration: var(--press-time);
  }
  .cat.hiding .body {
    translate: 0 12px;
  }
  .cat.listening .head {
    rotate: 7deg;
  }
  .cat.listening .ear.left {
    translate: -1px -4px;
  }
  .cat.puzzled .head {
    rotate: -11deg;
  }
  .cat.puzzled .ear.right {
    rotate: 18deg;
  }
  .cat.pleased .body {
    translate: 0 -5px;
  }
  .cat.pleased .paw {
    translate: -6px -12px;
    rotate: 20deg;
  }
  .cat.pleased .tail {
    animation: wag calc(var(--dance-time) / 2) 4 alternate ease-in-out;
  }
  @keyframes wag {
    to {
      rotate: 16deg;
    }
  }
`;
