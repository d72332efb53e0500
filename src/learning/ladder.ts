// A child's place on a game's ladder, worked out from the log alone. docs/ladders.md gives the rules.
import { daysBetween } from '../core/days.ts';
import type { Mark } from '../core/marks.ts';
import { clamp } from '../core/maths.ts';
import type { Grade } from '../core/records.ts';
import { isHeard } from './belief.ts';
import { readingAfter } from './estimate.ts';
import type { Scale } from './scale.ts';

/** The kind of a mark on the way: the standard question, or an easier one. */
export const STANDARD = 'standard';

export interface LadderStep {
  /** Stored with every play, so it never changes and is never used again for another step. */
  readonly id: string;
  /** A first lesson teaches the game and can be passed without listening. These come first. */
  readonly isLesson?: boolean;
  /** Steps of one kind are one question, which gets harder. Passing one passes those before it. */
  readonly kind?: string;
  /** Its own gap, length or window, on the ladder's scale. */
  readonly value?: number;
  /** The wins that pass it, where two would be too few. */
  readonly winsToPass?: number;
  /** For games that are not on the kit yet. */
  readonly hasHelp?: boolean;
}

export interface Ladder {
  readonly steps: readonly LadderStep[];
  readonly scale?: Scale;
  /** The index at which a new child of this age starts. */
  startAt?(age: number): number;
}

/** What the ladder reads of a play or its mark. */
export type Attempt = Partial<
  Pick<Mark, 'day' | 'outcome' | 'step' | 'grade' | 'purpose' | 'measure' | 'answers'>
>;

export interface LadderPlace {
  /** The index of the step to play next. It is a passed one if all that are left are out of reach. */
  readonly step: number;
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
  /** For games that are not on the kit yet. */
  readonly stretch: number;
  readonly next: { index: number; kind: string };
  readonly isEased?: boolean;
}

const WINS_TO_PASS = 2;
/** A step that is lost again and again rests for longer each time. */
const REST = { daysPerLoss: 3, mostDays: 14 };
/** New kinds come in order, but a child may go round this many that are resting. */
const MOST_KINDS_GONE_ROUND = 2;
/** A run of wins leaps this far within a kind, and a flawless pass opens as far. */
const LONGEST_LEAP = 6;
const STEPS_IN_TURN = 8;
const PLAYS_BETWEEN_CHECKS = 3;
/** In doublings above the threshold. Wins and losses move a kind to where four plays in five are won. */
const EASE = { ready: 0.6, comfortable: 1.2, whenNew: 0.5, win: -0.1, loss: 0.4, most: 2 };

export const winsToPass = (step: LadderStep | undefined): number =>
  step?.winsToPass ?? WINS_TO_PASS;

export const isWin = (grade: Grade | undefined): boolean =>
  grade === 'flawless' || grade === 'good';

/** The `step` of a play that was made easier than its step, and so says nothing about it. */
export const helpedId = (id: string): string => `${id}:helped`;

const kindOf = ({ id, kind }: LadderStep): string => kind ?? id;

/** A link or a teacher may name any step, so such a play says nothing of where the child is. */
const isOwn = ({ purpose }: Attempt): boolean =>
  purpose !== 'link' && purpose !== 'set' && purpose !== 'challenge';

/** What the log says of one step. */
interface Tally {
  readonly step: LadderStep;
  readonly index: number;
  wins: number;
  losses: number;
  lossesInARow: number;
  /** The ladder once asked for it, and it was played to its end. */
  wasGiven: boolean;
  wasFlawless: boolean;
  /** Its latest try's position in the log, or -1. */
  lastTried: number;
  isPassed: boolean;
}

