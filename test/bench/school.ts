import { CHILDREN } from '../support/school/children.ts';
import { measure } from '../support/school/school.ts';
import { reportsOnUnhearing, TARGETS } from '../support/school/verdicts.ts';
import type { Row } from './table.ts';

const WEEKS = 26;
const percent = (share) => `${Math.round(share * 100)}%`;

/** Half a year of Today for the twelve simulated children, and for the one who hears nothing. */
export function benchSchool(hasMicrophone): Row[] {
  const settings = { weeks: WEEKS, hasMicrophone };
  const results = CHILDREN.map((child, index) => {
    const { successes, lastNew, ...rest } = measure(child, { ...settings, seed: 1000 + index });
    const [fewestWins, mostWins] = [Math.min(...successes), Math.max(...successes)];
    const lastNewWeek = Math.max(...Object.values(lastNew));
    return { child, fewestWins, mostWins, lastNewWeek, ...rest };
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
  const told = reportsOnUnhearing({ ...settings, seed: 1000 + CHILDREN.length });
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
      'Tries in a row at one step without a change',
      `${TARGETS.longestRun} or fewer`,
      ({ longestRun }) => longestRun,
      String,
      ({ longestRun }) => longestRun <= TARGETS.longestRun,
    ),
    row(
      'The last week that brings a new step, song or player',
      `${TARGETS.lastNewWeek} or later`,
      ({ lastNewWeek }) => lastNewWeek,
      String,
      ({ lastNewWeek }) => lastNewWeek >= TARGETS.lastNewWeek,
    ),
    minutesAt(4, 'about 5', 4, 6),
    minutesAt(10, 'about 10', 8, 12),
    {
      measure: 'Hears nothing: weeks in which the report says that it improved',
      target: '0',
      result: `${told.weeksImproved} of ${WEEKS}, after ${told.plays} plays`,
      met: told.weeksImproved === 0,
    },
    {
      measure: 'Hears nothing: highest level in any skill',
      target: '1 or less',
      result: String(told.highestLevel),
      met: told.highestLevel <= 1,
    },
  ];
}
