import { msg } from '@lit/localize';
import { html } from 'lit';
import type { Game, Hint } from '../../core/game-view.ts';
import './element.ts';
import { isMidTune, rules } from './rules/rules.ts';
import {
  strikesIn,
  type ToyAction,
  type ToyOptions,
  type ToyState,
  type VisitLog,
} from './rules/state.ts';

/** By now a child has the idea of the bars, and may like to record. */
const STRIKES_BEFORE_RECORDING = 16;

const BARS: Hint = {
  kind: 'demonstrate',
  element: 'xylophone-bars',
  selector: 'button',
  places: [2, 4, 7],
};
const RECORD: Hint = { kind: 'demonstrate', element: 'xylophone-toy', selector: '.record' };
const BAND: Hint = { kind: 'point', element: 'xylophone-toy', selector: '.band' };

function hint(state: ToyState): Hint | undefined {
  const { playing, recording, log } = state;
  if (playing) return undefined;
  if (recording) return isMidTune(state) ? RECORD : BARS;
  if (log.tunesRecorded === 1 && log.tunesHeard + log.songsPlayed === 0) return BAND;
  if (log.tunesRecorded + log.tunesHeard + log.songsPlayed > 0) return undefined;
  return strikesIn(log) < STRIKES_BEFORE_RECORDING ? BARS : RECORD;
}

function statusOf({ recording, playing }: ToyState): string {
  if (recording) return msg('Recording');
  if (!playing) return msg('Xylophone');
  return playing.kind === 'song' ? msg('Play along') : msg('Listen');
}

export const game: Game<ToyOptions, ToyState, ToyAction, VisitLog> = {
  rules,
  view: {
    startScreen: () => ({ choices: [] }),
    board: (state, { keys, tunes }) =>
      html`<xylophone-toy .state=${state} .tunes=${tunes} .keys=${keys}></xylophone-toy>`,
    hint,
    words: (id, state) =>
      id === 'kept'
        ? msg('Your tune is kept.')
        : hint(state) === BARS
          ? msg('Tap the bars to make music.')
          : undefined,
    status: (state) => html`${statusOf(state)}`,
    resultTitle: () => msg('All done'),
    describeScore: String,
    describeLevel: () => msg('Free play'),
  },
};
