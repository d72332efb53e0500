import { css, html, type TemplateResult } from 'lit';
import type { SongNote } from '../../music/songs/songs.ts';
import { cssVars } from '../../ui/css-vars.ts';
import { noteLook } from '../../listening/note-looks.ts';

const MOST_IN_ROW = 24;
/** How far a wire hangs down, as a share of its row's height. */
const SAG = 0.7;

/** Each row is a wire that hangs in two loops. Both numbers are shares of the whole. */
function placeOf(note: number, notes: number, rows: number): { x: number; y: number } {
  const inRow = Math.ceil(notes / rows);
  const x = ((note % inRow) + 0.5) / inRow;
  const alongLoop = (2 * x) % 1;
  return { x, y: (Math.floor(note / inRow) + 4 * SAG * alongLoop * (1 - alongLoop)) / rows };
}

/** A lamp for each note of a song. Those that have been played are lit in their bars' colours. */
export function lamps(notes: readonly SongNote[], played: number): TemplateResult {
  const rows = Math.ceil(notes.length / MOST_IN_ROW);
  const wires = Array.from(
    { length: rows },
    (_, row) => `M0 ${row}${`q1 ${2 * SAG} 2 0`.repeat(2)}`,
  );
  const lamp = ({ pitch }: SongNote, note: number): TemplateResult => {
    const { x, y } = placeOf(note, notes.length, rows);
    const { colour, picture } = noteLook(pitch);
    const isOn = note < played;
    return html`<i
      class="lamp ${isOn ? 'on' : ''}"
      ${cssVars({ '--x': x, '--y': y, '--colour': colour })}
      >${isOn ? picture : ''}</i
    >`;
  };
  return html`
    <div class="lamps" ${cssVars({ '--rows': rows })}>
      <svg viewBox="0 0 4 ${rows}" preserveAspectRatio="none"><path d=${wires.join('')} /></svg>
      ${notes.map(lamp)}
    </div>
  `;
}

export const lampStyles = css`
  .lamps {
    --size: clamp(7px, min(2.7cqw, 6.5cqh), 24px);
    position: absolute;
    inset: 2% 0 auto;
    height: min(var(--rows) * 9cqw, var(--rows) * 9cqh + 12cqh);
  }
  .lamps > svg {
    width: 100%;
    height: 100%;
    overflow: visible;
  }
  .lamps > svg path {
    fill: none;
    stroke: var(--violet-light);
    stroke-width: 1.5;
    vector-effect: non-scaling-stroke;
  }
  .lamp {
    position: absolute;
    top: calc(var(--y) * 100%);
    left: calc(var(--x) * 100% - var(--size) / 2);
    width: var(--size);
    height: calc(var(--size) * 1.2);
    border-radius: 45% 45% 50% 50%;
    background: var(--violet);
    transition: scale var(--dance-time) var(--bounce);
    scale: 0.75;
  }
  .lamp.on {
    background: radial-gradient(var(--white) 8%, var(--colour) 55%);
    box-shadow: 0 0 var(--size) calc(var(--size) * 0.2) var(--colour);
    scale: 1;
  }
  /* The bar's shape flies up from the soloist to light the lamp. */
  .lamp > svg {
    position: absolute;
    color: var(--colour);
    visibility: hidden;
    animation: fly calc(var(--dance-time) * 1.3) ease-out;
  }
  @keyframes fly {
    from {
      visibility: visible;
      translate: calc((0.5 - var(--x)) * 100cqw) 70cqh;
      scale: 3.5;
    }
  }
  .bowing .lamp.on {
    animation: twinkle var(--dance-time) calc(var(--x) * var(--dance-time)) 3 ease-in-out;
  }
  @keyframes twinkle {
    50% {
      scale: 1.7;
    }
  }
`;
