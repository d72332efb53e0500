import { quizPlayer } from '../../../test/support/quiz-player.ts';
import { quiz } from './rules/quiz.ts';

export const { steps, routes, actions, nextMove, withOtherAnswer } = quizPlayer(quiz);
