// A question's music as a picture: a bead for each note, as high, long and thick as it sounds.
import { svg, type TemplateResult } from 'lit';
import { clamp, mean } from '../../core/maths.ts';
import { melodyOf, type Score } from './rules/score.ts';

export const CARD = { width: 300, height: 150 };
const MARGIN = 26;
const THICKNESS = { usual: 16, least: 5, most: 32, decibelsToDouble: 10 };
const MOST_PER_SEMITONE = 13;

/** The middle of the row for one of the playings. */
const rowAt = (row: number, rows: number): number => (CARD.height * (row + 0.5)) / rows;

const rowNumber = (row: number, rows: number): TemplateResult | undefined =>
  rows < 2
    ? undefined
    : svg`<text class="number" x="11" y=${rowAt(row, rows) + 6}>${row + 1}</text>`;

/** What shows until the answer is given. `sounding` is the playing that is being heard, if any. */
export const hiddenMusic = (rows: number, sounding: number | undefined): TemplateResult[] =>
  Array.from({ length: rows }, (_, row) => {
    const y = rowAt(row, rows);
    return svg`<g class="cover ${row === sounding ? 'sounding' : ''}">
      <rect x=${MARGIN} y=${y - CARD.height / rows / 2 + 6} width=${CARD.width - 2 * MARGIN} height=${CARD.height / rows - 12} rx="16" />
      <text x=${CARD.width / 2} y=${y} font-size=${96 / rows} dy=".35em">?</text>
    </g>${rowNumber(row, rows)}`;
  });

/** The first `heard` notes are filled in. */
export function shownMusic(scores: readonly Score[], heard: number): TemplateResult[] {
  const rows = scores.map(melodyOf);
  const all = rows.flat();
  const pitches = all.map(({ sound }) => sound.pitch);
  const [low, high] = [Math.min(...pitches), Math.max(...pitches)];
  const room = CARD.height / rows.length - THICKNESS.most - 4;
  const perSemitone = Math.min(room / (high - low), MOST_PER_SEMITONE / rows.length);
  const perSecond =
    (CARD.width - 2 * MARGIN) / Math.max(...all.map(({ at, seconds }) => at + seconds));
  const usual = mean((rows[0] ?? []).map(({ decibels }) => decibels));
  return rows.map((notes, row) => {
    const beads = notes.map((note, index) => {
      const size = THICKNESS.usual * 2 ** ((note.decibels - usual) / THICKNESS.decibelsToDouble);
      const height = clamp(size, THICKNESS.least, THICKNESS.most);
      const y = rowAt(row, rows.length) - (note.sound.pitch - (low + high) / 2) * perSemitone;
      const kind = scores[row]?.marked.includes(index) ? 'marked' : '';
      return svg`<rect
        class="bead ${kind} ${all.indexOf(note) < heard ? 'heard' : ''}"
        x=${MARGIN + note.at * perSecond}
        y=${y - height / 2}
        width=${note.seconds * perSecond}
        height=${height}
        rx=${Math.min(height, note.seconds * perSecond) / 2}
      />`;
    });
    return svg`${beads}${rowNumber(row, rows.length)}`;
  });
}
