import { courseOf } from '../../../listening/rules/ladder-game.ts';
import { ladder } from './options.ts';

export const course = courseOf(ladder);
