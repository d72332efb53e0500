// Small pictures of what makes a level hard, each 48 by 48.
import bulb from 'icon:fluent-emoji-flat/light-bulb';
import rabbit from 'icon:fluent-emoji-flat/rabbit';
import ear from 'icon:material-symbols/hearing-rounded';
import { html, svg, type SVGTemplateResult, type TemplateResult } from 'lit';
import { BAR_PITCHES } from '../../music/songs/songs.ts';
import { noteLook } from '../../listening/note-looks.ts';
import {
  FIRST_LEVEL,
  lengthOf,
  levelOnMap,
  type CopyStep,
  type Level,
  type Lights,
} from './rules/steps.ts';
import { barsShown } from './rules/tunes.ts';

const square = (content: unknown): TemplateResult =>
  html`<svg viewBox="0 0 48 48" aria-hidden="true" stroke-linecap="round">${content}</svg>`;

const icon = (picture: TemplateResult, x: number, y: number, size: number): SVGTemplateResult =>
  svg`<svg x=${x} y=${y} width=${size} height=${size}>${picture}</svg>`;

/** The middle of one of `count` things in a row, and the room that each has. */
function inRow(index: number, count: number, widest: number): [x: number, room: number] {
  const room = Math.min(widest, 46 / count);
  return [24 + (index - (count - 1) / 2) * room, room];
}

function bars(level: Level, middle: number, height: number): SVGTemplateResult[] {
  return barsShown(level).map((bar, place) => {
    const [x, room] = inRow(place, level.bars, 13);
    const tall = height * (1 - 0.05 * bar);
    return svg`<rect x=${x - room * 0.42} y=${middle - tall / 2} width=${room * 0.84} height=${tall}
      rx=${room * 0.28} fill=${noteLook(BAR_PITCHES[bar] ?? 0).colour} />`;
  });
}

function dots(count: number, lights: Lights, y: number, wave = 0): SVGTemplateResult[] {
  return Array.from({ length: count }, (_, note) => {
    const [x, room] = inRow(note, count, wave ? 14 : 8);
    const isLit = lights === 'all' || (lights === 'first' && note === 0);
    return svg`<circle cx=${x} cy=${y + (note % 2 ? -wave : wave)} r=${room * (wave ? 0.48 : 0.38)}
      fill=${isLit ? 'var(--gold-edge)' : 'var(--ink-soft)'} />`;
  });
}

const line = (path: string, width = 3): SVGTemplateResult =>
  svg`<path d=${path} fill="none" stroke="var(--violet)" stroke-width=${width} />`;

const LIGHT_BADGES: Record<Lights, SVGTemplateResult[]> = {
  all: [icon(bulb, 6, 0, 20), icon(bulb, 22, 0, 20)],
  first: [icon(bulb, 14, 0, 20)],
  none: [icon(ear, 14, 0, 20)],
};

/** What is new at a step, drawn above its tune and its bars. */
function badge(harder: keyof Level, level: Level): unknown {
  const half = 5 + level.leap * 2.2;
  switch (harder) {
    case 'lights':
      return LIGHT_BADGES[level.lights];
    case 'bars':
      return [
        line('M10 11h10m-5-5v10'),
        svg`<rect x="27" y="2" width="9" height="18" rx="3" fill="var(--violet)" />`,
      ];
    case 'notes':
      return [line('M10 11h10m-5-5v10M34 15V3l5 3'), line('M31 15h.1', 9)];
    case 'closeness':
      return line('M7 11h12m-4-5 5 5-5 5M41 11H29m4-5-5 5 5 5');
    case 'leap':
      return line(`M${24 - half} 18q${half} -28 ${half * 2} 0m1-6-1 6-5-3`);
    case 'tempo':
      return [icon(rabbit, 10, -1, 22), line('M35 8h7m-6 6h9', 2)];
    case 'lengths':
      return line(level.lengths > 2 ? 'M6 11h.1M14 11h.1M24 11h18' : 'M9 11h.1M21 11h18', 7);
    default:
      return line('M19 20V3l14 5-14 5');
  }
}

export function stepPicture(step: CopyStep): TemplateResult {
  const [level, length] = [levelOnMap(step), lengthOf(step)];
  const below = length
    ? [dots(length, level.lights, 25), bars(level, 39, 18)]
    : bars(level, 35, 24);
  return square(svg`
    <rect width="48" height="48" rx="10" fill="var(--white)" />
    <g transform="translate(3 3) scale(.875)">${badge(step.harder, level)}${below}</g>`);
}

export const barsPicture = (count: number): TemplateResult =>
  square(bars({ ...FIRST_LEVEL, bars: count }, 24, 40));

export const notesPicture = (count: number): TemplateResult => square(dots(count, 'none', 24, 6));

export const lightsPicture = (lights: Lights): TemplateResult =>
  square(
    svg`<g transform="translate(-12) scale(1.5)">${LIGHT_BADGES[lights]}${dots(3, lights, 26)}</g>`,
  );
