// What the simulated children are judged by, for the benchmarks and for their short versions in the tests.
import { total } from '../../../src/core/maths.ts';
import { estimateOf } from '../../../src/learning/estimate.ts';
import { isWin } from '../../../src/learning/ladder.ts';
import { needsHelp, verdictOf } from '../../../src/learning/verdict.ts';
import { COURSES } from '../courses.ts';
import { attend } from './school.ts';

export const TARGETS = {
  fewestWins: 0.65,
  mostWins: 0.9,
  busiestStep: 0.15,
  triesWithoutWin: 6,
  lastNewWeek: 24,
};

const stepOf = ({ game, step }) => `${game} ${step}`;
const byStep = (plays) =>
  [...new Set(plays.map(stepOf))].map((id) => plays.filter((play) => stepOf(play) === id));

/** The most tries at one step with no win among them. */
function longestLoss(tries) {
  let [run, longest] = [0, 0];
  for (const { grade } of tries) longest = Math.max(longest, (run = isWin(grade) ? 0 : run + 1));
  return longest;
}

/** The figures that a course of lessons is judged by. */
export function measure(pupil, settings) {
  const weeks = [];
  const seen = new Set();
  let lastNewWeek = 0;
  for (const { lessons, learner } of attend(pupil, settings)) {
    const tries = lessons.flat().filter(({ step }) => step);
    weeks.push({ lessons, tries });
    const known = seen.size;
    for (const id of [...tries.map(stepOf), ...learner.songs]) seen.add(id);
    if (seen.size > known) lastNewWeek = weeks.length;
  }

  // Only a play on a ladder can be won or lost. One that was left counts as lost.
  const months = weeks
    .slice(3)
    .map((_, first) => weeks.slice(first, first + 4).flatMap(({ tries }) => tries));
  const lessons = weeks.flatMap((week) => week.lessons);
  const plays = lessons.flat();
  const whole = lessons.filter((lesson) => lesson.at(-1).outcome !== 'abandoned');
  return {
    lessons,
    successes: months.map(
      (tries) => tries.filter(({ grade }) => isWin(grade)).length / tries.length,
    ),
    busiestStep:
      Math.max(...byStep(weeks.flatMap(({ tries }) => tries)).map(({ length }) => length)) /
      plays.filter(({ purpose }) => purpose !== 'check').length,
    triesWithoutWin: Math.max(...months.flatMap(byStep).map(longestLoss)),
    lastNewWeek,
    minutesADay: total(whole.flat().map(({ ms }) => ms)) / whole.length / 60_000,
  };
}

/** The games that are not about pitch. */
export const BEYOND_PITCH = ['drum-along', 'tune-detective'];

/** For each week: the skills that it left out, and the share of its time, treats aside, that went on pitch. */
export function weeksOf(lessons, { daysAWeek = 5, hasMicrophone = false } = {}) {
  const skills = [...COURSES].flatMap(([game, { scale, ladder }]) =>
    (scale ?? ladder) && (hasMicrophone || game !== 'sing-along') ? game : [],
  );
  return Array.from({ length: lessons.length / daysAWeek }, (_, week) => {
    const days = lessons.slice(week * daysAWeek, (week + 1) * daysAWeek);
    const plays = days.flat().filter(({ purpose }) => purpose !== 'treat');
    const msOf = (some) => total(some.map(({ ms }) => ms));
    return {
      leftOut: skills.filter((skill) => plays.every(({ game }) => game !== skill)),
      pitchShare: msOf(plays.filter(({ game }) => !BEYOND_PITCH.includes(game))) / msOf(plays),
    };
  });
}

/** The skills whose true threshold the model states. */
const THRESHOLDS = { 'odd-note': 'difference', 'up-or-down': 'direction' };

/** In doublings, for each such skill, after its third short round. */
function errorsAfterThreeRounds({ traits, scale }, marks) {
  return Object.entries(THRESHOLDS).flatMap(([game, trait]) => {
    const third = marks[game]?.filter(({ purpose }) => purpose === 'check')[2];
    if (!third) return [];
    const soFar = marks[game].slice(0, marks[game].indexOf(third) + 1);
    const { value } = estimateOf(COURSES.get(game).scale, soFar);
    return Math.abs(Math.log2(value / (traits[trait] * scale.errors)));
  });
}

/** What a parent who looks every Friday is told. A week that never came is `Infinity`. */
export function toldOf(pupil, settings) {
  const verdicts = [];
  let marks;
  for (const log of attend(pupil, settings)) {
    verdicts.push(verdictOf(log, COURSES));
    marks = log.marks;
  }
  const firstWeek = (holds) => verdicts.findIndex(holds) + 1 || Infinity;
  const rows = (verdict) => [verdict, ...Object.values(verdict.skills)];
  const answers = [...COURSES]
    .flatMap(([game, { scale }]) => (scale?.kind === 'gap' ? (marks[game] ?? []) : []))
    .flatMap(({ purpose, answers }) => (purpose === 'check' ? (answers?.right ?? []) : []));
  return {
    verdicts,
    gainWeek: firstWeek((verdict) => rows(verdict).some(({ standing }) => standing === 'better')),
    helpWeek: firstWeek(needsHelp),
    helpWeeks: verdicts.filter(needsHelp).length,
    hasFigure: verdicts.some((verdict) => rows(verdict).some(({ now }) => now !== undefined)),
    errors: errorsAfterThreeRounds(pupil, marks),
    shareRight: answers.filter(Boolean).length / answers.length,
  };
}
