// From a question to its music. All but the clue comes from the question's seed, which is drawn
// apart from its answer, so that nothing else can tell.
import * as v from 'valibot';
import { mean } from '../../../core/maths.ts';
import { Random, SeedSchema } from '../../../core/random.ts';
import { AmountSchema } from '../../../core/records.ts';
import { endOf, FIRST_NOTE_AT, heard, later } from '../../../listening/rules/quiz/phrases.ts';
import type { Beat } from '../../../listening/rules/quiz/quiz.ts';
import {
  backwards,
  comesHome,
  endingWith,
  excerptsOf,
  FORM_IDS,
  lastNote,
  type Excerpt,
} from './excerpts.ts';
import { ANSWERS, findTop, PUZZLE_IDS, PUZZLES, puzzleOf, riseOf, type Answer } from './puzzles.ts';
import { chordsOf, LEADS, melodyOf, type Score } from './score.ts';
import { IN_A_PIECE, type Task } from './steps.ts';

export const QuestionSchema = v.object({
  puzzle: v.picklist(PUZZLE_IDS),
  form: v.picklist(FORM_IDS),
  size: v.pipe(AmountSchema, v.minValue(0), v.maxValue(24)),
  answer: v.picklist(ANSWERS),
  seed: SeedSchema,
});
export type Question = v.InferOutput<typeof QuestionSchema>;

/** What is left to chance. `middle` is the tune's mean pitch. */
const CHANCE = {
  middle: [71, 80],
  beatSeconds: [0.29, 0.38],
  decibels: [-8, -2],
  held: [1, 1, 0.9, 0.7],
} as const;
const SECONDS_BETWEEN = 0.6;

/** Excerpts that differ in little but what a puzzle finds in them. */
function likeness({ puzzle, form }: Task, excerpt: Excerpt): string {
  // A piece is never a step, so luck does not matter there, and there are few to choose from.
  if (form === 'piece') return '';
  const { notes, isMinor } = excerpt;
  const slowsDown = lastNote(excerpt).at - (notes.at(-2)?.at ?? 0) - (notes[1]?.at ?? 0);
  const rest = puzzle === 'metre' ? [riseOf(excerpt), findTop(excerpt, 1)] : [Math.sign(slowsDown)];
  return [lastNote(excerpt).at, notes.length, comesHome(excerpt), isMinor, ...rest].join();
}

/** Last notes differ in length from song to song, and that must not tell their shape. */
const endingAlike = (excerpt: Excerpt): Excerpt =>
  endingWith(excerpt, lastNote(excerpt), excerpt.chords.at(-1)?.tones ?? []);

/** For each of its answers, the excerpts to pick from. */
type Shelf = readonly (readonly Excerpt[])[];
const shelved = new Map<string, Shelf[]>();

/** A shelf comes once for each excerpt of its scarcest answer, so that none is heard too often. */
export function shelvesFor(task: Task): Shelf[] {
  const { puzzle, form, size } = task;
  const key = [puzzle, form, size].join();
  const known = shelved.get(key);
  if (known) return known;
  const own = puzzleOf(puzzle);
  const judge = form === 'piece' ? PUZZLES.mood : own;
  const all = excerptsOf(form);
  // Few songs are alike in all but their shape, and those few would soon be known by heart.
  const shapes = own.clue === 'ending' && own.find && [...all, ...all.map(backwards)];
  const suited = (shapes ? shapes.map(endingAlike) : all).filter(
    (each) => judge.suits?.(each) ?? true,
  );
  const likenesses = suited.map((each) => likeness(task, each));
  const shelves = own.find
    ? [...new Set(likenesses)].flatMap((shared) => {
        const alike = suited.filter((_, index) => likenesses[index] === shared);
        const shelf = own.answers.map((answer) =>
          alike.filter((each) => own.find?.(each, size) === answer),
        );
        return Array<Shelf>(Math.min(...shelf.map(({ length }) => length))).fill(shelf);
      })
    : [own.answers.map(() => suited)];
  shelved.set(key, shelves);
  return shelves;
}

export const drawAnswer = ({ puzzle }: Task, random: Random): Answer =>
  random.pick(puzzleOf(puzzle).answers);

/** Every question that can be asked about the piece with this seed. */
export function questionsOnPiece(seed: number): Question[] {
  const random = new Random(~seed >>> 0);
  return IN_A_PIECE.map((task) => ({ ...task, answer: drawAnswer(task, random), seed }));
}

function byChance(question: Question, random: Random): Score {
  const shelf = random.pick(shelvesFor(question));
  const excerpt = random.pick(
    shelf[puzzleOf(question.puzzle).answers.indexOf(question.answer)] ?? [],
  );
  return {
    excerpt,
    voice: random.pick(LEADS),
    key: Math.round(
      random.between(...CHANCE.middle) - mean(excerpt.notes.map(({ pitch }) => pitch)),
    ),
    beatSeconds: random.between(...CHANCE.beatSeconds),
    decibels: random.between(...CHANCE.decibels),
    held: random.pick(CHANCE.held),
    ...{ swell: 0, drift: 1, accent: 0, lastDecibels: 0, marked: [] },
  };
}

/** What is played, once or twice. */
export function scoresOf(question: Question): Score[] {
  const random = new Random(question.seed);
  const others = question.form === 'piece' ? questionsOnPiece(question.seed) : [question];
  const clues = others.map((each) => (each.puzzle === question.puzzle ? question : each));
  let scores = [byChance(clues[0] ?? question, random)];
  for (const { puzzle, answer, size } of clues) {
    const own = puzzleOf(puzzle);
    const planting = { sign: answer === own.answers[0] ? 1 : -1, size, random };
    scores = scores.flatMap((score) =>
      own
        .plant({ ...score, marked: [] }, planting)
        .map((each) => (puzzle === question.puzzle ? each : { ...each, marked: score.marked })),
    );
  }
  return scores;
}

export function play(question: Question): Beat[] {
  const beats: Beat[] = [];
  let count = 0;
  for (const score of scoresOf(question)) {
    const own = [
      ...melodyOf(score).map(({ at, sound }) => ({ at, sound, action: heard(++count) })),
      ...chordsOf(score).map(({ at, sound }) => ({ at, sound })),
    ].sort((a, b) => a.at - b.at);
    beats.push(...later(own, beats.length > 0 ? endOf(beats) + SECONDS_BETWEEN : FIRST_NOTE_AT));
  }
  return beats;
}
