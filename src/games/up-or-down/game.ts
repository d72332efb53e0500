import { msg } from '@lit/localize';
import { html } from 'lit';
import { quizGame } from '../../listening/quiz/view.ts';
import { goatMoods } from './goat-moods.ts';
import './hillside.ts';
import { goatPicture, stepPicture, tunePicture } from './pictures.ts';
import { places } from './places.ts';
import { quiz } from './rules/quiz.ts';
import type { Shape } from './rules/shapes.ts';
import { hillViewOf, placeInView } from './showing.ts';
import { shapeName, stepName } from './words.ts';

const KEYS: Partial<Record<Shape, string>> = { u: 'ArrowUp', d: 'ArrowDown' };

export const game = quizGame(quiz, {
  label: () => msg('The goat’s trail'),
  places,
  name: stepName,
  picture: stepPicture,
  // A stone further along swoops higher.
  sound: (index) => ({
    voice: 'flute',
    pitch: 67 + index / 3,
    glideTo: 72 + index / 3,
    seconds: 0.25,
    decibels: -4,
  }),
  mascot: { picture: goatPicture, styles: goatMoods },
  line: (step) =>
    !step || step.shapes.join() === 'u,d'
      ? msg('Does it go up or down?')
      : msg('Which way does the tune go?'),
  scene: (state) =>
    html`<goat-hillside .view=${hillViewOf(state)} .place=${placeInView(state)}></goat-hillside>`,
  choice(shape, among) {
    const isUpOrDown = among.join() === 'u,d';
    return {
      name: shapeName(shape),
      picture: tunePicture(shape),
      isCaptioned: isUpOrDown,
      key: isUpOrDown ? KEYS[shape] : undefined,
    };
  },
});