function talliesOf({ steps, scale }: Ladder, plays: readonly Attempt[]): Tally[] {
  const tallies = steps.map((step, index) => ({
    step,
    index,
    wins: 0,
    losses: 0,
    lossesInARow: 0,
    lastTried: -1,
    wasGiven: false,
    wasFlawless: false,
    isPassed: false,
  }));
  const byId = new Map<string | undefined, Tally>(tallies.map((each) => [each.step.id, each]));
  let edge = Infinity;
  plays.forEach((play, position) => {
    const { step, grade, measure, purpose, outcome } = play;
    if (scale && measure?.edge && isOwn(play)) edge = Math.min(edge, scale.levelOf(measure.edge));
    const tally = byId.get(step);
    if (!tally) return;
    tally.wasGiven ||= (purpose ?? 'work') === 'work' && outcome !== 'abandoned';
    if (!grade) return;
    tally.lastTried = position;
    tally.lossesInARow = isWin(grade) ? 0 : tally.lossesInARow + 1;
    tally[isWin(grade) ? 'wins' : 'losses']++;
    tally.wasFlawless ||= grade === 'flawless';
    // A lesson only teaches the game, so once is enough.
    if (tally.step.isLesson && grade === 'flawless' && purpose && isOwn(play)) tally.wins++;
  });
  const kindsPassed = new Set<string>();
  for (const tally of [...tallies].reverse()) {
    const { step, wins } = tally;
    const isBehind = step.kind === STANDARD && edge <= (scale?.levelOf(step.value ?? 0) ?? 0);
    if (isBehind || wins >= winsToPass(step)) kindsPassed.add(kindOf(step));
    tally.isPassed = kindsPassed.has(kindOf(step));
  }
  return tallies;
}

/** The first play settles the start, so an age that is given later moves nobody. */
function startOf(ladder: Ladder, plays: readonly Attempt[], age: number | null): number {
  const first = plays.find((play) => play.step !== undefined && isOwn(play));
  if (!first) return age === null ? 0 : (ladder.startAt?.(age) ?? 0);
  const index = ladder.steps.findIndex(({ id }) => id === first.step);
  return clamp(index, 0, ladder.startAt?.(Infinity) ?? 0);
}

/** The child's threshold as a level, once it is a measurement. */
function levelAfter({ scale }: Ladder, plays: readonly Attempt[]): number | undefined {
  const reading = scale && readingAfter(scale, plays);
  return reading && isHeard(scale, reading) ? reading.level : undefined;
}

/** Of the hardest few, the one that was tried longest ago. */
const inTurn = (tallies: readonly Tally[]): Tally | undefined =>
  tallies
    .slice(-STEPS_IN_TURN)
    .reverse()
    .sort((a, b) => a.lastTried - b.lastTried)[0];

/** The step to work on, of those that are `left`: the lowest that any kind has to offer. */
function workAmong(
  left: readonly Tally[],
  { isReady, isResting }: Record<'isReady' | 'isResting', (tally: Tally) => boolean>,
  isNew: (tally: Tally) => boolean,
  leap: number,
): Tally | undefined {
  const kinds = new Set<string>();
  let goneRound = 0;
  for (const tally of left) {
    const kind = kindOf(tally.step);
    if (kinds.has(kind)) continue;
    kinds.add(kind);
    if (isResting(tally)) {
      if (isNew(tally) && ++goneRound > MOST_KINDS_GONE_ROUND) return undefined;
    } else if (isNew(tally)) return tally;
    else if (isReady(tally)) {
      const ready = left.filter(
        (each) => kindOf(each.step) === kind && isReady(each) && !isResting(each),
      );
      const begun = ready.findLast(({ wins, lossesInARow }) => wins > 0 && lossesInARow === 0);
      return begun ?? ready[Math.min(leap, ready.length - 1)];
    }
  }
  return undefined;
}

const isFirstOfKind = ({ steps }: Ladder, step: LadderStep): boolean =>
  steps.find((each) => kindOf(each) === kindOf(step)) === step;

