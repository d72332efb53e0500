// A verdict in words, for a parent with no musical training.
import { msg, str } from '@lit/localize';
import { SKILLS, type GameSkill } from '../../games/skills.ts';
import type { SkillVerdict, Verdict } from '../../learning/verdict.ts';
import { formatDay, plural } from '../../platform/language/format.ts';

/** A link may hold fewer skills than this release has. */
export const skillIn = ({ skills }: Verdict, game: string): SkillVerdict =>
  skills[game] ?? { standing: 'new', level: 0 };

export const leadOf = ({ lead = '' }: Verdict): GameSkill | undefined => SKILLS.get(lead);

export const standingName = (standing: SkillVerdict['standing']): string =>
  ({
    new: msg('Not tried yet'),
    off: msg('Switched off'),
    finding: msg('Not measured yet'),
    practising: msg('Practising'),
    better: msg('Improved'),
    guessing: msg('Could be guessing'),
    worse: msg('Lower lately'),
    stopped: msg('Not played lately'),
  })[standing];

export const levelName = (level: number): string => msg(str`Level ${level}`);

export const noisyInWords = (): string =>
  msg('The latest games were played in a noisy room. Only a quiet one measures the ear.');

/** What the child can do, in one short phrase. */
export function skillInWords(
  { measure }: GameSkill,
  { now, step }: SkillVerdict,
): string | undefined {
  if (measure && now) return measure.row(measure.unit.inWords(now));
  // The step only stands in for the first figure. Later it goes back and forth between kinds.
  return measure && step ? msg(str`On step ${step}`) : undefined;
}

/** Nothing where words are too coarse to tell it from now. */
export function atFirst({ measure }: GameSkill, { first, now }: SkillVerdict): string | undefined {
  const [then, today] = [first, now].map((figure) => figure && measure?.unit.inWords(figure));
  return then && then !== today ? msg(str`At first it took ${then}.`) : undefined;
}

/** The one sentence on how it is going. */
export function headlineOf(verdict: Verdict, name: string): string {
  const { standing, lead = '', lastDay = verdict.day } = verdict;
  if (standing === 'new') return msg(str`${name} has not played a listening game yet.`);
  if (standing === 'stopped')
    return msg(str`${name} has not practised listening since ${formatDay(lastDay)}.`);
  if (standing === 'guessing') return msg(str`${name}’s latest answers could all be guesses.`);
  if (standing === 'worse') return msg(str`${name} has been hearing less finely lately.`);
  const [measure, { now }] = [leadOf(verdict)?.measure, skillIn(verdict, lead)];
  const can = now && measure?.headline(name, measure.unit.inWords(now));
  if (standing === 'better') return `${msg(str`${name}’s ear has improved.`)} ${can || ''}`;
  return can || msg(str`Fanfare is still finding out what ${name} can hear.`);
}

/** What stands under the headline: how far it can be trusted, or when more can be said. */
export function reasonOf(verdict: Verdict): string {
  const { standing, lead = '', weeksToTell: weeks, learnt } = verdict;
  const skill = leadOf(verdict);
  const causes = msg(
    'Low volume, noise, a cold or a game not yet understood can do that. If it lasts, ask a doctor.',
  );
  const change = plural(
    weeks,
    msg(
      str`It is too early to tell whether hearing is changing. That takes about ${weeks} more week of lessons.`,
    ),
    msg(
      str`It is too early to tell whether hearing is changing. That takes about ${weeks} more weeks of lessons.`,
    ),
  );
  switch (standing) {
    case 'new':
    case 'finding':
      return msg('Measuring the ear takes about three lessons.');
    case 'practising':
      if (learnt.since && learnt.days < 3) return `${msg('This is a first estimate.')} ${change}`;
      return weeks > 0
        ? change
        : msg('No clear change in hearing shows so far. A small one takes many months to show.');
    case 'better':
      return [
        skill && atFirst(skill, skillIn(verdict, lead)),
        msg('Chance would not explain the change.'),
      ]
        .join(' ')
        .trim();
    case 'stopped':
      return msg('Every step, star and song is kept.');
    case 'guessing':
    case 'worse':
      return causes;
  }
}
