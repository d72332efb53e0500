// An overview in words, for a parent with no musical training.
import { msg, str } from '@lit/localize';
import { formatDay, plural } from '../../platform/language/format.ts';
import { gapInWords } from '../../listening/report/gaps.ts';
import type { Overview } from './overview.ts';
import type { Assessment, Direction, SkillId } from '../../listening/report/skill.ts';

export const skillName = (id: SkillId): string =>
  ({
    difference: msg('Telling notes apart'),
    memory: msg('Remembering a note'),
    direction: msg('Hearing up and down'),
    tune: msg('Carrying a tune'),
    voice: msg('Singing a note'),
  })[id];

export const directionName = (direction: Direction): string =>
  ({
    untried: msg('Not tried yet'),
    off: msg('Switched off'),
    early: msg('Too early to tell'),
    resting: msg('Not played lately'),
    steady: msg('Steady'),
    climbing: msg('Moving up'),
    better: msg('Improved'),
    stuck: msg('Stuck for now'),
    unclear: msg('No clear result'),
    worse: msg('Lower lately'),
  })[direction];

export const levelName = (level: number): string => msg(str`Level ${level}`);

/** Says how far along Fanfare's own course a level is, and so compares with no other child. */
export const levelInWords = (level: number): string | undefined =>
  [msg('First steps'), msg('On the way'), msg('Halfway'), msg('Far along'), msg('Near the top')][
    level - 1
  ];

/** What the child can do, in one short phrase. */
export function figureInWords(id: SkillId, { now, step }: Assessment): string | undefined {
  if (now === undefined) return step ? msg(str`On step ${step}`) : undefined;
  if (id === 'tune') return msg(str`Plays back ${now} notes by ear`);
  const gap = gapInWords(now);
  return id === 'voice'
    ? msg(str`Sings within ${gap} of the note`)
    : msg(str`Hears a gap of ${gap}`);
}

function climbing(id: SkillId, name: string): string {
  if (id === 'direction') return msg(str`${name} is moving up in hearing which way a tune goes.`);
  if (id === 'tune') return msg(str`${name} is moving up in playing tunes by ear.`);
  if (id === 'voice') return msg(str`${name} is moving up in singing.`);
  return msg(str`${name} is moving up in remembering notes.`);
}

function stuck(id: SkillId, name: string): string {
  if (id === 'direction')
    return msg(str`${name} keeps trying, but is stuck for now at hearing up and down.`);
  if (id === 'tune')
    return msg(str`${name} keeps trying, but is stuck for now at playing tunes by ear.`);
  if (id === 'voice') return msg(str`${name} keeps trying, but is stuck for now at singing notes.`);
  return msg(str`${name} keeps trying, but is stuck for now at remembering notes.`);
}

/** The one sentence on how it is going. */
export function verdictInWords(overview: Overview, name: string): string {
  const { verdict, focus, daysNeeded: days, skills, lastPractice, day } = overview;
  switch (verdict) {
    case 'new':
      return msg(str`${name} has not played a listening game yet.`);
    case 'away':
      return msg(str`${name} has not practised listening since ${formatDay(lastPractice ?? day)}.`);
    case 'early':
      return plural(
        days,
        msg(str`It takes ${days} more day of practice to tell how ${name} is doing.`),
        msg(str`It takes ${days} more days of practice to tell how ${name} is doing.`),
      );
    case 'steady':
      return msg(str`${name} is holding steady, with no clear change lately.`);
    case 'climbing':
      return Object.values(skills).filter(({ direction }) => direction === 'climbing').length > 1
        ? msg(str`${name} is moving up in several listening skills.`)
        : climbing(focus, name);
    case 'better':
      return focus === 'direction'
        ? msg(str`${name} has improved, and hears smaller steps up and down than at first.`)
        : msg(str`${name} has improved, and hears smaller differences than at first.`);
    case 'stuck':
      return stuck(focus, name);
    case 'unclear':
      return msg(str`The last ear checks could not tell what ${name} hears.`);
    case 'worse':
      return msg(str`${name} has done less well in the ear checks lately.`);
  }
}

/** The one thing to do. */
export function actionInWords({ verdict, action, skills }: Overview): string {
  if (action === 'together')
    return Object.values(skills).some(({ direction }) => direction === 'better')
      ? msg(
          'The ear has improved all the same. The game now mixes in help and easier steps. Play one together, and hum the notes.',
        )
      : msg(
          'That is common. The game now mixes in help and easier steps. Play one together, and hum the notes.',
        );
  if (action === 'play') return msg('Play this game once a day, at a quiet moment.');
  if (verdict === 'worse')
    return msg(
      'First check the volume, and that the room is quiet. Then measure again. If it lasts, ask a doctor.',
    );
  if (action === 'volume')
    return msg('Check the volume, and that the room is quiet. Then sit in on the next one.');
  if (verdict === 'new') return msg('Start with today’s lesson. It takes five to ten minutes.');
  if (verdict === 'away') return msg('Nothing is lost. Today’s lesson goes on from there.');
  return msg('Keep up the daily lesson. A few minutes on most days is plenty.');
}
