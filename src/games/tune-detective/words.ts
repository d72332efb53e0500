import { msg, str } from '@lit/localize';
import type { Answer, Clue, PuzzleId } from './rules/puzzles.ts';
import { STEPS, type OwlStep } from './rules/steps.ts';

const CLUES: Record<Clue, () => string> = {
  loudness: () => msg('Loudness'),
  speed: () => msg('Speed', { desc: 'Of music' }),
  touch: () => msg('Smooth or detached'),
  ending: () => msg('Shapes and endings', { desc: 'Of tunes' }),
  change: () => msg('Spotting a change'),
  metre: () => msg('In two or in three', { desc: 'Beats in a bar' }),
  mood: () => msg('Major or minor'),
};

export const clueName = (clue: Clue): string => CLUES[clue]();

const ANSWERS: Record<Answer, () => string> = {
  loud: () => msg('Loud'),
  quiet: () => msg('Quiet'),
  growing: () => msg('Growing', { desc: 'Getting louder' }),
  fading: () => msg('Fading', { desc: 'Getting quieter' }),
  faster: () => msg('Faster'),
  slower: () => msg('Slower'),
  'speeding-up': () => msg('Speeding up'),
  'slowing-down': () => msg('Slowing down'),
  smooth: () => msg('Smooth', { desc: 'Legato' }),
  detached: () => msg('Detached', { desc: 'Staccato' }),
  'top-first': () => ANSWERS.start(),
  'top-middle': () => msg('In the middle'),
  'top-last': () => ANSWERS.end(),
  higher: () => msg('Higher', { desc: 'A note' }),
  lower: () => msg('Lower', { desc: 'A note' }),
  finished: () => msg('Finished', { id: 'tune-is-finished' }),
  unfinished: () => msg('Unfinished', { desc: 'A tune' }),
  same: () => msg('Same', { id: 'tune-is-same' }),
  different: () => msg('Different', { desc: 'A tune' }),
  start: () => msg('Near the start'),
  end: () => msg('Near the end'),
  pitch: () => msg('Pitch'),
  rhythm: () => msg('Rhythm'),
  two: () => msg('In two', { desc: 'Beats in a bar' }),
  three: () => msg('In three', { desc: 'Beats in a bar' }),
  major: () => msg('Major'),
  minor: () => msg('Minor'),
};

export const answerName = (answer: Answer): string => ANSWERS[answer]();

/** Musicians use these in every language. */
export const TERMS: Partial<Record<Answer, string>> = {
  loud: 'forte',
  quiet: 'piano',
  growing: 'crescendo',
  fading: 'diminuendo',
  faster: 'più mosso',
  slower: 'meno mosso',
  'speeding-up': 'accelerando',
  'slowing-down': 'rallentando',
  smooth: 'legato',
  detached: 'staccato',
};

const QUESTIONS: Record<PuzzleId, () => string> = {
  loud: () => msg('Loud or quiet the second time?'),
  swell: () => msg('Growing or fading?'),
  faster: () => msg('Faster or slower the second time?'),
  drift: () => msg('Speeding up or slowing down?'),
  touch: () => msg('Smooth or detached?'),
  top: () => msg('Where is the highest note?'),
  summit: () => QUESTIONS.top(),
  last: () => msg('Does it end higher or lower?'),
  finish: () => msg('Does it sound finished?'),
  same: () => msg('Same or different?'),
  where: () => msg('Where does it change?'),
  what: () => msg('What changes: pitch or rhythm?'),
  metre: () => msg('In two or in three?'),
  mood: () => msg('Major or minor?'),
};

/** Written over the music, and said by the guide. */
export const questionOf = (puzzle: PuzzleId): string => QUESTIONS[puzzle]();

/** Steps of one clue are numbered, as are those that mix them. */
export function stepName(step: OwlStep): string {
  if (step.tasks[0].form === 'piece') return msg('Questions on a piece');
  const name = step.clue ? clueName(step.clue) : msg('Mixed clues');
  const number = STEPS.filter(({ clue }) => clue === step.clue).indexOf(step) + 1;
  return number > 0 ? msg(str`${name}, level ${number}`) : name;
}
