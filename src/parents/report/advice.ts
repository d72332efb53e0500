// The one thing to do, with the button that does it.
import { msg, str } from '@lit/localize';
import { daysBetween, MINUTE_MS } from '../../core/days.ts';
import { msOn } from '../../core/summary.ts';
import { isTodayDone } from '../../learning/practice.ts';
import { plural } from '../../platform/language/format.ts';
import { minutesAllowed, msWithBand, type Family } from '../../platform/storage/family.ts';
import type { Report } from './reports.ts';
import { leadOf, noisyInWords } from './verdict-words.ts';

/** Longer than a weekend. */
const DAYS_TO_MENTION = 4;

/** With no button, it leads up to the week's game for two. */
export interface Advice {
  readonly words: string;
  readonly button?: { readonly label: string; readonly route: string };
}

export function adviceFor(
  { log, verdict }: Pick<Report, 'log' | 'verdict'>,
  family: Pick<Family, 'current' | 'device'>,
): Advice {
  const { day, standing, lastDay = day, skills } = verdict;
  const playedMs = msOn(log.summary, day) + msWithBand(family, day);
  const isTimeUp = playedMs >= minutesAllowed(family, day) * MINUTE_MS;
  const game = leadOf(verdict)?.entry;
  if (game && (standing === 'guessing' || standing === 'worse')) {
    if (isTimeUp) return { words: msg('Tomorrow, check the volume and sit in on the lesson.') };
    return {
      words: msg('Check the volume, find a quiet room, and sit in on one round.'),
      button: { label: msg(str`Play ${game.title()} together`), route: `#/${game.id}` },
    };
  }
  if (verdict.isNoisy) return { words: noisyInWords() };
  if (isTodayDone(log.marks, day)) return { words: msg('Today’s lesson is done.') };
  if (isTimeUp) return { words: msg('Today’s playing time is used up.') };
  if (Object.values(skills).every((skill) => skill?.standing === 'off'))
    return { words: msg('The listening games are hidden. You can show them under “Children”.') };

  const days = daysBetween(lastDay, day);
  return {
    words:
      days < DAYS_TO_MENTION
        ? msg('A lesson takes five to ten minutes. One on most days is plenty.')
        : plural(
            days,
            msg(str`The last practice was ${days} day ago. Today’s lesson picks up from there.`),
            msg(str`The last practice was ${days} days ago. Today’s lesson picks up from there.`),
          ),
    button: { label: msg('Start today’s lesson'), route: '#/today' },
  };
}
