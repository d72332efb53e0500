// Between today's report and what each version of a link holds.
import crc32 from 'crc-32';
import { addDays, daysBetween } from '../../core/days.ts';
import { total } from '../../core/maths.ts';
import { ANIMALS, type Animal } from '../../core/records.ts';
import { COURSES } from '../../games/courses.ts';
import { SKILLS } from '../../games/skills.ts';
import type { PracticeResult } from '../../learning/practice.ts';
import type { SkillVerdict, Standing, Verdict } from '../../learning/verdict.ts';
import { SONG_IDS } from '../../music/songs/songs.ts';
import type { EarPoint } from '../report/skill-chart.ts';
import { DAY_ZERO, type Version1 } from './version-1.ts';
import { STANDINGS_2, type Child2, type Version2 } from './version-2.ts';

export interface SharedReport {
  /** The same in all of one child's links. */
  readonly key: string;
  readonly madeAt: number;
  /** Empty unless the parent chose to send it. */
  readonly name: string;
  readonly animal: Animal;
  readonly verdict: Verdict;
  readonly chart: readonly EarPoint[];
  readonly practice?: PracticeResult | undefined;
}

/** Three letters in a link, whatever is added to a list or moved in it. A test keeps the codes apart. */
export const codeOf = (id: string | undefined): number =>
  id ? 1 + ((crc32.str(id) >>> 0) % (18 ** 3 - 1)) : 0;
const idOf = <Id extends string>(ids: Iterable<Id>, code: number): Id | undefined =>
  [...ids].find((id) => codeOf(id) === code);

/** There are hundreds of exercises, so theirs has five. */
export const partCode = (part: string): number => (crc32.str(part) >>> 0) % 18 ** 5;
export const PARTS = [...COURSES].flatMap(([game, { exercises }]) =>
  [...(exercises?.keys() ?? [])].map((id) => `${game}:${id}`),
);

const dayCode = (day: string | undefined): number => (day ? daysBetween(DAY_ZERO, day) : 0);
const dayOf = (code: number): string | undefined => (code ? addDays(DAY_ZERO, code) : undefined);

/** 1.0, 1.1 … 9.9, 10, 11 … 99, 100, 110 … are counted from 1. */
function figureCode(figure: number | undefined): number {
  if (!figure) return 0;
  const tens = Math.floor(Math.log10(figure));
  return 90 * tens + Math.round((10 * figure) / 10 ** tens) - 9;
}
const figureOf = (code: number): number | undefined =>
  code ? ((10 + ((code - 1) % 90)) * 10 ** Math.floor((code - 1) / 90)) / 10 : undefined;

function childAsVersion2({ key, name, animal, verdict, chart, practice }: SharedReport): Child2 {
  const { learnt, week, lastDay = verdict.day } = verdict;
  return {
    ...{ ...learnt, ...week, name, key: parseInt(key, 36), animal: codeOf(animal) },
    standing: STANDINGS_2.indexOf(verdict.standing),
    lead: codeOf(verdict.lead),
    weeksToTell: verdict.weeksToTell,
    lastDay: dayCode(verdict.lastDay),
    isNoisy: verdict.isNoisy,
    since: dayCode(learnt.since),
    days: learnt.days,
    lastSong: codeOf(learnt.lastSong),
    week: total(week.days.map((isPractised, index) => Number(isPractised) << index)),
    skills: Object.entries(verdict.skills).flatMap(([game, skill]) =>
      skill
        ? {
            game: codeOf(game),
            standing: STANDINGS_2.indexOf(skill.standing),
            level: skill.level,
            now: figureCode(skill.now),
            first: figureCode(skill.first),
            step: skill.step ?? 0,
          }
        : [],
    ),
    chart: chart.map(({ day, value, range: [low, high] }, index) => ({
      wait: daysBetween(day, chart[index + 1]?.day ?? lastDay),
      ...{ value: figureCode(value), low: figureCode(low), high: figureCode(high) },
    })),
    practice: practice && {
      ...{ ...practice, from: dayCode(practice.from) },
      parts: practice.parts.map((each) => ({
        ...each,
        part: partCode(each.part),
        isOff: Number(each.isOff),
      })),
    },
  };
}

