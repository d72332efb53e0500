// Voices for Sing Along's rules. Each is a function from the state to the pitch of that tick.
import { TICK_MS } from '../../src/core/game-rules.ts';
import { NEW_LEARNER } from '../../src/core/records.ts';
import { sing as singPerfectly } from '../../src/games/sing-along/conformance.js';
import { rules } from '../../src/games/sing-along/rules/rules.ts';
import { hidesPerches, tuneInHand } from '../../src/games/sing-along/rules/state.ts';
import { taskOf } from '../../src/games/sing-along/rules/options.ts';
import { perchesFor } from '../../src/games/sing-along/rules/tunes.ts';
import { hear, NEW_TURN } from '../../src/games/sing-along/rules/turn.ts';
import { Bench, tickWith } from './rules-bench.ts';
import { gaussian } from './simulated-listeners.ts';

const REACTION_MS = 300;
const BREATH_MS = 3000;
/** How long a singer stays on a wrong note before they steer to the perch that shows. */
const LOOKING_MS = 900;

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
    if (asked === undefined) return note.pitch;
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

/** The turn that ends when these readings or pitches, and then silence, answer one note or several in a quiet room. */
export function turnOf(readings, pitch, task = taskOf({ mode: 'match' })) {
  const tune = { notes: [pitch].flat().map((each) => ({ pitch: each, seconds: 1 })), song: null };
  let turn = NEW_TURN;
  for (let tick = 0; !turn.verdict; tick++)
    turn = hear(turn, tickWith(readings[tick] ?? null).reading, null, task, tune);
  return turn;
}

/**
 * A whole play in a room whose readings go round and round from `firstTick`. `answer(state)` may give
 * other readings for the start of each turn.
 */
export function playedInRoom(room, options, { firstTick = 0, answer = () => [] } = {}) {
  const verdicts = [];
  let during = [];
  const bench = new Bench(rules, rules.start(options, 7, NEW_LEARNER), (state) => {
    const { phase, turn } = state;
    if (phase === 'room' && state.room.ms === 0 && turn.verdict) verdicts.push(turn.verdict);
    if (phase === 'turn' && turn.ms === 0) during = answer(state);
    const answered = phase === 'turn' && during[turn.ms / TICK_MS];
    return answered || room[(firstTick + bench.elapsedMs / TICK_MS) % room.length];
  });
  const state = bench.playOut(() => undefined);
  return { verdicts: [...verdicts, state.turn.verdict], play: rules.record(state) };
}