/** Plays come in the order played, whatever their clocks said. */
export function placeOn(
  ladder: Ladder,
  plays: readonly Attempt[],
  age: number | null = null,
): LadderPlace {
  const { steps, scale } = ladder;
  const tallies = talliesOf(ladder, plays);
  const passed = tallies.filter(({ isPassed }) => isPassed);
  const passedByEar = passed.findLast(({ step }) => !step.isLesson)?.index ?? -1;
  const top = passed.at(-1)?.index ?? -1;
  const start = startOf(ladder, plays, age);
  const level = levelAfter(ladder, plays);

  const isReady = ({ step: { value } }: Tally): boolean =>
    !scale || value === undefined || scale.levelOf(value) >= (level ?? -Infinity) + EASE.ready;
  const isResting = ({ lossesInARow, lastTried }: Tally): boolean => {
    if (lossesInARow < 2) return false;
    const [then, now] = [plays[lastTried]?.day, plays.at(-1)?.day];
    const days = then && now ? Math.abs(daysBetween(then, now)) : 0;
    return days < Math.min(REST.daysPerLoss * (lossesInARow - 1), REST.mostDays);
  };
  const tries = plays.slice(-4 * LONGEST_LEAP).filter(({ grade }) => grade);
  const winsInARow = tries.length - 1 - tries.findLastIndex(({ grade }) => !isWin(grade));
  const leap = level === undefined ? 0 : clamp(winsInARow - 2, 0, LONGEST_LEAP);

  const left = tallies.filter(
    ({ step, index, isPassed }) => !isPassed && index >= start && !(step.isLesson && index < top),
  );
  const known = tallies.filter((each) => (each.isPassed || each.index < start) && !isResting(each));
  // The standard question has rounds of its own, and lessons are outgrown.
  const kinds = known.filter(({ step }) => !step.isLesson && step.kind !== STANDARD);
  const toReview = kinds.length > 2 ? kinds : known;
  const step =
    workAmong(left, { isReady, isResting }, (each) => isFirstOfKind(ladder, each.step), leap) ??
    inTurn(toReview) ??
    inTurn(left.slice(0, 2));

  // The step that was given stays open. A flawless pass opens a few more, but a lesson's only lessons.
  const firstByEar = steps.findIndex(({ isLesson }) => !isLesson);
  const opens = ({ step, index, wins, wasGiven, wasFlawless, isPassed }: Tally): number => {
    if (!isPassed) return wasGiven ? index : 0;
    const most = wasFlawless && wins >= winsToPass(step) ? index + 1 + LONGEST_LEAP : index + 1;
    return Math.min(most, step.isLesson ? firstByEar : Infinity);
  };
  const last = tallies.at(-1);
  const recent = plays.slice(-PLAYS_BETWEEN_CHECKS);
  return {
    step: step?.index ?? 0,
    stretch: 0,
    next: { index: step?.index ?? 0, kind: 'work' },
    furthest: Math.min(steps.length - 1, Math.max(start, step?.index ?? 0, ...tallies.map(opens))),
    passed: tallies.map(({ isPassed }) => isPassed),
    wins: tallies.map((each) => (each.isPassed ? winsToPass(each.step) : each.wins)),
    passedByEar,
    finished: left.length === 0 || (!!last && last.wins >= winsToPass(last.step)),
    warmUp: inTurn(
      toReview.filter((each) => each.isPassed && each !== step && each.wins >= 3 * each.losses),
    )?.index,
    isCheckDue:
      !!scale &&
      top >= 0 &&
      recent.length === PLAYS_BETWEEN_CHECKS &&
      recent.every((play) => play.step !== undefined || !play.answers),
  };
}

/**
 * The value at which to ask a step of this child. A new kind of question, or one that is being
 * reviewed, is asked where the child can hear it. Any other step is what its own value says.
 */
export function valueAt(
  ladder: Ladder,
  plays: readonly Attempt[],
  index: number,
): number | undefined {
  const { steps, scale } = ladder;
  const [tally, level] = [talliesOf(ladder, plays)[index], levelAfter(ladder, plays)];
  if (!tally || !scale || level === undefined) return tally?.step.value;
  const { step, isPassed } = tally;
  if (step.isLesson || step.kind === STANDARD) return step.value;
  if (step.value !== undefined && !isPassed && !isFirstOfKind(ladder, step)) return step.value;
  const kind = new Set(steps.flatMap((each) => (kindOf(each) === kindOf(step) ? each.id : [])));
  let ease = EASE.whenNew;
  for (const { step: id = '', grade } of plays)
    if (grade && kind.has(id))
      ease = clamp(ease + EASE[isWin(grade) ? 'win' : 'loss'], -EASE.comfortable, EASE.most);
  return scale.askable(scale.valueAt(level + EASE.comfortable + ease));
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
  age: number | null = null,
): LadderNews | undefined {
  const [before, after] = [placeOn(ladder, plays.slice(0, -1), age), placeOn(ladder, plays, age)];
  const news = (kind: LadderNews['kind'], index: number): LadderNews => ({
    kind,
    index,
    wins: after.wins[index] ?? 0,
  });
  if (after.finished && !before.finished) return news('end', ladder.steps.length - 1);
  const moved = after.wins.findLastIndex((wins, index) => wins !== before.wins[index]);
  if (moved < 0) return undefined;
  if (!after.passed[moved]) return news('win', moved);
  return news('step', after.step === before.step || after.passed[after.step] ? moved : after.step);
}

/** For games that are not on the kit yet. */
export const placeOnLadder = (
  steps: readonly LadderStep[],
  plays: readonly Attempt[],
  start = 0,
): LadderPlace => placeOn({ steps, startAt: () => start }, plays, 0);
