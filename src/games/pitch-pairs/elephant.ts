import { css, svg, type TemplateResult } from 'lit';

export type Mood = 'calm' | 'listening' | 'playing' | 'thinking' | 'happy' | 'puzzled' | 'cheering';

const SKIN = '#9aa8e8';
const SHADE = '#7885cf';
const INK = '#2b2350';

const TRUNKS = {
  down: 'M60 52v17q0 11 9 11q6 0 7-5',
  aside: 'M60 52v13q0 11-9 11q-7 0-7-7',
  up: 'M60 52v9q1 13 15 12q12 0 21-3',
};

function trunk(mood: Mood): TemplateResult {
  const isUp = mood === 'playing' || mood === 'cheering';
  const path = isUp ? TRUNKS.up : mood === 'puzzled' ? TRUNKS.aside : TRUNKS.down;
  return svg`
    <path d=${path} stroke=${SHADE} stroke-width="13" />
    <path d=${path} stroke=${SKIN} stroke-width="10" />
    <circle cx="60" cy="51" r="8" fill=${SKIN} />
    <path d="M57 58h6m-6 4h6" stroke=${SHADE} stroke-width="1.2" />
    ${isUp ? svg`<path d="M94 65q11-3 15-16l8 31q-10-8-21-5z" fill="var(--gold)" stroke="var(--gold-edge)" stroke-width="1.5" />` : ''}`;
}

function eyes(mood: Mood): TemplateResult {
  if (mood === 'happy' || mood === 'cheering') {
    return svg`<path d="M43 43q5-8 10 0m14 0q5-8 10 0" stroke=${INK} stroke-width="3" />`;
  }
  if (mood === 'playing') {
    return svg`<path d="M43 40q5 6 10 0m14 0q5 6 10 0" stroke=${INK} stroke-width="3" />`;
  }
  const gaze = { thinking: '2 -2.5', puzzled: '-2 -1', listening: '0 2', calm: '0 0' }[mood];
  return svg`
    <path d="M48 40v2m24-2v2" stroke="#fff" stroke-width="13" />
    <g transform="translate(${gaze})">
      <path d="M49 40.5v1m22-1v1" stroke=${INK} stroke-width="7" />
      <path d="M50 39.5h.1m22 0h.1" stroke="#fff" stroke-width="2.4" />
    </g>
    ${mood === 'puzzled' ? svg`<path d="M43 31h9m15-2q5-4 10 0" stroke=${INK} stroke-width="2" />` : ''}`;
}

const ear = svg`
  <g class="ear">
    <path d="M40 28C26 10 3 18 4 42c1 20 20 34 36 18z" fill=${SHADE} />
    <path d="M37 33C27 20 11 25 11 42c1 14 14 24 26 13z" fill="#ffc2d9" />
  </g>`;

/** An elephant of 120 by 112 whose trunk is a trumpet. Needs `elephantStyles`. */
export const elephant = (mood: Mood): TemplateResult => svg`
  <g class="elephant ${mood}" fill="none" stroke-linecap="round" stroke-linejoin="round">
    <ellipse cx="60" cy="86" rx="27" ry="24" fill=${SKIN} />
    <ellipse cx="60" cy="93" rx="15" ry="14" fill="#c9d1f7" />
    <path class="arm" d="M39 77 33 90" stroke=${SHADE} stroke-width="12" />
    <g transform="matrix(-1 0 0 1 120 0)">
      <path class="arm" d="M39 77 33 90" stroke=${SHADE} stroke-width="12" />
    </g>
    <path d="M41 104h5m28 0h5" stroke=${SHADE} stroke-width="16" />
    <path d="M38 107h.1m5.5 1h.1m5.4-1h.1m22 0h.1m5.4 1h.1m5.4-1h.1" stroke="#fff" stroke-width="3.5" />
    <g class="head">
      ${ear}<g transform="matrix(-1 0 0 1 120 0)">${ear}</g>
      <ellipse cx="60" cy="44" rx="28" ry="27" fill=${SKIN} stroke=${SHADE} stroke-width="1.2" />
      <path d="M50 19 53 5h14l3 14q-10 4-20 0" fill="var(--note-c)" />
      <path d="M51 16q9 3.5 18 0M60 4h.1" stroke="var(--gold)" stroke-width="4" />
      <path d="M40 53h2m36 0h2" stroke="#ff9ec4" stroke-width="7" />
      ${
        mood === 'happy' || mood === 'cheering'
          ? svg`<path d="M45 58h26q-3 11-13 11t-13-11" fill="#7a1f3d" />`
          : svg`<path d=${mood === 'puzzled' ? 'M68 63l6-2' : 'M45 60q3 4 8 4'} stroke=${INK} stroke-width="1.8" />`
      }
      ${eyes(mood)} ${trunk(mood)}
    </g>
  </g>`;

export const elephantStyles = css`
  .ear {
    transform-origin: 40px 44px;
  }
  .head {
    transform-origin: 60px 68px;
  }
  .arm {
    transform-origin: 39px 77px;
  }
  .ear,
  .head,
  .arm {
    transition: transform var(--flip-time) var(--bounce);
  }
  .listening .ear {
    transform: scale(1.22);
  }
  .playing .head {
    transform: rotate(-7deg);
  }
  .thinking .head {
    transform: rotate(4deg);
  }
  .puzzled .head {
    transform: rotate(11deg);
  }
  .puzzled .ear {
    transform: rotate(-16deg) scale(0.92);
  }
  :is(.happy, .cheering) .arm {
    transform: rotate(75deg);
  }
  :is(.happy, .cheering) .ear {
    animation: flap calc(var(--dance-time) * 0.7) 2;
  }
  .cheering {
    animation: jump var(--dance-time) 2 ease-out;
  }
  @keyframes flap {
    50% {
      transform: rotate(14deg) scale(1.1);
    }
  }
  @keyframes jump {
    40% {
      translate: 0 -9px;
    }
  }
`;
