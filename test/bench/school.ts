import { CHILDREN, UNHEARING } from '../support/school/children.ts';
import { measure, TARGETS, toldOf, weeksOf } from '../support/school/verdicts.ts';
import type { Row } from './table.ts';

const WEEKS = 26;
/** Another `SEED` plays children on whom nothing was tuned. */
const SEED = Number(process.env.SEED ?? 0);
const percent = (share) => `${Math.round(share * 100)}%`;
const pitchShares = (lessons) => weeksOf(lessons).map(({ pitchShare }) => pitchShare);

/** Half a year of Today for the twelve simulated children, and for the one who hears nothing. */
export function benchSchool(hasMicrophone): Row[] {
  const settings = { weeks: WEEKS, hasMicrophone };
  const results = CHILDREN.map((child, index) => {
    const { successes, ...rest } = measure(child, { ...settings, seed: SEED + 1000 + index });
    const [fewestWins, mostWins] = [Math.min(...successes), Math.max(...successes)];
    return { child, fewestWins, mostWins, ...rest };
  });
  /** Shows the range over the children, and names those who miss the target. */
  const row = (name, target, values, format, isMet) => {
    const all = results.flatMap(values);
    const missed = results.filter((each) => !isMet(each)).map(({ child }) => child.name);
    const range = `${format(Math.min(...all))} to ${format(Math.max(...all))}`;
    const result = missed.length > 0 ? `${range}; missed at age ${missed.join('; ')}` : range;
    return { measure: name, target, result, met: missed.length === 0 };
  };
  const minutesAt = (age, target, fewest, most) => {
    const isOfAge = ({ child }) => child.age === age;
    return row(
      `Minutes of a lesson at age ${age}`,
      target,
      (each) => (isOfAge(each) ? each.minutesADay : []),
      (minutes) => minutes.toFixed(1),
      (each) => !isOfAge(each) || (each.minutesADay >= fewest && each.minutesADay <= most),
    );
  };
  const told = toldOf(UNHEARING, { ...settings, seed: SEED + 1000 + CHILDREN.length });
  return [
    row(
      'Plays on a ladder that succeed, in any four weeks running',
      `${percent(TARGETS.fewestWins)} to ${percent(TARGETS.mostWins)}`,
      ({ fewestWins, mostWins }) => [fewestWins, mostWins],
      percent,
      ({ fewestWins, mostWins }) =>
        fewestWins >= TARGETS.fewestWins && mostWins <= TARGETS.mostWins,
    ),
    row(
      'Share of plays spent on any one step, checks aside',
      `${percent(TARGETS.busiestStep)} or less`,
      ({ busiestStep }) => busiestStep,
      percent,
      ({ busiestStep }) => busiestStep <= TARGETS.busiestStep,
    ),
    row(
      'Tries at one step without a win, in any four weeks',
      `${TARGETS.triesWithoutWin} or fewer`,
      ({ triesWithoutWin }) => triesWithoutWin,
      String,
      ({ triesWithoutWin }) => triesWithoutWin <= TARGETS.triesWithoutWin,
    ),
    row(
      'The last week that brings a new step or song',
      `${TARGETS.lastNewWeek} or later`,
      ({ lastNewWeek }) => lastNewWeek,
      String,
      ({ lastNewWeek }) => lastNewWeek >= TARGETS.lastNewWeek,
    ),
    row(
      'Share of a week’s work that is on pitch',
      '50% or more',
      ({ lessons }) => pitchShares(lessons),
      percent,
      ({ lessons }) => Math.min(...pitchShares(lessons)) >= 0.5,
    ),
    minutesAt(4, 'about 5', 4, 6),
    minutesAt(10, 'about 10', 8, 12),
    {
      measure: 'Hears nothing: the report ever gives a gain, or a figure',
      target: 'Neither',
      result: `Gain: ${told.gainWeek <= WEEKS}; figure: ${told.hasFigure}`,
      met: told.gainWeek > WEEKS && !told.hasFigure,
    },
  ];
}
