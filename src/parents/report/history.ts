import { scoredTrials, type OddNotePlay } from '../../core/odd-note-log.ts';
import type { PitchPlay } from '../../core/pitch-board.ts';
import type { Play } from '../../core/records.ts';
import { DIFFERENCE_CHECK } from '../../ear/checks.ts';
import { findMixUps, type MixUp } from '../../ear/mix-ups.ts';
import { placeOnPath, type PathPlace } from '../../ear/path.ts';
import { hearingProgress, type HearingProgress, type Run } from '../../ear/progress.ts';

export type OddNoteRun = Run & Pick<Play, 'id' | 'outcome'>;

/** All that a child's log says, whatever period is on show. */
export interface History {
  readonly today: string;
  /** Oldest first, like the two lists after it. */
  readonly plays: readonly Play[];
  readonly pitchPlays: readonly PitchPlay[];
  readonly runs: readonly OddNoteRun[];
  readonly hearing: HearingProgress;
  readonly place: PathPlace;
  readonly mixUps: readonly MixUp[];
}

/** Each play must have passed its own game's check. */
export function readHistory(unsorted: readonly Play[], today: string): History {
  const plays = [...unsorted].sort((a, b) => a.startedAt - b.startedAt);
  const pitchPlays = plays.filter((play): play is PitchPlay => play.game === 'pitch-pairs');
  const runs = plays
    .filter((play): play is OddNotePlay => play.game === 'odd-note')
    .map(({ id, day, outcome, detail }) => ({ id, day, outcome, trials: scoredTrials(detail) }));
  return {
    today,
    plays,
    pitchPlays,
    runs,
    hearing: hearingProgress(DIFFERENCE_CHECK, runs),
    place: placeOnPath(pitchPlays),
    mixUps: findMixUps(pitchPlays),
  };
}
