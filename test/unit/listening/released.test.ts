import * as v from 'valibot';
import { expect, test } from 'vitest';
import { rules as oddNote } from '../../../src/games/odd-note/rules/rules.ts';
import { nextMove } from '../../../src/games/up-or-down/conformance.js';
import { rules as upOrDown } from '../../../src/games/up-or-down/rules/rules.ts';
import { upgradeSavedGame } from '../../../src/platform/storage/formats/upgrade.ts';
import { rightAnswer } from '../../support/odd-note-moves.ts';
import { Bench } from '../../support/rules-bench.ts';
import saved from './saved-in-version-2.json';

function reopen(game, rules) {
  const { state } = upgradeSavedGame({ game, version: 2, state: saved[game] });
  return new Bench(rules, v.parse(rules.schemas.state, state));
}

test('a check of Odd Note saved in version 2 goes on as if it had never stopped', () => {
  const { detail } = oddNote.record(reopen('odd-note', oddNote).playOut(rightAnswer));
  const unbroken = new Bench(oddNote, oddNote.start(oddNote.readOptions({}), 7));
  const whole = oddNote.record(unbroken.playOut(rightAnswer)).detail;
  expect(detail).toEqual({ ...whole, repeats: whole.repeats.with(4, 1) });
});

test('a helped play of Up or Down saved in version 2 goes on, and its seen answers measure nothing', () => {
  const { step, answers } = upOrDown.record(reopen('up-or-down', upOrDown).playOut(nextMove));
  expect(step).toBe('two-400');
  expect(answers.values).toEqual([600, ...Array(10).fill(400)]);
});
