// Plays first-grade practice through the real plan and rules.
import { markOf } from '../../src/core/marks.ts';
import { playOf } from '../../src/core/plays.ts';
import { summaryOf } from '../../src/core/summary.ts';
import { quiz } from '../../src/games/tune-detective/rules/quiz.ts';
import { assignmentAt, lessonOn } from '../../src/learning/lesson.ts';
import { COURSES, RULES } from './courses.ts';
import { dealt } from './games-in-hand.ts';
import { quizPlayer } from './quiz-player.ts';
import { Bench } from './rules-bench.ts';

/** Every answer is right, but for those to the puzzles that are `missed`. */
export async function runThrough(source, day, { closed = [], failing = [], missed = [] } = {}) {
  const courses = new Map([...COURSES].filter(([game]) => !closed.includes(game)));
  const child = { birthYear: null, dailyLimitMinutes: null };
  const lesson = lessonOn(day, child, { marks: {}, summary: summaryOf([]) }, courses, source);
  const plays = [];
  for (let next; (next = assignmentAt(lesson, plays.length, failing));) {
    const { game, options, purpose, tag } = next;
    const { nextMove, sing } = await import(`../../src/games/${game}/conformance.js`);
    const move = (state) =>
      (missed.includes(state.question?.puzzle) ? quizPlayer(quiz).wrongMove : nextMove)(state);
    const rules = RULES.get(game);
    const state = new Bench(rules, rules.start(options, 1, lesson.pupil.learner), sing).playOut(
      move,
    );
    const place = { id: `${source.id} ${tag.place}`, day, lesson: tag, purpose };
    plays.push(playOf(rules, { ...dealt(rules, { game, options }), ...place, state }));
  }
  return { plays, marks: plays.map(markOf) };
}