export const asVersion2 = (reports: readonly SharedReport[]): Version2 => ({
  madeAt: reports[0]?.madeAt ?? 0,
  day: dayCode(reports[0]?.verdict.day),
  children: reports.map(childAsVersion2),
});

/** Of its first child. A skill, song, animal or part that only a later release has goes unnamed. */
export function fromVersion2({ madeAt, day, children: [child] }: Version2): SharedReport {
  if (!child) throw new RangeError('A link holds a child');
  const { days, steps, songs, listeningSeconds, otherSeconds, weeksToTell, practice } = child;
  const skills = child.skills.flatMap(({ game, standing, level, now, first, step }) => {
    const id = idOf(SKILLS.keys(), game);
    const skill: SkillVerdict = {
      ...{ standing: STANDINGS_2[standing] ?? 'new', level },
      ...{ now: figureOf(now), first: figureOf(first), step: step || undefined },
    };
    return id ? [[id, skill] as const] : [];
  });
  const week = Array.from({ length: 7 }, (_, index) => ((child.week >> index) & 1) === 1);
  return {
    ...{ key: child.key.toString(36), madeAt, name: child.name },
    animal: idOf(ANIMALS, child.animal) ?? 'fox',
    verdict: {
      day: addDays(DAY_ZERO, day),
      standing: STANDINGS_2[child.standing] as Standing,
      lead: idOf(SKILLS.keys(), child.lead),
      weeksToTell,
      skills: Object.fromEntries(skills),
      lastDay: dayOf(child.lastDay),
      ...(child.isNoisy && { isNoisy: true }),
      learnt: {
        since: dayOf(child.since),
        days,
        steps,
        songs,
        lastSong: idOf(SONG_IDS, child.lastSong),
      },
      week: { days: week, listeningSeconds, otherSeconds },
    },
    chart: child.chart.map(({ value, low, high }, index, all) => ({
      day: addDays(DAY_ZERO, child.lastDay - total(all.slice(index).map(({ wait }) => wait))),
      value: figureOf(value) ?? 1,
      range: [figureOf(low) ?? 1, figureOf(high) ?? 1],
    })),
    practice: practice && {
      ...{ ...practice, from: addDays(DAY_ZERO, practice.from) },
      parts: practice.parts.map(({ part, tries, wins, isOff }) => ({
        ...{ tries, wins, isOff: isOff === 1 },
        part: PARTS.find((each) => partCode(each) === part) ?? '',
      })),
    },
  };
}

/** The rest, such as climbing and stuck, told of a place on a ladder and not of the ear. */
const STANDINGS_1: Partial<Record<string, Standing>> = {
  ...{ new: 'new', untried: 'new', away: 'stopped', resting: 'stopped' },
  ...{ better: 'better', worse: 'worse', unclear: 'guessing' },
};

export function fromVersion1({ skills, week, ...link }: Version1): SharedReport {
  const rows = skills.map(({ direction, level, now, first, step }, index) => {
    const standing =
      direction === 'off' ? 'off' : (STANDINGS_1[direction] ?? (now ? 'practising' : 'finding'));
    const skill: SkillVerdict = { standing, level, now, step };
    // Version 1 held its five skills in the order that they still have.
    const game = [...SKILLS.keys()][index] ?? '';
    return [game, standing === 'better' ? { ...skill, first } : skill] as const;
  });
  const said = STANDINGS_1[link.verdict];
  const [lead, skill] =
    (said ? rows[link.focus] : rows.find(([, { standing }]) => standing === 'better')) ??
    rows.find(([, { now }]) => now) ??
    [];
  return {
    ...{ key: link.key, madeAt: link.madeAt, name: link.name, chart: [] },
    animal: ANIMALS.find((each) => each.replaceAll('-', '') === link.animal) ?? 'fox',
    verdict: {
      day: link.day,
      standing:
        said ?? (skill?.standing === 'better' ? 'better' : skill ? 'practising' : 'finding'),
      lead,
      weeksToTell: 0,
      skills: Object.fromEntries(rows),
      lastDay: link.lastPractice,
      learnt: { days: 0, steps: 0, songs: link.songs },
      week: {
        days: week.map(Boolean),
        listeningSeconds: 60 * total(week),
        otherSeconds: 60 * link.otherMinutes,
      },
    },
  };
}
