import * as v from 'valibot';
import type { Play } from '../../../core/records.ts';
import { answersAmong, detailOf, numbers } from './answers.ts';

/**
 * Version 1 had a step for each of these boards on each of several instruments, and no questions.
 * A board is now one step, under the id that it had on its first instrument.
 */
const FIRST_BOARDS = [
  { name: 'two-coloured', on: 'trumpet', level: 'easy', pairs: 2, spacing: 'wide' },
  { name: 'three-coloured', on: 'trumpet', level: 'easy', pairs: 3, spacing: 'wide' },
  { name: 'three-half-blank', on: 'piano', level: 'medium', pairs: 3, spacing: 'wide' },
  { name: 'four-half-blank', on: 'flute', level: 'medium', pairs: 4, spacing: 'wide' },
  { name: 'four-blank', on: 'harp', level: 'hard', pairs: 4, spacing: 'wide' },
  { name: 'four-steps', on: 'piano', level: 'hard', pairs: 4, spacing: 'steps' },
  { name: 'six-steps', on: 'harp', level: 'hard', pairs: 6, spacing: 'steps' },
  { name: 'six-semitones', on: 'piano', level: 'hard', pairs: 6, spacing: 'semitones' },
];
const INSTRUMENTS = ['trumpet', 'piano', 'flute', 'harp'];
/** By pairs: the most turns that won a lesson in version 1. */
const MOST_TURNS: Readonly<Record<number, number>> = { 2: 4, 3: 6, 4: 9 };

/** In cents, for each step of version 2 that asked the standard question. */
// prettier-ignore
const GAPS = new Map(Object.entries({
  sixths: 900, 'small-sixths': 800, fifths: 700, fourths: 500, thirds: 400, 'small-thirds': 300,
  '250-cents': 250, tones: 200, '150-cents': 150, '125-cents': 125, semitones: 100, '80-cents': 80,
  '65-cents': 65, 'quarter-tones': 50, 'four-quarter-tones': 50, '40-cents': 40,
}));

const OptionsSchema = v.object({
  level: v.string(),
  pairs: v.number(),
  spacing: v.string(),
  instrument: v.string(),
  step: v.nullable(v.string()),
  isHelped: v.optional(v.boolean()),
  stretch: v.optional(v.number()),
  hasPassedByEar: v.optional(v.boolean()),
});
type OldOptions = v.InferOutput<typeof OptionsSchema>;

const firstBoardOf = ({ step }: OldOptions): (typeof FIRST_BOARDS)[number] | undefined =>
  FIRST_BOARDS.find(({ name }) => INSTRUMENTS.some((each) => step === `${name}-${each}`));

function stepOf(options: OldOptions): string | null {
  const board = firstBoardOf(options);
  if (!board) return options.step;
  const isSame = board.pairs === options.pairs && board.spacing === options.spacing;
  return isSame ? `${board.name}-${board.on}` : null;
}

/** Past the last step, each stretch narrowed the gap. */
function centsOf({ step, stretch = 0 }: OldOptions): number | undefined {
  const cents = GAPS.get(step ?? '');
  return cents && Math.max(5, Math.round(cents * 0.85 ** stretch));
}

/** Trial and error could win any board of version 1, so only a lesson's win counts as one. */
function wonLesson(old: Play, options: OldOptions): boolean {
  const { level = 'hard' } = firstBoardOf(options) ?? {};
  const turns = detailOf(old, { flips: numbers }).flips.length / 2;
  const tookHelp = level === 'medium' && options.level === 'easy';
  const isQuick = turns <= (MOST_TURNS[options.pairs] ?? 0);
  return level !== 'hard' && old.outcome === 'won' && isQuick && !tookHelp;
}

export function play(old: Play): Partial<Play> {
  const options = v.parse(OptionsSchema, old.options);
  const step = stepOf(options);
  if (step === null) return { options: { ...old.options, step } };
  const onPath = { options: { ...old.options, step }, level: `${options.level}:${step}` };
  if (old.step === undefined)
    return { ...onPath, step, ...(wonLesson(old, options) && { grade: 'good' }) };
  const cents = centsOf(options);
  if (!cents || options.isHelped) return onPath;
  const { sought, chosen } = detailOf(old, { sought: numbers, chosen: numbers });
  const gaps = sought.map(() => cents);
  return { ...onPath, ...answersAmong(gaps, (row) => sought[row] === chosen[row]) };
}

const StateSchema = v.looseObject({
  options: v.looseObject(OptionsSchema.entries),
  table: v.looseObject({ deck: numbers }),
  blankOnMedium: numbers,
  quiz: v.optional(v.unknown()),
});

/** A board of version 1 gains the questions that now follow it. */
function quizAfter({ options, table, blankOnMedium }: v.InferOutput<typeof StateSchema>): unknown {
  const { level } = firstBoardOf(options) ?? {};
  const faces = [...new Set(table.deck)];
  if (faces.length < 3) return undefined;
  const showsColour = (face: number): boolean =>
    level === 'easy' || (level === 'medium' && !blankOnMedium.includes(face));
  return {
    ...{ random: 1, coloured: faces.filter(showsColour), answers: [] },
    question: { cards: faces.slice(0, 3), sought: 1 },
    ...{ phase: 'waiting', heard: 0, sounding: null, waitMs: 0 },
  };
}

export function state(old: unknown): unknown {
  const saved = v.parse(StateSchema, old);
  const { stretch, isHelped, hasPassedByEar, instrument } = saved.options;
  const step = stepOf(saved.options);
  if (step === null) return { ...saved, options: { ...saved.options, step } };
  const options = {
    variety: INSTRUMENTS.indexOf(instrument),
    ...saved.options,
    step,
    finds: isHelped ? 4 : hasPassedByEar || !saved.quiz ? 6 : 10,
    ...(stretch && { gap: (centsOf(saved.options) ?? 0) / 100 }),
  };
  const quiz = saved.quiz ?? quizAfter(saved);
  return { ...saved, options, ...(quiz !== undefined && { quiz }) };
}
