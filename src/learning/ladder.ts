// A child's place on a game's ladder, worked out from the log alone. docs/ladders.md gives the rules.
import type { Grade } from '../core/records.ts';

export interface LadderStep {
  /** Stored with every play, so it never changes and is never used again for another step. */
  readonly id: string;
  /** A first lesson teaches the game and can be passed without listening. These come first. */
  readonly isLesson?: boolean;
  /** No harder than the step before, as with another instrument. Easing passes over it. */
  readonly isVariation?: boolean;
  /** The game has a helped form of this step, whose plays it stores under `helpedId`. */
  readonly hasHelp?: boolean;
  /** The wins that pass it, where two would be too few. */
  readonly winsToPass?: number;
}

/** What the ladder reads of a play. */
export interface Attempt {
  readonly step?: string | undefined;
  readonly grade?: Grade | undefined;
}

export interface NextPlay {
  readonly index: number;
  /**
   * - `work`: the step in hand.
   * - `helped`, `side`: a change after six tries, to its helped form or to another step.
   * - `beyond`: the last step, once passed, which the game makes harder by `stretch`.
   * - `review`: an earlier step, between plays beyond the last.
   */
  readonly kind: 'work' | 'helped' | 'side' | 'beyond' | 'review';
}

export interface LadderPlace {
  /** The index of the step in hand. */
  readonly step: number;
  /** The highest index that is open. No further play can lower it. */
  readonly furthest: number;
  /** Whether struggle has put the step in hand below the one that was being worked on. */
  readonly isEased: boolean;
  /** Whether the last step was ever passed. */
  readonly finished: boolean;
  /** For each step, its wins so far, up to the number that passes it. */
  readonly wins: readonly number[];
  /** The highest index passed that is no first lesson, or -1. Only this is evidence of hearing. */
  readonly passedByEar: number;
  /** How far past the last step the child is: up one for two wins or a flawless one, down one for a struggle. */
  readonly stretch: number;
  readonly next: NextPlay;
  /** The index of an earlier step that the child wins with ease, once there is one. They take turns. */
  readonly warmUp: number | undefined;
  /** The index of a later step to try, after a run of wins. Passing it moves the child there. */
  readonly challenge: number | undefined;
}

const WINS_TO_PASS = 2;
const STRUGGLES_TO_EASE = 2;
const TRIES_BEFORE_CHANGE = 6;
const PLAYS_BETWEEN_REVIEWS = 2;
const MOST_STEPS_SKIPPED = 6;
/** A run of flawless passes is looked for among this many steps before the one just passed. */
const STEPS_IN_A_RUN = 21;
const WARM_UPS_IN_TURN = 4;
const WINS_BEFORE_CHALLENGE = 3;
const MOST_STEPS_AHEAD = 12;
/** How the reach of warm-ups moves. It settles where about nine plays in ten are won. */
const EASE = { flawless: 0.4, good: 0.2, loss: -2.5, belowFlawlessPass: 3 };
const HELPED = ':helped';

export const winsToPass = (step: LadderStep | undefined): number =>
  Math.max(WINS_TO_PASS, step?.winsToPass ?? 0);

export const isWin = (grade: Grade | undefined): boolean =>
  grade === 'flawless' || grade === 'good';

/** The `step` to store for a play of a step's helped form. It neither passes nor eases the step. */
export const helpedId = (id: string): string => id + HELPED;

type IndexById = ReadonlyMap<string | undefined, number>;
const indexes = new WeakMap<readonly LadderStep[], IndexById>();

/** Finds a step by its id or its helped id. A plan asks for a place many times, so it is kept. */
function indexOf(steps: readonly LadderStep[]): IndexById {
  const known =
    indexes.get(steps) ??
    new Map(steps.flatMap(({ id }, index) => [id, helpedId(id)].map((each) => [each, index])));
  indexes.set(steps, known);
  return known;
}

/** What the log says of one step. The counts ignore order, so merging two logs only raises them. */
interface Tally {
  readonly step: LadderStep;
  readonly index: number;
  wins: number;
  flawless: number;
  /** Its latest play's position in the log, or -1. */
  lastPlayed: number;
}

const isPassed = ({ step, wins }: Tally): boolean => wins >= winsToPass(step);

const isFlawless = ({ step, flawless }: Tally): boolean => flawless >= winsToPass(step);

