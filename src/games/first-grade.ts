// First-grade practice: the parts of a first aural test, and the games that ask them.
import { msg } from '@lit/localize';
import type { Mark } from '../core/marks.ts';
import { isWin } from '../learning/ladder.ts';
import type { PlanSource } from '../learning/lesson.ts';
import { exerciseOf, splitPart } from '../learning/practice.ts';
import type { Pupil, Round } from '../learning/today.ts';
import { FIRST_GRADE } from '../ui/destinations.ts';

/** Each is an exercise. A part has the first that the child can open, and the next if that fails. */
const PARTS = [
  ['drum-along:beat-70'],
  ['sing-along:three-100', 'copycat:three-notes'],
  ['tune-detective:a-change'],
  ['tune-detective:a-piece'],
];

/** One miss in this many answers still went well. */
const ANSWERS_FOR_A_MISS = 5;

function roundOf([part, ...others]: readonly string[], pupil: Pupil): Round | undefined {
  if (part === undefined) return undefined;
  const { game } = splitPart(part);
  const activity = exerciseOf(part, pupil.courses)?.(pupil.marks[game] ?? [], pupil.learner);
  const standIn = roundOf(others, pupil);
  return activity ? { game, purpose: 'set', ...activity, standIn } : standIn;
}

/** A day may have several run-throughs, which are numbered from 1. */
export const firstGrade = (run: number): PlanSource => ({
  id: `${FIRST_GRADE.id} ${run}`,
  plan(pupil, day) {
    const stops = PARTS.flatMap((part) => roundOf(part, pupil) ?? []).map((round) => [round]);
    return { day, stops, length: stops.length, isGentle: false };
  },
});

export const latestRun = (marks: readonly Mark[], day: string): number =>
  marks.reduce((latest, { lesson }) => {
    const [id, run] = lesson?.day === day ? (lesson.source?.split(' ') ?? []) : [];
    return id === FIRST_GRADE.id ? Math.max(latest, Number(run)) : latest;
  }, 1);

export interface Finding {
  readonly name: string;
  /** Where to practise it. */
  readonly route: string;
  /** Missing if it was not tried. */
  readonly wentWell: boolean | undefined;
}

/** What the rounds of one run-through show. */
export function findingsOf(played: readonly Mark[]): Finding[] {
  const inGame = (name: string, route: string, game = route.split('?')[0]): Finding => {
    // A child who was not heard gets no grade.
    const grade = played.find((mark) => mark.purpose === 'set' && mark.game === game)?.grade;
    return { name, route, wentWell: grade && isWin(grade) };
  };
  const onClue = (name: string, clue: string): Finding => {
    const { measure = {} } =
      played.find((mark) => mark.purpose === 'set' && mark.measure?.[`${clue}Asked`]) ?? {};
    const [asked, right = 0] = [measure[`${clue}Asked`], measure[`${clue}Right`]];
    const wentWell = asked === undefined ? undefined : asked - right <= asked / ANSWERS_FOR_A_MISS;
    return { name, route: `tune-detective?clue=${clue}`, wentWell };
  };
  const sung = inGame(msg('Singing an echo'), 'sing-along');
  return [
    inGame(msg('Keeping the pulse'), 'drum-along'),
    played.some(({ game }) => game === 'sing-along')
      ? sung
      : inGame(msg('Playing an echo'), 'copycat'),
    onClue(msg('Spotting a change'), 'change'),
    onClue(msg('In two or in three', { desc: 'Beats in a bar' }), 'metre'),
    onClue(msg('Loudness'), 'loudness'),
    onClue(msg('Smooth or detached'), 'touch'),
    onClue(msg('Speed', { desc: 'Of music' }), 'speed'),
    onClue(msg('Major or minor'), 'mood'),
  ];
}
