import type { Options, Play } from '../../../core/records.ts';
import type { Trial } from '../../../ear/fit.ts';
import { hearingProgress, type HearingProgress, type Run } from '../../../ear/progress.ts';
import type { GameLog } from '../../../reporting/game-report.ts';
import { scoredTrials, type AnswerLog } from '../rules/log.ts';

/** A child's runs, oldest first, and what they show. */
export interface Runs {
  readonly today: string;
  readonly runs: readonly (Run & Pick<Play, 'outcome'> & { trials: Trial[] })[];
  readonly hearing: HearingProgress;
}

export function readRuns({ today, dated }: GameLog<Options, AnswerLog>): Runs {
  const runs = dated.map(({ day, outcome, detail }) => ({
    day,
    outcome,
    trials: scoredTrials(detail),
  }));
  return { today, runs, hearing: hearingProgress(dated) };
}
