// A child's place on a ladder. It follows from the log, and is never stored.
import { daysBetween } from '../core/days.ts';
import { clamp } from '../core/maths.ts';
import type { Learner } from '../core/records.ts';
import { levelAfter } from './ease.ts';
import {
  isOwn,
  isWin,
  kindOf,
  STANDARD,
  talliesOf,
  winsToPass,
  worthOf,
  type Attempt,
  type Ladder,
  type Tally,
} from './ladder.ts';

export interface LadderPlace {
  /** The index of the step to play next. After losses, or at the child's limit, it is a passed one. */
  readonly step: number;
  /** That step is given to cheer the child up, after losses. */
  readonly isEasy: boolean;
  /** The index of the step that the child is working towards. */
  readonly goal: number;
  /** The highest index that is open. Open is not passed. */
  readonly furthest: number;
  /** For each step. No further play can take one back. */
  readonly passed: readonly boolean[];
  /** For each step, its wins so far, up to the number that passes it. A passed step has them all. */
  readonly wins: readonly number[];
  /** The highest index passed that is no first lesson, or -1. Only this is evidence of hearing. */
  readonly passedByEar: number;
  readonly finished: boolean;
  /** The index of a passed step that the child wins with ease, once there is one. They take turns. */
  readonly warmUp: number | undefined;
  /** Whether a round of the standard question should come before the next step. */
  readonly isCheckDue: boolean;
}

/** A step that is lost again and again rests for longer each time. */
const REST = { daysPerLoss: 3, mostDays: 14 };
/** New kinds come in order, but a child may go round this many that are resting. */
const MOST_KINDS_GONE_ROUND = 2;
/** A run of wins leaps this far within a kind, and a flawless pass opens as far. */
const LONGEST_LEAP = 6;
const STEPS_IN_TURN = 8;
const PLAYS_BETWEEN_CHECKS = 3;
/** A win counts 1. While the balance is below 0, the child is given steps that they win with ease. */
const BALANCE = { loss: -3, most: 4, tries: 30, sureForm: 0.75 };
/** A step waits until its own value lies this far above the child's threshold. */
const READY_DOUBLINGS = 0.6;

type Starter = Partial<Pick<Learner, 'age' | 'isExperienced'>>;

/** The first play settles the start, so an age that is given later moves nobody. */
function startOf(ladder: Ladder, plays: readonly Attempt[], age: number | null): number {
  const first = plays.find((play) => play.step !== undefined && isOwn(play));
  if (!first) return age === null ? 0 : (ladder.startAt?.(age) ?? 0);
  const index = ladder.steps.findIndex(({ id }) => id === first.step);
  return clamp(index, 0, ladder.startAt?.(Infinity) ?? 0);
}

/** Of the hardest few, the one that was tried longest ago. */
const inTurn = (tallies: readonly Tally[]): Tally | undefined =>
  tallies
    .slice(-STEPS_IN_TURN)
    .reverse()
    .sort((a, b) => a.lastTried - b.lastTried)[0];

/** The standard question has rounds of its own, and lessons are outgrown, if there is enough else. */
function toReview(known: readonly Tally[]): Tally | undefined {
  const kinds = known.filter(({ step }) => !step.isLesson && step.kind !== STANDARD);
  return inTurn(kinds.length > 2 ? kinds : known);
}

/** The lowest kind's next step, of those that are `left`. A run of wins leaps within the kind. */
function workAmong(
  left: readonly Tally[],
  isReady: (tally: Tally) => boolean,
  isResting: (tally: Tally) => boolean,
  leapFrom: (tally: Tally) => number,
): Tally | undefined {
  const kinds = new Set<string>();
  let goneRound = 0;
  for (const tally of left) {
    const kind = kindOf(tally.step);
    if (kinds.has(kind)) continue;
    kinds.add(kind);
    const leap = leapFrom(tally);
    if (isResting(tally)) {
      if (tally.isNew && ++goneRound > MOST_KINDS_GONE_ROUND) return undefined;
    } else if ((tally.isNew && leap < 1) || tally.step.isLesson) return tally;
    else if (isReady(tally)) {
      const ready = left.filter(
        (each) => kindOf(each.step) === kind && isReady(each) && !isResting(each),
      );
      const begun = ready.findLast(({ wins, lossesInARow }) => wins > 0 && lossesInARow === 0);
      return begun ?? ready[clamp(leap, 0, ready.length - 1)];
    }
  }
  return undefined;
}

