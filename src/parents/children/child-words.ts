import { msg, str } from '@lit/localize';
import type { ProfileChange } from '../../core/profiles.ts';
import type { Child, Keys, Look } from '../../core/records.ts';
import { MINUTE_MS } from '../../core/days.ts';
import { GAMES } from '../../games/registry.ts';
import { localDay } from '../../platform/clock.ts';
import { formatDay, formatDuration, formatParts } from '../../platform/language/format.ts';
import { animalName, nameInSentence } from '../../ui/animals.ts';

export const minutesInWords = (minutes: number): string => formatDuration(minutes * MINUTE_MS);

/** Two profiles of one child often have one name, so this tells them apart. */
export function profileInWords(child: Child): string {
  const added = formatDay(localDay(new Date(child.createdAt)));
  return child.name
    ? msg(str`${nameInSentence(child)} (${animalName(child.animal)}, added ${added})`)
    : msg(str`${nameInSentence(child)} (added ${added})`);
}

export const keysInWords = (keys: Keys): string =>
  ({
    shapes: msg('Bars with shapes'),
    names: msg('Bars with note names'),
    piano: msg('Piano keyboard'),
  })[keys];

export const lookInWords = (look: Look): string =>
  look === 'older' ? msg('Calm') : msg('Playful');

interface SettingInWords {
  readonly label: string;
  /** Missing where nothing is set. */
  readonly value: string | undefined;
}

/** All that a parent can set in a profile, so that a preview cannot forget any of it. */
export function settingsInWords(child: Child): SettingInWords[] {
  const {
    name,
    birthYear,
    lessonMinutes,
    dailyLimitMinutes: limit,
    hiddenGames,
    isTodayFirst,
  } = child;
  const hidden = hiddenGames.map((id) => GAMES.find((game) => game.id === id)?.title() ?? id);
  const setting = (label: string, value: string | false | 0 | null): SettingInWords => ({
    label,
    value: value || undefined,
  });
  return Object.values({
    name: setting(msg('Name'), name && nameInSentence(child)),
    animal: setting(msg('Picture'), animalName(child.animal)),
    birthYear: setting(msg('Birth year'), birthYear && String(birthYear)),
    lessonMinutes: setting(msg('Lesson length'), lessonMinutes && minutesInWords(lessonMinutes)),
    dailyLimitMinutes: setting(msg('Daily time limit'), limit && minutesInWords(limit)),
    hiddenGames: setting(msg('Hidden games'), formatParts(hidden.sort())),
    spokenGuide: setting(
      msg('Spoken guide'),
      child.spokenGuide && { on: msg('Yes'), off: msg('No') }[child.spokenGuide],
    ),
    isTodayFirst: setting(msg('Today comes first'), isTodayFirst && msg('Yes')),
    isExperienced: setting(
      msg('Plays an instrument or reads books'),
      child.isExperienced && msg('Yes'),
    ),
    keys: setting(msg('Instrument'), child.keys && keysInWords(child.keys)),
    look: setting(msg('Appearance'), child.look && lookInWords(child.look)),
  } satisfies Record<keyof ProfileChange, SettingInWords>);
}
