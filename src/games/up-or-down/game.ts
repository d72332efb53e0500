import { msg } from '@lit/localize';
import { html } from 'lit';
import type { Game, Hint } from '../../core/game-view.ts';
import { ladderResult } from '../../listening/map/ladder-result.ts';
import './element.ts';
import './goat-card.ts';
import { stepPicture } from './pictures.ts';
import type { TuneLog } from './rules/log.ts';
import { taskOf, type UpDownOptions } from './rules/options.ts';
import { optionsOnLadder } from './rules/place.ts';
import { rules } from './rules/rules.ts';
import { isCheck, type UpDownAction, type UpDownState } from './rules/state.ts';
import { FIRST_STEP } from './rules/steps.ts';
import { shapeInView, wasFound } from './showing.ts';
import { ladderLook, startScreen } from './start-screen.ts';
import { levelName, stepName } from './words.ts';

function statusOf(state: UpDownState): string {
  if (state.phase === 'asking') return msg('Your turn');
  if (state.phase === 'demonstrating') return msg('Look!');
  return wasFound(state) ? msg('Yes!') : msg('Listen');
}

/** The hand taps the right picture only where the hill has already shown it. */
function hint(state: UpDownState): Hint | undefined {
  if (state.phase !== 'asking') return undefined;
  const target = { element: 'tune-choices', selector: 'button' };
  const shape = shapeInView(state);
  if (!shape) return { ...target, kind: 'point' };
  const isTutorial = state.options.step === FIRST_STEP.id && state.answers.length === 0;
  return { ...target, kind: 'demonstrate', places: [state.choices.indexOf(shape)], isTutorial };
}

export const game: Game<UpDownOptions, UpDownState, UpDownAction, TuneLog> = {
  rules,
  view: {
    startScreen,
    // The ladder sets the difficulty, so a parent has nothing to choose.
    settings: () => [],
    board: (state) => html`<up-or-down .state=${state}></up-or-down>`,
    hint,
    status: (state) => html`${statusOf(state)}`,
    resultTitle: (state) =>
      rules.outcome(state)?.result === 'won' ? msg('You won') : msg('All done'),
    resultScene: (_state, plays, { animal }) =>
      ladderResult(ladderLook(plays), plays, animal) ??
      html`<goat-card mood="cheering"></goat-card>`,
    next(state, plays) {
      const options = optionsOnLadder(plays);
      if (!isCheck(state) && options.step === state.options.step) return undefined;
      return { label: stepName(taskOf(options)), picture: stepPicture(taskOf(options)) };
    },
    describeScore: String,
    describeLevel: levelName,
  },
};