/** Plays come in the order played, whatever their clocks said. */
export function placeOn(
  ladder: Ladder,
  plays: readonly Attempt[],
  { age = null, isExperienced }: Starter = {},
): LadderPlace {
  const { steps, scale } = ladder;
  const tallies = talliesOf(ladder, plays);
  const top = tallies.findLastIndex(({ isPassed }) => isPassed);
  const firstByEar = steps.findIndex(({ isLesson }) => !isLesson);
  const start = Math.max(startOf(ladder, plays, age), isExperienced ? firstByEar : 0);
  const level = levelAfter(ladder, plays);

  const isReady = ({ step: { value } }: Tally): boolean =>
    !scale || value === undefined || scale.levelOf(value) >= (level ?? -Infinity) + READY_DOUBLINGS;
  const isResting = ({ lossesInARow, lastTried }: Tally): boolean => {
    if (lossesInARow < 2) return false;
    const [then, now] = [plays[lastTried]?.day, plays.at(-1)?.day];
    const days = then && now ? Math.abs(daysBetween(then, now)) : 0;
    return days < Math.min(REST.daysPerLoss * (lossesInARow - 1), REST.mostDays);
  };
  let [balance, winsInARow, sureWins] = [BALANCE.most, 0, 0];
  for (const play of plays.slice(-BALANCE.tries).filter((each) => each.grade && isOwn(each))) {
    winsInARow = isWin(play.grade) ? winsInARow + 1 : 0;
    sureWins = winsInARow ? sureWins + Number(worthOf(play) > 1) : 0;
    balance = clamp(balance + (winsInARow ? 1 : BALANCE.loss), -BALANCE.most, BALANCE.most);
  }
  const leap = scale && level === undefined ? 0 : Math.min(winsInARow - 1, LONGEST_LEAP);
  // A scale suits a new kind to the child. Without one, only a finer step of that kind can.
  const leapFrom = ({ isNew }: Tally): number => (isNew ? (scale ? 0 : sureWins) : leap);

  const left = tallies.filter(
    ({ step, index, isPassed }) => !isPassed && index >= start && !(step.isLesson && index < top),
  );
  const known = tallies.filter((each) => !left.includes(each) && !isResting(each));
  // Plays with no purpose may have skipped steps. The child goes on from there, and comes back later.
  const climbed = new Set(
    plays.filter(({ purpose, grade }) => !purpose && isWin(grade)).map(({ step }) => step),
  );
  const floor = tallies.findLastIndex(({ step, isPassed }) => isPassed && climbed.has(step.id));
  const ahead = floor < 0 ? [] : left.filter(({ index }) => index > floor);
  const onward = workAmong(ahead, isReady, isResting, leapFrom);
  const work = onward ?? workAmong(left, isReady, isResting, leapFrom);
  // The same easy step a third time running would cheer nobody up.
  const isStale = ({ step }: Tally): boolean =>
    [plays.at(-1), plays.at(-2)].every((play) => play?.step === step.id);
  const sure = toReview(known.filter((each) => each.form >= BALANCE.sureForm && !isStale(each)));
  const easy = balance < 0 ? sure : undefined;
  const step = easy ?? work ?? toReview(known) ?? inTurn(left.slice(0, 2));
  const goal = onward ?? ahead[0] ?? work ?? left[0] ?? step;

  // The step that was given stays open. A flawless pass opens a few more, but a lesson's only lessons.
  const opens = ({ step, index, wins, wasGiven, wasFlawless, isPassed }: Tally): number => {
    if (!isPassed) return wasGiven ? index : 0;
    const most = wasFlawless && wins >= winsToPass(step) ? index + 1 + LONGEST_LEAP : index + 1;
    return Math.min(most, step.isLesson ? firstByEar : Infinity);
  };
  const open = Math.max(step?.index ?? 0, goal?.index ?? 0, ...tallies.map(opens));
  const last = tallies.at(-1);
  const recent = plays.slice(-PLAYS_BETWEEN_CHECKS);
  return {
    step: step?.index ?? 0,
    isEasy: !!easy,
    goal: goal?.index ?? 0,
    furthest: Math.min(open, steps.length - 1),
    passed: tallies.map(({ isPassed }) => isPassed),
    wins: tallies.map((each) => (each.isPassed ? winsToPass(each.step) : each.wins)),
    passedByEar: steps[top]?.isLesson ? -1 : top,
    finished: left.length === 0 || (!!last && last.wins >= winsToPass(last.step)),
    warmUp: top < 0 ? undefined : sure?.index,
    isCheckDue:
      !!scale &&
      top >= 0 &&
      recent.length === PLAYS_BETWEEN_CHECKS &&
      recent.every((play) => play.step !== undefined || !play.answers),
  };
}

/** What a play brought: a win towards the step at `index`, that step as a new one, or the end. */
export interface LadderNews {
  readonly kind: 'win' | 'step' | 'end';
  readonly index: number;
  /** The wins so far at that step. */
  readonly wins: number;
}

/** The news of the last of the plays, if it brought any. */
export function ladderNews(
  ladder: Ladder,
  plays: readonly Attempt[],
  learner?: Starter,
): LadderNews | undefined {
  const [before, after] = [
    placeOn(ladder, plays.slice(0, -1), learner),
    placeOn(ladder, plays, learner),
  ];
  const news = (kind: LadderNews['kind'], index: number): LadderNews => ({
    kind,
    index,
    wins: after.wins[index] ?? 0,
  });
  if (after.finished && !before.finished) return news('end', ladder.steps.length - 1);
  const moved = after.wins.findLastIndex((wins, index) => wins !== before.wins[index]);
  if (moved < 0) return undefined;
  if (!after.passed[moved]) return news('win', moved);
  return news('step', after.goal === before.goal ? moved : after.goal);
}
