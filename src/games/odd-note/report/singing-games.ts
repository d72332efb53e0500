import { msg } from '@lit/localize';
import { daysBetween } from '../../../core/days.ts';

/** Wider than the step between two notes of a scale. */
const COARSE_CENTS = 200;

/** Something to sing together, away from the screen. */
interface SingingGame {
  readonly title: string;
  readonly how: string;
}

type Words = () => SingingGame;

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
export function singingGame(today: string, heardCents = Infinity): SingingGame {
  const games = heardCents > COARSE_CENTS ? FOR_BEGINNERS : FOR_FINER_EARS;
  const week = Math.floor(daysBetween('1970-01-05', today) / 7);
  return (games[week % games.length] as Words)();
}
