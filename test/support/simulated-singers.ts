// Voices for Sing Along's rules. Each is a function from the state to the pitch of that tick.
import { NEW_LEARNER } from '../../src/core/records.ts';
import { sing as singPerfectly } from '../../src/games/sing-along/conformance.js';
import { rules } from '../../src/games/sing-along/rules/rules.ts';
import { hidesPerches, tuneInHand } from '../../src/games/sing-along/rules/state.ts';
import { taskOf } from '../../src/games/sing-along/rules/steps.ts';
import { perchesFor } from '../../src/games/sing-along/rules/tunes.ts';
import { hear, NEW_TURN } from '../../src/games/sing-along/rules/turn.ts';
import { Bench } from './rules-bench.ts';

const REACTION_MS = 300;
const BREATH_MS = 3000;
/** How long a singer stays on a wrong note before they steer to the perch that shows. */
const LOOKING_MS = 900;

const gaussian = (random) =>
  Math.sqrt(-2 * Math.log(1 - random.next())) * Math.cos(2 * Math.PI * random.next());

/** Sings `aim(asked, state)` for each perch, and goes on for one breath. */
function singerOf(aim, steers) {
  let note = {};
  return (state) => {
    const { phase, turn } = state;
    if (phase !== 'turn' || turn.ms < REACTION_MS) {
      note = {};
      return null;
    }
    const task = taskOf(state.options);
    if (task.kind !== 'notes') return singPerfectly(state);
    const asked = perchesFor(task, tuneInHand(state))[turn.perch];
    if (note.perch !== turn.perch)
      note = { perch: turn.perch, sinceMs: turn.ms, pitch: aim(asked, state) };
    const heldMs = turn.ms - note.sinceMs;
    if (heldMs > BREATH_MS) return null;
    const isInView = !hidesPerches(state) || turn.strayed.includes(turn.perch);
    const lookingMs = LOOKING_MS + (task.tune === 'long' ? 400 : 0);
    return steers && isInView && heldMs > lookingMs ? asked : note.pitch;
  };
}

/** Misses each note by chance, with `errorCents` as the standard deviation, and by `leanCents`. */
export const singer = (random, { errorCents = 0, leanCents = 0, steers = true } = {}) =>
  singerOf((asked) => asked + (leanCents + errorCents * gaussian(random)) / 100, steers);

/** Hears nothing, guesses at any note near the middle of the range, and steers perfectly by eye. */
export const deafSinger = (random) =>
  singerOf((_, { range: [low, high] }) => random.between(low + 1, high - 1), true);

/** Stays on one note, whatever is asked. */
export const monotoneSinger = (pitch) => singerOf(() => pitch, false);

/** What is logged of a whole play. */
export function playedBy(sing, options, seed, learner = NEW_LEARNER) {
  const bench = new Bench(rules, rules.start(options, seed, learner), sing);
  return rules.record(bench.playOut(() => undefined));
}

/** The turn that ends when these readings, and then silence, answer one note or several. */
export function turnOf(readings, pitch, task = taskOf({ mode: 'match' })) {
  const tune = { notes: [pitch].flat().map((each) => ({ pitch: each, seconds: 1 })), song: null };
  let turn = NEW_TURN;
  for (let tick = 0; !turn.verdict; tick++) turn = hear(turn, readings[tick] ?? null, task, tune);
  return turn;
}
