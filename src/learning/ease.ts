// How easily a step is asked of a child: the gap, length or window, from their threshold and their wins.
import { clamp } from '../core/maths.ts';
import { isHeard } from './belief.ts';
import { readingAfter } from './estimate.ts';
import {
  kindOf,
  STANDARD,
  talliesOf,
  type Attempt,
  type Ladder,
  type LadderStep,
} from './ladder.ts';

/** In doublings above the threshold. */
const EASE = { first: 1.5, untilWon: 1.25, easy: 2.25, most: 3 };
/** How a play of its `own` kind, or of any `other`, moves a kind's ease. About four plays in five are then won. */
const MOVES = {
  own: { flawless: -0.25, good: -0.15, fair: 0.5, struggle: 1.25 },
  other: { flawless: -0.4, good: -0.15, fair: 0.5, struggle: 0.5 },
};

/** The child's threshold as a level. Answers that show no hearing yet put it at the easiest. */
export function levelAfter({ scale }: Ladder, plays: readonly Attempt[]): number | undefined {
  const reading = scale && readingAfter(scale, plays);
  return reading && (isHeard(scale, reading) ? reading.level : scale.easiest);
}

/** How far above the child's threshold a step's kind is asked, after its wins and losses. */
function easeOf(
  { steps }: Ladder,
  plays: readonly Attempt[],
  step: LadderStep,
  most: number,
): number {
  const after = (isOwnKind: boolean, first: number, widest: number): number => {
    const ids = new Set(
      steps.flatMap((each) =>
        !each.isLesson && each.kind !== STANDARD && (kindOf(each) === kindOf(step)) === isOwnKind
          ? each.id
          : [],
      ),
    );
    return plays.reduce(
      (ease, { step: id = '', grade, purpose }) =>
        grade && ids.has(id) && purpose !== 'warm-up'
          ? clamp(ease + MOVES[isOwnKind ? 'own' : 'other'][grade], 0, widest)
          : ease,
      first,
    );
  };
  // A kind is passed in two wins, too few to find its level, so it starts from how the others went.
  return after(true, after(false, EASE.first, EASE.first), most);
}

/**
 * The value at which to ask a step of this child. A new kind of question, or one that is being
 * reviewed, is asked where the child can hear it. Any other step is what its own value says.
 * A passed step that `isEasy` is there to be won, and is asked well clear of the child's edge.
 */
export function valueAt(
  ladder: Ladder,
  plays: readonly Attempt[],
  index: number,
  isEasy = false,
): number | undefined {
  const { scale } = ladder;
  const [tally, level] = [talliesOf(ladder, plays)[index], levelAfter(ladder, plays)];
  if (!tally || !scale || level === undefined) return tally?.step.value;
  const { step, isNew, isPassed, wins } = tally;
  const own = step.value === undefined ? 0 : scale.levelOf(step.value) - level;
  const asked = (ease: number): number => scale.askable(scale.valueAt(level + ease));
  const least = isEasy && isPassed ? EASE.easy : -Infinity;
  if (step.isLesson) return step.value;
  if (step.kind === STANDARD || (step.value !== undefined && !isPassed && !isNew))
    return own < least ? asked(least) : step.value;
  // What makes a kind hard, such as a second instrument, may be as hard for a fine ear as for any.
  const ease = easeOf(ladder, plays, step, Math.max(EASE.most, own));
  return asked(Math.max(ease, least, isPassed || wins > 0 ? 0 : EASE.untilWon));
}
