import { courseOf } from '../../../listening/rules/ladder-game.ts';
import { path } from './path.ts';

export const course = courseOf(path);
