import type { Mark } from '../../../core/marks.ts';
import { assessLadder, levelOfGap } from '../../../listening/report/assess.ts';
import type { Skill } from '../../../listening/report/skill.ts';
import { course } from '../rules/course.ts';

const NOTES_POOLED = 30;
const FEWEST_NOTES = 10;
/** Of what a voice that stays on one note would miss by: under the first follows the notes, and luck never reaches the second. */
const FOLLOWS_BELOW = 0.7;
const BEYOND_LUCK_BELOW = 0.4;

/** How a voice did over some plays. Distances are in cents. */
export interface Voice {
  readonly notes: number;
  readonly centsOff: number;
  /** Below 0 for a voice that tends flat. */
  readonly centsSharp: number;
  readonly monotoneCents: number;
}

export const sungByEar = (marks: readonly Mark[]): Mark[] =>
  marks.filter(({ measure }) => measure?.notes);

/** The last of these plays together, as many as give enough notes. */
export function latestVoice(sung: readonly Mark[]): Voice {
  let [from, notes] = [sung.length, 0];
  while (from > 0 && notes < NOTES_POOLED) notes += sung[--from]?.measure?.notes ?? 0;
  const mean = (name: keyof Voice): number =>
    sung
      .slice(from)
      .reduce(
        (sum, { measure }) => sum + ((measure?.[name] ?? 0) * (measure?.notes ?? 0)) / notes,
        0,
      );
  return {
    notes,
    centsOff: Math.max(1, mean('centsOff')),
    centsSharp: mean('centsSharp'),
    monotoneCents: mean('monotoneCents'),
  };
}

export const followsNotes = ({ centsOff, monotoneCents }: Voice): boolean =>
  centsOff < FOLLOWS_BELOW * monotoneCents;

export const skill: Skill = {
  id: 'voice',
  game: 'sing-along',
  assess(log) {
    const climbed = assessLadder(log, course);
    const voice = latestVoice(sungByEar(log.dated));
    if (voice.notes < FEWEST_NOTES) return climbed;
    const isBeyondLuck =
      voice.notes >= NOTES_POOLED && voice.centsOff < BEYOND_LUCK_BELOW * voice.monotoneCents;
    const isSure = isBeyondLuck || (climbed.level > 1 && followsNotes(voice));
    return {
      ...climbed,
      level: isSure ? levelOfGap(voice.centsOff, [120, 75, 45, 25]) : 1,
      now: Math.round(voice.centsOff),
    };
  },
};
