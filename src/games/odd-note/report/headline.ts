import { msg, str } from '@lit/localize';
import { DIFFERENCE_CHECK } from '../../../ear/checks.ts';
import { fitRun } from '../../../ear/fit.ts';
import type { Trend } from '../../../ear/trend.ts';
import { daysBetween } from '../../../ui/days.ts';
import { formatDay, plural } from '../../../ui/format.ts';
import { gapAsNotes, gapInWords, rangeInWords } from '../../../reporting/gaps.ts';
import type { Headline } from '../../../reporting/game-report.ts';
import type { Runs } from './runs.ts';

/** After this long a measurement is spoken of in the past. */
const FRESH_DAYS = 28;

function whyNoFigure({ runs }: Runs): string {
  if (runs.length === 0) return msg('Odd Note measures it, in under three minutes.');
  if (runs.some(({ trials }) => trials.length >= DIFFERENCE_CHECK.trialsPerRun)) {
    return msg(
      'Odd Note gave no clear result: guessing could explain the answers. That is common when a child is tired or new to the game.',
    );
  }
  return runs.every(({ outcome }) => outcome === 'done')
    ? msg(
        'Odd Note ended in its warm-up, with no result. Play it together once, and try again another day.',
      )
    : msg('Odd Note has not been played to its end yet, and only a whole game counts.');
}

function trendInWords(trend: Trend): string {
  if (trend.verdict === 'better') {
    return msg(
      str`At first it took about ${gapInWords(trend.firstCents)}. That is more of a change than chance would explain.`,
    );
  }
  if (trend.verdict !== 'too-little') {
    return msg(
      'Compared with the first games, there is no clear gain so far. Small ones take many games to show.',
    );
  }
  const days = trend.runsNeeded;
  return plural(
    days,
    msg(
      'There is too little to tell whether that is changing: it takes a clear game of Odd Note on one more day.',
    ),
    msg(
      str`There is too little to tell whether that is changing: it takes clear games of Odd Note on ${days} more days.`,
    ),
  );
}

/** What may honestly be said of a child's ear. */
export function headlineOf(read: Runs, name: string): Headline {
  const { latest, trend } = read.hearing;
  if (!latest) {
    return {
      priority: 10,
      sentence: msg(str`There is too little to tell yet how finely ${name} hears.`),
      details: [whyNoFigure(read)],
    };
  }

  const gap = gapInWords(latest.cents);
  const hasImproved = trend.verdict === 'better';
  const date = formatDay(latest.day);
  const present = hasImproved
    ? msg(str`${name} has improved, and can now tell apart notes about ${gap} apart.`)
    : msg(str`${name} can tell apart notes about ${gap} apart.`);
  const past = hasImproved
    ? msg(
        str`When last measured, on ${date}, ${name} had improved and could tell apart notes about ${gap} apart.`,
      )
    : msg(str`When last measured, on ${date}, ${name} could tell apart notes about ${gap} apart.`);

  const lastRun = read.runs.findLast(({ outcome }) => outcome === 'done');
  const wasUnclear = lastRun && !fitRun(DIFFERENCE_CHECK, lastRun.trials);
  return {
    priority: 30,
    sentence: daysBetween(latest.day, read.today) > FRESH_DAYS ? past : present,
    details: [
      rangeInWords(latest),
      trendInWords(trend),
      ...(wasUnclear
        ? [msg('The latest game of Odd Note gave no clear result, and is left out.')]
        : []),
    ],
    example: { label: msg('Hear that gap'), notes: gapAsNotes(latest.cents) },
  };
}
