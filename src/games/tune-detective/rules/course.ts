import { quizCourse } from '../../../listening/rules/quiz/course.ts';
import { quiz } from './quiz.ts';

export const course = quizCourse(quiz);
