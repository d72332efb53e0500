import { msg } from '@lit/localize';
import ear from 'icon:fluent-emoji-flat/ear';
import map from 'icon:fluent-emoji-flat/world-map';
import { html, type TemplateResult } from 'lit';
import type { Choice, StartScreen } from '../../core/game-view.ts';
import type { Child, Learner } from '../../core/records.ts';
import type { Sound } from '../../core/sound.ts';
import type { LadderLook } from '../../listening/map/ladder-look.ts';
import '../../listening/map/ladder-map.ts';
import './goat-card.ts';
import './hillside.ts';
import type { HillView } from './hillside.ts';
import { stepPicture } from './pictures.ts';
import { places, sceneryOf } from './places.ts';
import type { UpDownPlay } from './rules/log.ts';
import { taskOf, type UpDownOptions } from './rules/options.ts';
import { isCheckOpen, optionsOnLadder, startOf } from './rules/place.ts';
import { indexOfStep, stepAt, STEPS, type Task } from './rules/steps.ts';
import { checkName, stepName } from './words.ts';

const trailName = (): string => msg('The goat’s trail');

export const ladderLook = (plays: readonly UpDownPlay[], learner?: Learner): LadderLook => ({
  label: trailName(),
  start: startOf(plays, learner),
  steps: STEPS,
  places: places(),
  name: (index) => stepName(stepAt(index)),
  picture: (index) => stepPicture(stepAt(index)),
});

/** A stone further along swoops higher. */
const soundOfStone = (index: number): Sound => ({
  voice: 'flute',
  pitch: 67 + index / 3,
  glideTo: 72 + index / 3,
  seconds: 0.25,
  decibels: -4,
});

const LISTENING: HillView = {
  turn: '',
  shape: null,
  notes: 2,
  notesHeard: 2,
  mood: 'listening',
  travelMs: 0,
  isLast: false,
};

function previewOf({ shapes }: Task, caption: string): TemplateResult {
  const ends = shapes.filter((_, index) => index === 0 || index === shapes.length - 1);
  return html`<goat-card .shapes=${ends} .caption=${caption}></goat-card>`;
}

function modesOf(
  options: UpDownOptions,
  plays: readonly UpDownPlay[],
  learner: Learner,
): Choice<UpDownOptions> {
  const isCheck = options.mode === 'check';
  return {
    label: msg('Way to play'),
    picks: [
      {
        label: trailName(),
        picture: map,
        selected: !isCheck,
        options: optionsOnLadder(plays, learner),
      },
      {
        label: checkName(),
        picture: ear,
        selected: isCheck,
        options: { ...options, mode: 'check' },
      },
    ],
  };
}

export function startScreen(
  options: UpDownOptions,
  plays: readonly UpDownPlay[],
  { animal }: Child,
  learner: Learner,
): StartScreen<UpDownOptions> {
  const task = taskOf(options);
  if (options.mode === 'check') {
    return {
      modes: modesOf(options, plays, learner),
      scene: html`<goat-hillside .view=${LISTENING} .place=${sceneryOf(options)}></goat-hillside>`,
      preview: previewOf(task, checkName()),
      choices: [],
    };
  }
  return {
    ...(isCheckOpen(plays) && { modes: modesOf(options, plays, learner) }),
    scene: html`<ladder-map
      .ladder=${ladderLook(plays, learner)}
      .plays=${plays}
      .chosen=${indexOfStep(options.step)}
      .animal=${animal}
      .optionsFor=${(index: number) => optionsOnLadder(plays, learner, index)}
      .soundFor=${soundOfStone}
    ></ladder-map>`,
    preview: previewOf(task, stepName(task)),
    choices: [],
  };
}
