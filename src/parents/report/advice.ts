import { msg, str } from '@lit/localize';
import { daysBetween } from '../../ui/days.ts';
import { noteName } from '../../ui/note-names.ts';
import type { History } from './history.ts';

const MEASURE_EVERY_DAYS = 7;
/** A child who found Odd Note no fun gets a break from it. */
const REST_AFTER_TRYING_DAYS = 3;
const BASELINE_DAYS = 3;
const GAMES_BEFORE_MEASURING = 3;
/** Wider than the step between two notes of a scale. */
const COARSE_CENTS = 200;

export interface NextGame {
  readonly route: string;
  readonly label: string;
  readonly reason: string;
}

export function nextGame({ today, plays, runs, hearing, place }: History): NextGame {
  const daysSince = (last: { day: string } | undefined): number =>
    last ? daysBetween(last.day, today) : Infinity;
  // The first days make the baseline, so until there is one any new day is worth measuring.
  const interval = hearing.counted.length < BASELINE_DAYS ? 1 : MEASURE_EVERY_DAYS;
  const lastTry = runs.at(-1);
  const isResting =
    lastTry?.day !== hearing.latest?.day && daysSince(lastTry) < REST_AFTER_TRYING_DAYS;
  if (
    plays.length >= GAMES_BEFORE_MEASURING &&
    daysSince(hearing.latest) >= interval &&
    !isResting
  ) {
    return {
      route: '#/odd-note',
      label: msg('Start Odd Note'),
      reason: msg(
        'A fresh measurement is due. Pick a quiet moment, and sit with your child without helping.',
      ),
    };
  }
  if (place.finished) {
    return {
      route: '#/pitch-pairs?level=hard&pairs=8&spacing=semitones&instrument=piano',
      label: msg('Start eight pairs of semitones'),
      reason: msg('The whole listening path is done. A bigger blank board keeps the ear busy.'),
    };
  }
  return {
    route: '#/pitch-pairs?step=next',
    label: msg(str`Start step ${place.step + 1} of Pitch Pairs`),
    reason: msg(
      'The listening path picks a board that is just hard enough. A few minutes on most days is plenty.',
    ),
  };
}

export interface SingingGame {
  readonly title: string;
  readonly how: string;
}

const FOR_BEGINNERS: readonly (() => SingingGame)[] = [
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

const FOR_FINER_EARS: readonly (() => SingingGame)[] = [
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
export function singingGame({ today, hearing, mixUps: [mixUp] }: History): SingingGame {
  if (mixUp) {
    const [low, high] = [noteName(mixUp.notes[0]), noteName(mixUp.notes[1])];
    return {
      title: msg('Two stairs'),
      how: msg(
        str`Find ${low} and ${high} on the piano on this page, and hum them: one is the lower stair and one the upper. Hum either, and let your child hop to its stair. Then swap.`,
      ),
    };
  }
  const games = (hearing.latest?.cents ?? Infinity) > COARSE_CENTS ? FOR_BEGINNERS : FOR_FINER_EARS;
  const week = Math.floor(daysBetween('1970-01-05', today) / 7);
  return (games[week % games.length] as () => SingingGame)();
}
