// Two-minute games for a parent and a child, away from the screen. None needs a parent who can sing.
import { msg } from '@lit/localize';
import { dayNumber } from '../../core/days.ts';
import { mean } from '../../core/maths.ts';
import { TOP_LEVEL, type Verdict } from '../../learning/verdict.ts';
import { startOfWeek } from '../../platform/language/week.ts';

type GameForTwo = readonly [title: string, how: string];

/** Easiest first. */
// prettier-ignore
const games = (): GameForTwo[] => [
  [msg('Bear and mouse'), msg('Sing a line in a low bear voice or a high mouse voice. Your child crouches for the bear and stretches up for the mouse. Then swap.')],
  [msg('Pots and pans'), msg('Tap a big pan and a small one with a spoon. Now your child shuts their eyes: which one did you tap? Then swap.')],
  [msg('Sirens'), msg('Slide your voice up and down like a siren, while your child follows it with a hand. Then the hand leads and the voice follows.')],
  [msg('Cuckoo calls'), msg('From another room, call your child’s name on two notes, like a cuckoo. They call yours back on the same two notes.')],
  [msg('Same or different'), msg('Hum two notes. Your child gives a thumbs-up if they were the same, and a thumbs-down if not. Start with notes far apart.')],
  [msg('The last word'), msg('Sing a song that you both know, and stop just before the end of each line. Your child sings the missing word.')],
  [msg('The lift'), msg('Hum two notes. If they go up, your child lifts a toy to the next floor. If they go down, so does the toy.')],
  [msg('Name that hum'), msg('Hum the start of a song, with no words. How few notes does your child need to name it? Then swap.')],
  [msg('Hot and cold'), msg('Hide a toy. Hum higher as your child gets nearer, and lower as they move away. No words allowed!')],
  [msg('Two glasses'), msg('Fill one glass high and one like it low. Tap both behind your child’s back: which rang higher? Make the water more even each time.')],
  [msg('Catch my note'), msg('Hold one long “ooo”. Your child slides their voice until the two of you sound like one. Move a little, and let them catch you again.')],
  [msg('Echo cave'), msg('Sing two or three notes to “la” into a cup. Your child is the echo, and sings them back. Then swap.')],
  [msg('The wrong note'), msg('Hum a song that you both know, and slip in one wrong note. Your child claps on hearing it. Make the slip smaller each time.')],
  [msg('Carry the note'), msg('Tap a glass, and hum its note together. Your child carries it in silence to the door and back, and hums it. Tap again to check.')],
  [msg('Draw the tune'), msg('Hum four slow notes. Your child draws them as a line of hills and valleys. Then hum a line that they have drawn.')],
  [msg('Radio off'), msg('Sing a song together. When you say “off”, go on in your heads. When you say “on”, sing out again. Are you still together?')],
  [msg('Glasses in a row'), msg('Put different amounts of water in four mugs, and shuffle them. Your child taps them and lines them up from low to high, by ear.')],
  [msg('One more note'), msg('Sing one note. Your child sings it and adds another. Take turns adding a note, until the tune is too long to remember.')],
  [msg('House notes'), msg('Find three things that hum or ring, such as the fridge, a bell and a bowl. Your child sings each one’s note. Which is the highest?')],
  [msg('Spot the change'), msg('Hum four notes. Hum them again with one changed. Your child says which one it was, and whether it went up or down.')],
  [msg('Tune the glass'), msg('Put some water in a glass, and wrap it in paper. Your child fills another like it, tapping both, until they ring the same.')],
  [msg('Hold your ground'), msg('Your child holds one long note, while you slide your voice all around it. Can they stay put? Then swap.')],
  [msg('Back to front'), msg('Hum three different notes, slowly. Your child sings them backwards. When that is easy, try four.')],
  [msg('Sing a round'), msg('Your child starts “Row, Row, Row Your Boat” or “Frère Jacques”, and you start a line later. Can you both keep going to the end?')],
];

/** A quarter of a year's games suit each level. That stretch moves along the list as the level rises. */
const SUITED = 13;

/** By the child's usual level. One who changes level in midweek mostly keeps the week's game. */
export function gameOfTheWeek({ day, skills }: Verdict): GameForTwo | undefined {
  const levels = Object.values(skills).flatMap((skill) => skill?.level || []);
  const level = Math.floor(mean(levels)) || 1;
  const week = Math.floor(dayNumber(startOfWeek(day)) / 7);
  const all = games();
  const first = Math.round(((all.length - SUITED) * (level - 1)) / (TOP_LEVEL - 1));
  return all.find((_, index) => index >= first && (index - week) % SUITED === 0);
}
