import { path } from '../../src/games/pitch-pairs/rules/path.ts';
import { plainStep } from '../../src/listening/rules/ladder-game.ts';

export const indexOfStep = (id) => path.steps.findIndex((step) => step.id === id);

/** A step of Pitch Pairs' path, as a link deals it. */
export const stepOptions = (id, changes = {}) => ({
  ...plainStep(path, indexOfStep(id)),
  ...changes,
});