/** Follows a child up a ladder, one play at a time. */
class Climb {
  private readonly tallies: readonly Tally[];
  private readonly indexById: IndexById;
  private readonly last: number;
  private furthest: number;
  /** The step to work on, and to come back to after easing. */
  private goal: number;
  private step: number;
  /** How far up the steps are won with ease. A step is passed by any two wins, so this may lag far behind. */
  private ease: number;
  private stretch = 0;
  private played = 0;
  private winsInARow = 0;
  private wasHelped = false;
  /** At the step in hand: tries in a row, struggles since a win, and wins since coming to it. */
  private run = { tries: 0, struggles: 0, wins: 0 };

  constructor(steps: readonly LadderStep[], start: number) {
    if (!steps[start]) throw new RangeError(`The ladder has no step ${start}`);
    this.tallies = steps.map((step, index) => ({
      step,
      index,
      wins: 0,
      flawless: 0,
      lastPlayed: -1,
    }));
    this.indexById = indexOf(steps);
    this.last = steps.length - 1;
    this.furthest = this.goal = this.step = this.ease = start;
  }

  add({ step: id, grade }: Attempt): void {
    const tally = this.tallies[this.indexById.get(id) ?? this.tallies.length];
    if (!tally) return;
    const isHelped = id !== tally.step.id;
    tally.lastPlayed = this.played++;
    this.furthest = Math.max(this.furthest, tally.index);

    const isInHand = tally.index === this.step && !isHelped;
    if (isInHand) this.run.tries++;
    // A warm-up between two tries is no answer to being stuck, unless a change was due.
    else if (isHelped || this.isChangeDue) {
      this.run.tries = 0;
      this.wasHelped = isHelped;
    }
    if (isHelped) return;

    if (grade) this.winsInARow = isWin(grade) ? this.winsInARow + 1 : 0;
    if (isInHand && grade === 'struggle') this.struggle();
    if (isWin(grade)) {
      if (isInHand) this.winInHand(grade);
      tally.wins++;
      if (grade === 'flawless') tally.flawless++;
      if (isPassed(tally)) this.pass(tally);
    }
    if (grade) this.followEase(tally, grade);
  }

  private followEase(tally: Tally, grade: Grade): void {
    if (grade === 'flawless' || grade === 'good') this.ease += EASE[grade];
    else if (tally.index <= this.ease + 1) this.ease += EASE.loss;
    if (grade === 'flawless' && isFlawless(tally))
      this.ease = Math.max(this.ease, tally.index - EASE.belowFlawlessPass);
    this.ease = Math.max(0, Math.min(this.ease, this.step));
  }

  private get isChangeDue(): boolean {
    const isBeyond = this.step === this.last && this.isFinished;
    return this.run.tries >= (isBeyond ? PLAYS_BETWEEN_REVIEWS : TRIES_BEFORE_CHANGE);
  }

  private get isFinished(): boolean {
    const last = this.tallies[this.last];
    return !!last && isPassed(last);
  }

  private moveTo(index: number): void {
    this.step = index;
    this.run = { tries: 0, struggles: 0, wins: 0 };
    this.wasHelped = false;
  }

  /** The nearest step below the one in hand that is really easier, or the first. */
  private easier(): number {
    let index = this.step;
    while (this.tallies[index]?.step.isVariation) index--;
    return Math.max(0, index - 1);
  }

  private struggle(): void {
    if (this.stretch > 0) {
      this.stretch--;
      this.run.wins = 0;
    } else if (++this.run.struggles >= STRUGGLES_TO_EASE && this.step > 0) {
      this.moveTo(this.easier());
    }
  }

  /** Wins on an eased step lead back up, and wins past the last step stretch it. */
  private winInHand(grade: Grade | undefined): void {
    this.run.struggles = 0;
    this.run.wins +=
      grade === 'flawless' && this.step === this.last && this.isFinished ? WINS_TO_PASS : 1;
    if (this.run.wins < WINS_TO_PASS) return;
    if (this.step < this.goal) {
      let index = this.step + 1;
      while (index < this.goal && this.tallies[index + 1]?.step.isVariation) index++;
      this.moveTo(index);
    } else if (this.isFinished) {
      this.stretch++;
      this.run.wins = 0;
    }
  }

  /** One for a flawless pass, and twice as many for each other that led up to it. */
  private stepsToSkip(tally: Tally): number {
    if (tally.flawless === 0) return 0;
    const { step, index } = tally;
    const run = this.tallies
      .slice(Math.max(0, index - STEPS_IN_A_RUN), index + 1)
      .filter((each) => isFlawless(each) && (step.isLesson || !each.step.isLesson));
    // One slip does not end a run.
    if (!isFlawless(tally) && run.length < 2) return 0;
    // Lessons prove nothing about the ear, so they cannot skip a step that needs it.
    const most = step.isLesson
      ? this.tallies.findLastIndex((each) => each.step.isLesson) - index
      : MOST_STEPS_SKIPPED;
    return Math.min(2 ** (run.length - 1), most);
  }

