import { Random } from '../../src/core/random.ts';
import { addDays } from '../../src/core/days.ts';
import { playOddNote } from './simulated-histories.ts';

/** This many days, each with a finished lesson and no stars. The first play learnt the songs. */
export function finishedLessons(count, songs = []) {
  const play = playOddNote(() => 1, new Random(1), '2025-01-01');
  return Array.from({ length: count }, (_, index) => ({
    ...play,
    id: `lesson-${index}`,
    stars: 0,
    startedAt: play.startedAt + index,
    lesson: { day: addDays(play.day, index), place: 0, length: 1 },
    ...(index === 0 && { learnt: { songs } }),
  }));
}
