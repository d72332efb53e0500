// A game's ladder, and what a child's log says of each of its steps. docs/ladders.md gives the rules.
import type { Mark } from '../core/marks.ts';
import type { Grade } from '../core/records.ts';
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
}

export interface Ladder {
  readonly steps: readonly LadderStep[];
  readonly scale?: Scale;
  /** It teaches something other than pitch. */
  readonly isBeyondPitch?: boolean;
  /** The index at which a new child of this age starts. */
  startAt?(age: number): number;
}

/** What the ladder reads of a play or its mark. */
export type Attempt = Partial<
  Pick<Mark, 'day' | 'outcome' | 'step' | 'grade' | 'purpose' | 'measure' | 'answers'>
>;

export const winsToPass = (step: LadderStep | undefined): number => step?.winsToPass ?? 2;

export const isWin = (grade: Grade | undefined): boolean =>
  grade === 'flawless' || grade === 'good';

/**
 * The wins that a play is worth. Its record may give a `worth`: less than 1 if it was too short to
 * rule out luck, and more if it left no doubt. A link's play is never worth more than one.
 */
export const worthOf = (play: Attempt): number =>
  isWin(play.grade) ? Math.min(play.measure?.worth ?? 1, isOwn(play) ? Infinity : 1) : 0;

/** The `step` of a play that was made easier than its step, and so says nothing about it. */
export const helpedId = (id: string): string => `${id}:helped`;

export const kindOf = ({ id, kind }: LadderStep): string => kind ?? id;

/** A link or a teacher may name any step, so such a play says nothing of where the child is. */
export const isOwn = ({ purpose }: Attempt): boolean =>
  purpose !== 'link' && purpose !== 'set' && purpose !== 'challenge';

export interface Tally {
  readonly step: LadderStep;
  readonly index: number;
  /** It is the first step of its kind. */
  readonly isNew: boolean;
  wins: number;
  lossesInARow: number;
  /** About the share of its latest tries that were won. */
  form: number;
  /** Its latest try's position in the log, or -1. */
  lastTried: number;
  /** The ladder once asked for it, and it was played to its end. */
  wasGiven: boolean;
  wasFlawless: boolean;
  isPassed: boolean;
}

const FORM = { first: 0.8, latestTry: 0.3 };

/** A screen or a lesson's plan asks about one log many times. */
const lastTallied = new WeakMap<
  readonly Attempt[],
  { ladder: Ladder; length: number; tallies: Tally[] }
>();

export function talliesOf(ladder: Ladder, plays: readonly Attempt[]): readonly Tally[] {
  const [known, { length }] = [lastTallied.get(plays), plays];
  if (known?.ladder === ladder && known.length === length) return known.tallies;
  const tallies = tallyUp(ladder, plays);
  lastTallied.set(plays, { ladder, length, tallies });
  return tallies;
}

/** What passes a step ignores order, so that merging two logs can only pass more. */
function tallyUp({ steps, scale }: Ladder, plays: readonly Attempt[]): Tally[] {
  const kinds = new Set<string>();
  const tallies = steps.map((step, index) => ({
    step,
    index,
    isNew: kinds.size < kinds.add(kindOf(step)).size,
    wins: 0,
    lossesInARow: 0,
    form: FORM.first,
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
    // A teacher may set any step, and must not open the ladder by that.
    if (!tally || purpose === 'set') return;
    tally.wasGiven ||= (purpose ?? 'work') === 'work' && outcome !== 'abandoned';
    // A play that was left or restarted has no grade, and is no try.
    if (!grade) return;
    const won = Number(isWin(grade));
    tally.lastTried = position;
    tally.wins += worthOf(play);
    tally.lossesInARow = won ? 0 : tally.lossesInARow + 1;
    tally.form += FORM.latestTry * (won - tally.form);
    tally.wasFlawless ||= grade === 'flawless';
    // A lesson only teaches the game, so once is enough.
    if (tally.step.isLesson && grade === 'flawless' && purpose && isOwn(play)) tally.wins++;
  });
  const kindsPassed = new Set<string>();
  for (const tally of [...tallies].reverse()) {
    // Shares are in hundredths, and must add up alike in any order.
    tally.wins = Math.floor(tally.wins + 0.001);
    const { step, wins } = tally;
    const isBehind = step.kind === STANDARD && edge <= (scale?.levelOf(step.value ?? 0) ?? 0);
    if (isBehind || wins >= winsToPass(step)) kindsPassed.add(kindOf(step));
    tally.isPassed = kindsPassed.has(kindOf(step));
  }
  return tallies;
}
