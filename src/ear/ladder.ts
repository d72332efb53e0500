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
  /** How far past the last step the child is: up one for every two wins, down one for a struggle. */
  readonly stretch: number;
  readonly next: NextPlay;
}

const WINS_TO_PASS = 2;
const STRUGGLES_TO_EASE = 2;
const TRIES_BEFORE_CHANGE = 6;
const PLAYS_BETWEEN_REVIEWS = 2;
const HELPED = ':helped';

export const winsToPass = (step: LadderStep | undefined): number =>
  Math.max(WINS_TO_PASS, step?.winsToPass ?? 0);

export const isWin = (grade: Grade | undefined): boolean =>
  grade === 'flawless' || grade === 'good';

/** The `step` to store for a play of a step's helped form. It neither passes nor eases the step. */
export const helpedId = (id: string): string => id + HELPED;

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

/** Follows a child up a ladder, one play at a time. */
class Climb {
  private readonly tallies: readonly Tally[];
  private readonly byId: ReadonlyMap<string, Tally>;
  private readonly last: number;
  private furthest: number;
  /** The step to work on, and to come back to after easing. */
  private goal: number;
  private step: number;
  private stretch = 0;
  private played = 0;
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
    this.byId = new Map(this.tallies.map((tally) => [tally.step.id, tally]));
    this.last = steps.length - 1;
    this.furthest = this.goal = this.step = start;
  }

  add({ step: id, grade }: Attempt): void {
    const isHelped = id?.endsWith(HELPED) === true;
    const tally = id && this.byId.get(isHelped ? id.slice(0, -HELPED.length) : id);
    if (!tally) return;
    tally.lastPlayed = this.played++;
    this.furthest = Math.max(this.furthest, tally.index);

    const isInHand = tally.index === this.step && !isHelped;
    this.run.tries = isInHand ? this.run.tries + 1 : 0;
    if (!isInHand) this.wasHelped = isHelped;
    if (isHelped) return;

    if (isInHand && grade === 'struggle') this.struggle();
    if (!isWin(grade)) return;
    if (isInHand) this.winInHand();
    tally.wins++;
    if (grade === 'flawless') tally.flawless++;
    if (isPassed(tally)) this.pass(tally);
  }

  private get isFinished(): boolean {
    return this.tallies.slice(-1).every(isPassed);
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
  private winInHand(): void {
    this.run.struggles = 0;
    if (++this.run.wins < WINS_TO_PASS) return;
    if (this.step < this.goal) {
      let index = this.step + 1;
      while (index < this.goal && this.tallies[index + 1]?.step.isVariation) index++;
      this.moveTo(index);
    } else if (this.isFinished) {
      this.stretch++;
      this.run.wins = 0;
    }
  }

  private pass({ step, index, flawless }: Tally): void {
    const following = this.tallies[index + 1];
    // Lessons prove nothing about the ear, so they cannot skip a step that needs it.
    const maySkip = flawless >= winsToPass(step) && (!step.isLesson || following?.step.isLesson);
    const after = (skips: boolean): number => Math.min(index + (skips ? 2 : 1), this.last);
    this.furthest = Math.max(this.furthest, after(maySkip === true));
    // Shining at an old step is no reason to leave one that the child is working on.
    const goal = after(maySkip === true && following?.lastPlayed === -1);
    if (goal > this.goal) this.moveTo((this.goal = goal));
  }

  /** The step that needs the ear, below the last, that was played longest ago. */
  private dueForReview(): number {
    const earlier = this.tallies.slice(0, -1).filter(({ step }) => !step.isLesson);
    return earlier.sort((a, b) => a.lastPlayed - b.lastPlayed)[0]?.index ?? this.easier();
  }

  private next(): NextPlay {
    const { step: index, run } = this;
    if (index === this.last && this.isFinished) {
      return run.tries < PLAYS_BETWEEN_REVIEWS
        ? { index, kind: 'beyond' }
        : { index: this.dueForReview(), kind: 'review' };
    }
    if (run.tries < TRIES_BEFORE_CHANGE) return { index, kind: 'work' };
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
