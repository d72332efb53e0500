import { quiz } from '../../src/games/odd-note/rules/quiz.ts';
import { quizPlayer } from './quiz-player.ts';

export const { nextMove: rightAnswer, wrongMove: wrongAnswer } = quizPlayer(quiz);
