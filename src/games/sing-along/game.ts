import { msg } from '@lit/localize';
import microphone from 'icon:fluent-emoji-flat/microphone';
import { html } from 'lit';
import type { Game } from '../../core/game-view.ts';
import { NEW_LEARNER } from '../../core/records.ts';
import { ladderStart, ladderView, type LadderLook } from '../../listening/ladder-view.ts';
import { mascotCard } from '../../listening/mascot-card.ts';
import { plainStep } from '../../listening/rules/ladder-game.ts';
import { roundName, status } from '../../listening/words.ts';
import { birdMoods } from './bird-moods.ts';
import './element.ts';
import { birdPicture, stepPicture } from './pictures.ts';
import { places } from './places.ts';
import { asMatch, ladder, taskOf, type SingOptions } from './rules/options.ts';
import { rules } from './rules/rules.ts';
import { isComplete, type SingAction, type SingLog, type SingState } from './rules/state.ts';
import type { SingStep } from './rules/steps.ts';
import { unscored } from './unscored.ts';
import { stepName, taskLine, taskName } from './words.ts';

const mascot = { picture: birdPicture, styles: birdMoods, mood: 'singing' };
const look: LadderLook<SingOptions, SingStep> = {
  ladder,
  label: () => msg('The bird’s journey'),
  places,
  name: ({ task }) => stepName(task),
  picture: ({ task }) => stepPicture(task),
  // A stone further along sounds higher.
  sound: (index) => ({
    voice: 'flute',
    pitch: 62 + Math.round(index / 2),
    seconds: 0.3,
    decibels: -4,
  }),
  mascot,
};
/** The child is told only what to sing, since the window is their own and may not be the step's. */
const forChild: typeof look = { ...look, name: ({ task }) => taskName(task) };
const onLadder = ladderView<SingOptions, SingState>(rules, look);

const matchName = (): string => msg('Five notes');

/** The big bird sings on a perch. */
const STILL_SCENE: SingState = {
  ...rules.start(plainStep(ladder, 0), 1, NEW_LEARNER),
  phase: 'model',
  sounding: 0,
};

export const game: Game<SingOptions, SingState, SingAction, SingLog> = {
  rules,
  view: {
    ...onLadder,
    startScreen(options, plays, child, learner) {
      const selected = options.mode === 'match';
      const modes = [
        { label: matchName(), picture: microphone, selected, options: asMatch(options) },
      ];
      const task = taskOf(options);
      const caption = { practice: taskName(task), match: matchName(), round: roundName() };
      return {
        scene: html`<sing-scene .state=${STILL_SCENE}></sing-scene>`,
        ...ladderStart(look, { options, plays, child, learner }, { modes }),
        preview: mascotCard(mascot, [microphone, stepPicture(task)], caption[options.mode]),
      };
    },
    board: (state, { child }) =>
      html`<sing-along .state=${state} .animal=${child.animal}></sing-along>`,
    // There is nothing to tap. The big bird shows the way.
    hint: () => undefined,
    words: (_id, { options }) => taskLine(taskOf(options)),
    status: ({ phase, turn }) =>
      phase === 'turn'
        ? status('turn', microphone)
        : status(turn.verdict === 'matched' ? 'yes' : 'listen'),
    resultScene: (state, ...rest) =>
      isComplete(state) ? onLadder.resultScene(state, ...rest) : unscored(state.turn),
    next: ladderView<SingOptions, SingState>(rules, forChild).next,
    describeLevel: (level) => (level === 'match' ? matchName() : onLadder.describeLevel(level)),
  },
};
