import { expect, test } from 'vitest';
import { LEVELS } from '../../../src/games/picture-pairs/rules/options.ts';
import { shareWonInTime } from './simulated-child.ts';

test.each(LEVELS)('a forgetful child beats the clock of %s nine times in ten', (level) => {
  expect(shareWonInTime(level, 300)).toBeGreaterThanOrEqual(0.9);
});
