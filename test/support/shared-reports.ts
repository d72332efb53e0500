// A report with every field in use, and links as the release with version 1 made them.
import crc32 from 'crc-32';
import { daysBetween } from '../../src/core/days.ts';
import { seal } from '../../src/parents/share/seal.ts';
import { readVersion2, writeVersion2 } from '../../src/parents/share/version-2.ts';

export const VERDICT = {
  day: '2026-04-20',
  standing: 'better',
  lead: 'odd-note',
  weeksToTell: 2,
  skills: {
    'odd-note': { standing: 'better', level: 3, now: 85, first: 310 },
    'pitch-pairs': { standing: 'finding', level: 0, step: 13 },
    'up-or-down': { standing: 'guessing', level: 0, step: 4 },
    copycat: { standing: 'practising', level: 4, now: 5, step: 31 },
    'sing-along': { standing: 'off', level: 0 },
  },
  lastDay: '2026-04-19',
  learnt: { since: '2026-01-05', days: 61, steps: 48, songs: 3, lastSong: 'twinkle' },
  week: {
    days: [true, false, true, false, false, true, false],
    listeningSeconds: 3540,
    otherSeconds: 4500,
  },
};

export const REPORT = {
  key: 'k3y4zo',
  madeAt: Date.parse('2026-04-20T17:30:00Z'),
  name: 'Zoë 李',
  animal: 'polar-bear',
  verdict: VERDICT,
  chart: [
    { day: '2026-01-07', value: 310, range: [190, 1000] },
    { day: '2026-04-18', value: 85, range: [9.9, 100] },
  ],
};

export const PRACTICE_RESULT = {
  from: '2026-04-14',
  days: 4,
  daysDone: 3,
  parts: [
    { part: 'copycat:three-notes', tries: 3, wins: 2, isOff: false },
    { part: 'copycat:twinkle', tries: 3, wins: 3, isOff: false },
    { part: 'odd-note:round', tries: 0, wins: 0, isOff: true },
  ],
};

const VERDICTS = 'new away early steady climbing better stuck unclear worse'.split(' ');
const DIRECTIONS = ['untried', 'off', 'early', 'resting', ...VERDICTS.slice(3)];

/** The first skill is in focus, and goes as the verdict says. The others were never tried. */
export function version1Link({ day = '2026-04-20', verdict = 'steady', address = '' }) {
  const days = daysBetween('1968-12-31', day);
  const numbers = [
    ...[Date.parse(`${day}T12:00Z`), days, days, VERDICTS.indexOf(verdict), 0, 0, 0, 0, 0],
    ...[0, 0, 0, 0, 0, 0, 5],
    ...[3, DIRECTIONS.indexOf(verdict === 'away' ? 'resting' : verdict), 101, 201, 0, 0],
    ...Array(24).fill(0),
  ];
  const body = [REPORT.key, 'fox', ...numbers.map((each) => each.toString(36)), 'n'].join('-');
  const checksum = (crc32.str(`1-${body}`) >>> 0).toString(36);
  return `${address}#/report/1-${body.length}-${checksum}-${body}`;
}

/** `REPORT` and `PRACTICE_RESULT`, as version 2 writes them. */
export const BODY_2 =
  '0qzmjnjzrk0lssd-1jzvrljz6nq13jv62lssclsmgl7kc3yw0k1sycvy0-2jv633r4t40-2myd1000d-2mp640004-2jnf24k50jd-2qp270000-3nbt4sax11r4n0s1-4n0o3v1jemrt4-5lss743nqou6320tknva330swyn1001';

/** That report as a fox's of another day. Unlike `linkTo`, this loads without a bundler. */
export function version2Link({ address, key, name = '', day }) {
  const link = readVersion2(BODY_2);
  const [child] = link.children;
  const shift = daysBetween(VERDICT.day, day);
  const body = writeVersion2({
    madeAt: Date.parse(`${day}T12:00Z`),
    day: link.day + shift,
    children: [
      {
        ...{ ...child, key, name, animal: 0, lastDay: child.lastDay + shift },
        practice: { ...child.practice, from: child.practice.from + shift },
      },
    ],
  });
  return `${address}#/report/${seal(body, 2)}`;
}
