import { msg } from '@lit/localize';
import microphone from 'icon:fluent-emoji-flat/microphone';
import map from 'icon:fluent-emoji-flat/world-map';
import { html, type TemplateResult } from 'lit';
import type { Choice, StartScreen } from '../../core/game-view.ts';
import { NEW_LEARNER, type Child } from '../../core/records.ts';
import type { Sound } from '../../core/sound.ts';
import type { LadderLook } from '../../listening/map/ladder-look.ts';
import '../../listening/map/ladder-map.ts';
import './bird-card.ts';
import { stepPicture } from './pictures.ts';
import { places } from './places.ts';
import { optionsAt, optionsOnLadder, type SingOptions } from './rules/options.ts';
import { rules } from './rules/rules.ts';
import type { SingPlay, SingState } from './rules/state.ts';
import { STEP_IDS, stepAt, STEPS, taskOf } from './rules/steps.ts';
import './scene.ts';
import { matchName, stepName, taskName } from './words.ts';

export const ladderLook = (): LadderLook => ({
  label: msg('The bird’s journey'),
  steps: STEPS,
  places: places(),
  name: (index) => stepName(stepAt(index).task),
  picture: (index) => stepPicture(stepAt(index).task),
});

/** A stone further along sounds higher. */
const soundOfStone = (index: number): Sound => ({
  voice: 'flute',
  pitch: 62 + Math.round(index / 2),
  seconds: 0.3,
  decibels: -4,
});

/** The big bird sings on a perch. */
const STILL_SCENE: SingState = {
  ...rules.start(optionsAt(0), 1, NEW_LEARNER),
  phase: 'model',
  sounding: 0,
};

function modesOf(options: SingOptions, plays: readonly SingPlay[]): Choice<SingOptions> {
  const isMatch = options.mode === 'match';
  const onLadder = optionsOnLadder(plays);
  return {
    label: msg('Way to play'),
    picks: [
      { label: ladderLook().label, picture: map, selected: !isMatch, options: onLadder },
      {
        label: matchName(),
        picture: microphone,
        selected: isMatch,
        options: { ...options, mode: 'match' },
      },
    ],
  };
}

export function startScreen(
  options: SingOptions,
  plays: readonly SingPlay[],
  { animal }: Child,
): StartScreen<SingOptions> {
  const task = taskOf(options);
  const common = { modes: modesOf(options, plays), choices: [] };
  const card = (caption: string): TemplateResult =>
    html`<bird-card .task=${task} .caption=${caption}></bird-card>`;
  if (options.mode === 'match') {
    const scene = html`<sing-scene .state=${STILL_SCENE}></sing-scene>`;
    return { ...common, scene, preview: card(matchName()) };
  }

  const onLadder = optionsOnLadder(plays);
  // The ladder's own step keeps its help or its stretch.
  const optionsFor = (index: number): SingOptions =>
    STEP_IDS[index] === onLadder.step ? onLadder : optionsAt(index);
  return {
    ...common,
    scene: html`<ladder-map
      .ladder=${ladderLook()}
      .plays=${plays}
      .chosen=${STEP_IDS.indexOf(options.step)}
      .animal=${animal}
      .optionsFor=${optionsFor}
      .soundFor=${soundOfStone}
    ></ladder-map>`,
    preview: card(taskName(task)),
  };
}
