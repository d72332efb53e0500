// What games/courses.ts holds, with each game's rules, for plain Node, which has no `import.meta.glob`.
import { course as copycatCourse } from '../../src/games/copycat/rules/course.ts';
import { rules as copycat } from '../../src/games/copycat/rules/rules.ts';
import { course as drumAlongCourse } from '../../src/games/drum-along/rules/course.ts';
import { rules as drumAlong } from '../../src/games/drum-along/rules/rules.ts';
import { course as oddNoteCourse } from '../../src/games/odd-note/rules/course.ts';
import { rules as oddNote } from '../../src/games/odd-note/rules/rules.ts';
import { course as pitchPairsCourse } from '../../src/games/pitch-pairs/rules/course.ts';
import { rules as pitchPairs } from '../../src/games/pitch-pairs/rules/rules.ts';
import { course as singAlongCourse } from '../../src/games/sing-along/rules/course.ts';
import { rules as singAlong } from '../../src/games/sing-along/rules/rules.ts';
import { course as tuneDetectiveCourse } from '../../src/games/tune-detective/rules/course.ts';
import { rules as tuneDetective } from '../../src/games/tune-detective/rules/rules.ts';
import { course as upOrDownCourse } from '../../src/games/up-or-down/rules/course.ts';
import { rules as upOrDown } from '../../src/games/up-or-down/rules/rules.ts';
import { course as xylophoneCourse } from '../../src/games/xylophone/rules/course.ts';
import { rules as xylophone } from '../../src/games/xylophone/rules/rules.ts';

const GAMES = [
  ['pitch-pairs', pitchPairsCourse, pitchPairs],
  ['up-or-down', upOrDownCourse, upOrDown],
  ['copycat', copycatCourse, copycat],
  ['sing-along', singAlongCourse, singAlong],
  ['odd-note', oddNoteCourse, oddNote],
  ['drum-along', drumAlongCourse, drumAlong],
  ['tune-detective', tuneDetectiveCourse, tuneDetective],
  ['xylophone', xylophoneCourse, xylophone],
];

export const COURSES = new Map(GAMES.map(([id, course]) => [id, course]));
export const RULES = new Map(GAMES.map(([id, , rules]) => [id, rules]));
