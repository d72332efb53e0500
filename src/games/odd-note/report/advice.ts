import { msg } from '@lit/localize';
import { daysBetween } from '../../../ui/days.ts';
import type { Advice, SingingGame } from '../../../reporting/game-report.ts';
import type { Runs } from './runs.ts';

const MEASURE_EVERY_DAYS = 7;
/** A child who found Odd Note no fun gets a break from it. */
const REST_AFTER_TRYING_DAYS = 3;
const BASELINE_DAYS = 3;
const GAMES_BEFORE_MEASURING = 3;
/** Wider than the step between two notes of a scale. */
const COARSE_CENTS = 200;

/** A fresh measurement, if one is due. */
export function measureNext(
  { today, runs, hearing }: Runs,
  playsInAll: number,
): Advice | undefined {
  const daysSince = (last: { day: string } | undefined): number =>
    last ? daysBetween(last.day, today) : Infinity;
  // The first days make the baseline, so until there is one any new day is worth measuring.
  const interval = hearing.series.length < BASELINE_DAYS ? 1 : MEASURE_EVERY_DAYS;
  const lastTry = runs.at(-1);
  const isResting =
    lastTry?.day !== hearing.latest?.day && daysSince(lastTry) < REST_AFTER_TRYING_DAYS;
  const isDue = playsInAll >= GAMES_BEFORE_MEASURING && daysSince(hearing.latest) >= interval;
  if (!isDue || isResting) return undefined;
  return {
    priority: 30,
    route: '#/odd-note',
    label: msg('Start Odd Note'),
    reason: msg(
      'A fresh measurement is due. Pick a quiet moment, and sit with your child without helping.',
    ),
  };
}

type Words = () => Omit<SingingGame, 'priority'>;

const FOR_BEGINNERS: readonly Words[] = [
  () => ({
    title: msg('Sirens'),
    how: msg(
      'Slide your voice slowly up and down like a siren, while your child follows it with a hand in the air. Then swap: the hand leads and the voice follows.',
    ),
  }),
  () => ({
    title: msg('Bear and mouse'),
    how: msg(
      'Sing a line of a song in a low bear voice or a high mouse voice. Your child crouches for the bear and stretches up for the mouse. Then swap.',
    ),
  }),
];

const FOR_FINER_EARS: readonly Words[] = [
  () => ({
    title: msg('The wrong note'),
    how: msg(
      'Hum a song that you both know, and slip in one wrong note. Your child claps on hearing it. Make the slip smaller each time, then swap.',
    ),
  }),
  () => ({
    title: msg('Catch my note'),
    how: msg(
      'Hold one long “ooo”. Your child slides their voice until the two of you sound like one. Move a little, and let them catch you again.',
    ),
  }),
];

/** One that suits the child's ear, and another next week. */
export function singingGame({ today, hearing }: Runs): SingingGame {
  const games = (hearing.latest?.cents ?? Infinity) > COARSE_CENTS ? FOR_BEGINNERS : FOR_FINER_EARS;
  const week = Math.floor(daysBetween('1970-01-05', today) / 7);
  return { priority: 10, ...(games[week % games.length] as Words)() };
}
