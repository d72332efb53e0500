import { msg, str } from '@lit/localize';
import microphone from 'icon:fluent-emoji-flat/microphone';
import { html } from 'lit';
import { mean } from '../../core/maths.ts';
import type { GameReport } from '../../listening/report/game-report.ts';
import { CENTS } from '../../listening/report/units.ts';
import { stepAt } from '../../listening/rules/ladder-game.ts';
import { STEPS } from './rules/steps.ts';
import { taskName } from './words.ts';

/** A smaller lean is within what so many plays vary by. */
const LEAN = { cents: 25, plays: 6 };

export const report: GameReport = {
  order: 5,
  picture: microphone,
  name: () => msg('Singing a note'),
  about: () => msg('Hearing a note, and finding it with the voice.'),
  levels: [120, 75, 45, 25],
  measure: {
    unit: CENTS,
    title: () => msg('How near the voice comes'),
    row: (gap) => msg(str`Sings within ${gap} of the note`),
    headline: (child, gap) => msg(str`${child} usually sings within ${gap} of the note.`),
  },
  stepName: (index) => taskName(stepAt(STEPS, index).task),
  details({ marks, verdict }) {
    const leans = marks.flatMap(({ measure }) => measure?.centsSharp ?? []).slice(-LEAN.plays);
    if (!verdict.now || leans.length < LEAN.plays || Math.abs(mean(leans)) < LEAN.cents) return '';
    return html`<p>
      ${mean(leans) < 0 ? msg('It tends to be flat: a little too low.') : msg('It tends to be sharp: a little too high.')}
    </p>`;
  },
  csvColumns: () => [
    { heading: msg('Voice off the note, in cents'), cell: ({ measure }) => measure?.centsOff },
  ],
};
