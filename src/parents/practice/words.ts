import { msg, str } from '@lit/localize';
import { SKILLS } from '../../games/skills.ts';
import { splitPart, type PartResult, type PracticeResult } from '../../learning/practice.ts';
import { roundName } from '../../listening/words.ts';
import { plural } from '../../platform/language/format.ts';

/** A report may tell of a part that only a later release has. */
export const gameName = (part: string): string =>
  SKILLS.get(splitPart(part).game)?.entry.title() ?? msg('Something from a newer version');

/** From 0, or -1 for what is no step. */
function stepOf(part: string): number {
  const { game, id } = splitPart(part);
  return SKILLS.get(game)?.ladder?.steps.findIndex((step) => step.id === id) ?? -1;
}

export function exerciseName(part: string): string {
  const { game, id } = splitPart(part);
  const skill = SKILLS.get(game);
  const index = stepOf(part);
  if (index >= 0) return msg(str`Step ${index + 1}: ${skill?.stepName?.(index) ?? ''}`);
  return id === 'round' ? roundName() : (skill?.exerciseName?.(id) ?? '');
}

/** For a table: a song's or a clue's own name, or else the game's, with its step's number. */
export function shortName(part: string): string {
  const { game, id } = splitPart(part);
  const index = stepOf(part);
  if (index >= 0) return `${gameName(part)} ${index + 1}`;
  return SKILLS.get(game)?.exerciseName?.(id) ?? gameName(part);
}

export const daysInWords = (days: number): string =>
  plural(days, msg(str`${days} day`), msg(str`${days} days`));

export const doneInWords = ({ daysDone, days }: PracticeResult): string =>
  plural(
    days,
    msg(str`Done on ${daysDone} of ${days} day`),
    msg(str`Done on ${daysDone} of ${days} days`),
  );

export function partInWords({ tries, wins, isOff }: PartResult): string {
  if (tries > 0) return msg(str`Won ${wins} of ${tries}`);
  return isOff ? msg('Switched off') : msg('Not tried yet');
}