  private pass(tally: Tally): void {
    const { index } = tally;
    if (index + MOST_STEPS_SKIPPED < this.goal || this.goal === this.last) return;
    const after = (skipped: number): number => Math.min(index + 1 + skipped, this.last);
    // Most wins are at old steps that can open nothing, and a long log has thousands.
    if (index < this.goal - 1 && after(MOST_STEPS_SKIPPED) <= this.furthest) return;
    const skipped = this.stepsToSkip(tally);
    this.furthest = Math.max(this.furthest, after(skipped));
    // Shining at an old step is no reason to leave one that the child is working on.
    const isOld = index < this.goal || this.tallies[index + 1]?.lastPlayed !== -1;
    const goal = after(isOld ? 0 : skipped);
    if (goal > this.goal) this.moveTo((this.goal = goal));
  }

  private warmUp(): number | undefined {
    if (this.played === 0) return undefined;
    // At least two take turns, where there are two.
    const end = Math.min(this.step, Math.max(2, Math.floor(this.ease) + 1));
    const inTurn = this.tallies.slice(0, end).slice(-WARM_UPS_IN_TURN).reverse();
    return inTurn.sort((a, b) => a.lastPlayed - b.lastPlayed)[0]?.index;
  }

  /** The longer the run of wins, the further ahead. One that was just won is offered until it is passed. */
  private challenge(): number | undefined {
    if (this.winsInARow < WINS_BEFORE_CHALLENGE || this.step === this.last) return undefined;
    const justWon = ({ lastPlayed }: Tally): boolean => lastPlayed >= this.played - this.winsInARow;
    const begun = this.tallies.slice(this.goal + 1).findLast(justWon);
    return (
      begun?.index ??
      Math.min(this.step + Math.min(2 * this.winsInARow, MOST_STEPS_AHEAD), this.last)
    );
  }

  /** The step that needs the ear, below the last, that was played longest ago. */
  private dueForReview(): number {
    const earlier = this.tallies.slice(0, -1).filter(({ step }) => !step.isLesson);
    return earlier.sort((a, b) => a.lastPlayed - b.lastPlayed)[0]?.index ?? this.easier();
  }

  private next(): NextPlay {
    const index = this.step;
    if (index === this.last && this.isFinished)
      return this.isChangeDue
        ? { index: this.dueForReview(), kind: 'review' }
        : { index, kind: 'beyond' };
    if (!this.isChangeDue) return { index, kind: 'work' };
    const hasHelp = this.tallies[index]?.step.hasHelp;
    if (hasHelp && (!this.wasHelped || index === 0)) return { index, kind: 'helped' };
    return { index: index > 0 ? this.easier() : Math.min(1, this.last), kind: 'side' };
  }

  place(): LadderPlace {
    const byEar = this.tallies.filter((tally) => isPassed(tally) && !tally.step.isLesson);
    return {
      step: this.step,
      furthest: this.furthest,
      isEased: this.step < this.goal,
      finished: this.isFinished,
      wins: this.tallies.map(({ step, wins }) => Math.min(wins, winsToPass(step))),
      passedByEar: byEar.at(-1)?.index ?? -1,
      stretch: this.stretch,
      next: this.next(),
      warmUp: this.warmUp(),
      challenge: this.challenge(),
    };
  }
}

/** Plays come in the order played, whatever their clocks said. `start` is a new child's index. */
export function placeOnLadder(
  steps: readonly LadderStep[],
  plays: readonly Attempt[],
  start = 0,
): LadderPlace {
  const climb = new Climb(steps, start);
  for (const play of plays) climb.add(play);
  return climb.place();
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
  steps: readonly LadderStep[],
  plays: readonly Attempt[],
  start = 0,
): LadderNews | undefined {
  const before = placeOnLadder(steps, plays.slice(0, -1), start);
  const after = placeOnLadder(steps, plays, start);
  const news = (kind: LadderNews['kind'], index: number): LadderNews => ({
    kind,
    index,
    wins: after.wins[index] ?? 0,
  });
  if (after.finished && !before.finished) return news('end', steps.length - 1);
  if (after.step > before.step && after.furthest > before.furthest) return news('step', after.step);
  const won = after.wins.findIndex((wins, index) => wins !== before.wins[index]);
  return won < 0 ? undefined : news('win', won);
}
