import { quizRules } from '../../../listening/rules/quiz/rules.ts';
import { quiz } from './quiz.ts';

export const rules = quizRules(quiz);
