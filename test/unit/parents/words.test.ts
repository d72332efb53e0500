import { describe, expect, test } from 'vitest';
import { Random } from '../../../src/core/random.ts';
import { nextGame, singingGame } from '../../../src/games/odd-note/report/advice.ts';
import { gapAsNotes, gapInWords } from '../../../src/reporting/gaps.ts';
import { headlineOf } from '../../../src/games/odd-note/report/headline.ts';
import { readHistory } from '../../../src/parents/report/history.ts';
import { addDays } from '../../../src/ui/days.ts';
import { hearing, HISTORIES, playOddNote, TODAY } from '../../support/simulated-histories.ts';
import { guesser } from '../../support/simulated-listeners.ts';

const historyOf = (name) => readHistory(HISTORIES[name](), TODAY);

function wordsOf(history) {
  const { sentence, details } = headlineOf(history, 'Fox');
  return [sentence, ...details].join(' ');
}

describe('the first words of the report', () => {
  test.each([
    ['new', /^There is too little to tell yet how finely Fox hears\. Odd Note measures it/],
    ['first day', /^Fox can tell apart notes about .* too little to tell .* on 5 more days\.$/],
    [
      'improving',
      /^Fox has improved, and can now tell apart notes about .* At first it took about (two|three|four) piano keys/,
    ],
    [
      'unchanged',
      /^Fox can tell apart notes about one and a half piano keys apart\..* no clear gain/,
    ],
    ['guessing', /^There is too little to tell .* no clear result: guessing could explain/],
    ['quitting', /^There is too little to tell .* not been played to its end/],
    [
      'back after months',
      /^When last measured, on Oct 1, 2025, Fox could tell apart notes about two piano keys apart\./,
    ],
  ])('for a child who is %s', (name, expected) => {
    const words = wordsOf(historyOf(name));
    expect(words).toMatch(expected);
    expect(/improv/.test(words)).toBe(name === 'improving');
    expect(words).not.toMatch(/cent/);
  });

  test('never say improved on the strength of one day, however many games it had', () => {
    const random = new Random(1);
    const early = [9, 8, 7].map((ago) => playOddNote(hearing(400), random, addDays(TODAY, -ago)));
    const today = Array.from({ length: 6 }, () => playOddNote(hearing(20), random, TODAY));
    expect(wordsOf(readHistory([...early, ...today], TODAY))).toMatch(
      /^Fox can tell .* too little to tell/,
    );
  });

  test('own up when the latest game is left out', () => {
    const random = new Random(1);
    const plays = [
      playOddNote(hearing(100), random, addDays(TODAY, -1)),
      playOddNote(guesser, random, TODAY),
    ];
    expect(wordsOf(readHistory(plays, TODAY))).toMatch(
      /latest game of Odd Note gave no clear result/,
    );
  });
});

test.each([
  [3, 'a twentieth of a piano key'],
  [27, 'a quarter of a piano key'],
  [52, 'half a piano key'],
  [110, 'one piano key'],
  [310, 'three piano keys'],
  [740, '7 piano keys'],
])('%i cents is %s, and is played as that', (cents, words) => {
  expect(gapInWords(cents)).toBe(words);
  const [low, high] = gapAsNotes(cents);
  expect((high.pitch - low.pitch) * 100).toBeCloseTo(cents);
});

test.each([
  ['new', '#/pitch-pairs?step=next'],
  ['improving', '#/pitch-pairs?step=next'],
  ['quitting', '#/pitch-pairs?step=next'],
  ['back after months', '#/odd-note'],
])('a child who is %s is sent to %s', (name, route) => {
  expect(nextGame(historyOf(name)).route).toBe(route);
});

test('the singing game takes up a mix-up, and otherwise changes from week to week', () => {
  const history = historyOf('unchanged');
  expect(history.mixUps[0].notes).toEqual([60, 62]);
  expect(singingGame(history).how).toMatch(/^Find C and D/);
  const titles = [0, 7].map((days) => singingGame(readHistory([], addDays(TODAY, days))).title);
  expect(titles.sort()).toEqual(['Bear and mouse', 'Sirens']);
});
