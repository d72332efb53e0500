import { msg } from '@lit/localize';
import { html } from 'lit';
import { quizGame } from '../../listening/quiz/view.ts';
import { owlMoods } from './owl-moods.ts';
import { answerPicture, owlPicture, stepPicture } from './pictures.ts';
import { places } from './places.ts';
import { quiz } from './rules/quiz.ts';
import './scene.ts';
import { caseViewOf } from './showing.ts';
import { answerName, questionOf, stepName, TERMS } from './words.ts';

export const game = quizGame(quiz, {
  label: () => msg('The owl’s cases'),
  places,
  name: stepName,
  picture: stepPicture,
  // A hoot, which is higher further along.
  sound: (index) => ({
    voice: 'flute',
    pitch: 69 + index / 4,
    glideTo: 66 + index / 4,
    seconds: 0.3,
    decibels: -4,
  }),
  mascot: { picture: owlPicture, styles: owlMoods },
  line: (_step, { question }) => questionOf(question.puzzle),
  scene: (state) => html`<owl-scene .view=${caseViewOf(state)}></owl-scene>`,
  choice: (answer) => ({
    name: answerName(answer),
    picture: answerPicture(answer),
    isCaptioned: true,
    term: TERMS[answer],
  }),
});
