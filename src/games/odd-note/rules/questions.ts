import { BIRDS } from './log.ts';
import { CENTS_PER_SEMITONE } from '../../../music/pitch.ts';
import { Random } from '../../../core/random.ts';
import { DIFFERENCE_CHECK } from '../../../learning/checks.ts';
import { nextGap } from '../../../learning/trials.ts';
import { isWarmedUp, warmUpStreak, type Answers, type OddState } from './state.ts';

/** The flute's E5 wobbles by less than the smallest gap. */
export const RECORDED_PITCH = 76;

const ROVE_SEMITONES = 2;
const ROVE_DECIBELS = 2;
/** Each right answer in the warm-up narrows its gap by this much, towards the first trial's. */
const WARM_UP_STEP_CENTS = 100;

export function drawQuestion(
  log: Answers,
  position: number,
): Pick<OddState, 'question' | 'decibels' | 'random'> {
  const random = new Random(position);
  const gapCents = isWarmedUp(log)
    ? nextGap(DIFFERENCE_CHECK, log.trials)
    : DIFFERENCE_CHECK.largestGapCents - WARM_UP_STEP_CENTS * warmUpStreak(log);
  // The two pitches straddle the centre. Were the odd one always further from the recording,
  // its timbre would give it away.
  const centre = RECORDED_PITCH + random.between(-ROVE_SEMITONES, ROVE_SEMITONES);
  const half = (random.pick([-1, 1]) * gapCents) / CENTS_PER_SEMITONE / 2;
  const oddBird = random.pick(BIRDS);
  const level = (): number => random.between(-ROVE_DECIBELS, ROVE_DECIBELS);
  return {
    question: {
      gapCents,
      commonPitch: centre - half,
      oddPitch: centre + half,
      oddBird,
      repeats: 0,
    },
    decibels: [level(), level(), level()],
    random: random.position,
  };
}
