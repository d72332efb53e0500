// What the scene is shown of a state.
import { sceneryAt } from '../../listening/ladder-view.ts';
import { indexPlayed } from '../../listening/rules/ladder-game.ts';
import { stepOf } from '../../listening/rules/quiz/quiz.ts';
import { questionCount } from '../../listening/rules/quiz/results.ts';
import { answerInView, wasFound } from '../../listening/rules/quiz/showing.ts';
import type { Mood } from './owl-moods.ts';
import { places, SUSPECTS } from './places.ts';
import { scoresOf } from './rules/questions.ts';
import { quiz, type DetectiveState } from './rules/quiz.ts';
import type { CaseView } from './scene.ts';
import { questionOf } from './words.ts';

function moodOf(state: DetectiveState): Mood {
  if (wasFound(quiz, state)) return 'cheering';
  if (answerInView(quiz, state)) return 'looking';
  return state.phase === 'asking' ? 'wondering' : state.phase === 'ready' ? 'ready' : 'listening';
}

export function caseViewOf(state: DetectiveState): CaseView {
  const { options, example, question, answers, phase, notesHeard } = state;
  const scores = scoresOf(example ? quiz.example(example, stepOf(quiz, options)) : question);
  const isSecond = notesHeard > (scores[0]?.excerpt.notes.length ?? 0);
  // How long each playing is lit would show which is the faster.
  const isLit = phase === 'playing' && notesHeard > 0 && question.puzzle !== 'faster';
  // The rest of a piece's answers would show in its picture.
  const isShown = !!answerInView(quiz, state) && (question.form !== 'piece' || !!example);
  return {
    place: sceneryAt(places(), quiz.steps, options.step),
    question: questionOf(question.puzzle),
    mood: moodOf(state),
    isSounding:
      phase === 'playing' ||
      (!!answerInView(quiz, state) && !state.isPointing && !wasFound(quiz, state)),
    music: isShown
      ? { scores, heard: wasFound(quiz, state) ? Infinity : notesHeard }
      : { playings: scores.length, sounding: isLit ? Number(isSecond) : undefined },
    suspect: SUSPECTS.at(indexPlayed(quiz, options) % SUSPECTS.length),
    tracks: { count: questionCount(quiz, state), found: answers.length },
  };
}
