import { NEW_LEARNER } from '../../src/core/records.ts';
import { levelOf } from '../../src/games/copycat/rules/options.ts';
import { rules } from '../../src/games/copycat/rules/rules.ts';
import { barsShown } from '../../src/games/copycat/rules/tunes.ts';

export const rightPlace = ({ options, echo, played }) =>
  barsShown(levelOf(options)).indexOf(echo.bars[played]);

export const rightStrike = (state) =>
  state.phase === 'asking' ? { type: 'strike', place: rightPlace(state) } : undefined;

export const wrongStrike = (state) => ({
  type: 'strike',
  place: (rightPlace(state) + 1) % levelOf(state.options).bars,
});

/** The child's next turn, or the end, with no waiting: `resume` cuts any pause short. */
export function nextTurn(state) {
  while (state.phase !== 'asking' && !rules.outcome(state)) {
    const type = ['touring', 'playing'].includes(state.phase) ? 'ask' : 'resume';
    state = rules.step(state, { type }).state;
  }
  return state;
}

/** Plays on, with the action that `choose` gives at each turn, until the end or `until` holds. */
export function playOn(state, choose = rightStrike, until = () => false) {
  state = nextTurn(state);
  while (!rules.outcome(state) && !until(state))
    state = nextTurn(rules.step(state, choose(state)).state);
  return state;
}

/** Unless `plays` say otherwise, for a child who has played before and so has no example. */
export const startOn = (route, seed = 1, plays = [{ grade: 'good' }]) =>
  rules.start(rules.readOptions(route, plays, NEW_LEARNER), seed, NEW_LEARNER);
