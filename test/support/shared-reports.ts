// A report with every field in use, and links made from it.
import { linkTo } from '../../src/parents/share/link.ts';

export const OVERVIEW = {
  day: '2026-04-20',
  verdict: 'stuck',
  action: 'together',
  focus: 'memory',
  daysNeeded: 0,
  skills: {
    difference: { level: 3, direction: 'better', now: 85, first: 310 },
    memory: { level: 2, direction: 'stuck', step: 13 },
    direction: { level: 1, direction: 'early', step: 4, daysNeeded: 2 },
    tune: { level: 4, direction: 'climbing', now: 5, step: 31 },
    voice: { level: 0, direction: 'off' },
  },
  songs: 3,
  lastPractice: '2026-04-19',
  week: [6, 0, 12, 0, 0, 41, 0],
  otherMinutes: 75,
};

export const REPORT = {
  key: 'k3y4zoe',
  madeAt: Date.parse('2026-04-20T17:30:00Z'),
  name: 'Zoë 李',
  animal: 'polar-bear',
  overview: OVERVIEW,
};

export const linkOf = (changes = {}, address = 'https://fanfare.example/') =>
  linkTo(address, { ...REPORT, ...changes });
