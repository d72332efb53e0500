import { PRAISE, quietly, type Rules, type Step } from '../../../core/game-rules.ts';
import { Random } from '../../../core/random.ts';
import { DRUMS, INSTRUMENTS } from '../../../core/sound.ts';
import { countDown, stepAsking, type Asker } from '../../../listening/rules/asking.ts';
import { introduced, optionsOnLadder } from '../../../listening/rules/ladder-game.ts';
import { FANFARE_VOICES } from '../../../music/fanfare.ts';
import { judgeBeat, judgeEcho, patienceWith } from './judging.ts';
import {
  DrumOptionsSchema,
  inMode,
  ladder,
  readOptions,
  taskOf,
  type DrumOptions,
} from './options.ts';
import { CHEER, DRUM, noteOf, rhythmPhrase, songPhrase, turnOpensAt } from './phrases.ts';
import { deal } from './pieces.ts';
import { outcome, record } from './record.ts';
import {
  DrumLogSchema,
  DrumStateSchema,
  isDrumHushed,
  isOver,
  pieceInHand,
  taskInHand,
  type DrumAction,
  type DrumLog,
  type DrumState,
  type Result,
} from './state.ts';

type Next = Step<DrumState, DrumAction>;

export const BANGS = 30;
/** Two hands that land this close together, or a finger that bounces, make one tap. */
const SAME_TAP_SECONDS = 0.09;
/** An echo waits this much longer than it listens, so that a tap held up by a stall still counts. */
const STALL_SECONDS = 0.3;
/** Hammering ends an echo after this many taps too many. */
const MOST_EXTRA_TAPS = 4;
const MOST_SECOND_TRIES = 2;
const VERDICT_MS = 1100;

function play(state: DrumState): Next {
  const [task, piece] = [taskInHand(state), pieceInHand(state)];
  const phrase = task.kind === 'beat' ? songPhrase(piece, task) : rhythmPhrase(piece);
  const taps = task.kind === 'bang' ? state.taps : [];
  return { state: { ...state, phase: 'ready', taps, strokes: 0, waitMs: 0 }, cues: [{ phrase }] };
}

/** On the ladder, a rhythm that was missed is shown and tried once more, which does not count. */
function next(state: DrumState): Next {
  const { options, results, wasKept } = state;
  const isSecondTry =
    !wasKept &&
    !state.isSecondTry &&
    options.mode === 'practice' &&
    taskOf(options).kind === 'echo' &&
    results.filter(({ kept }) => !kept).length <= MOST_SECOND_TRIES;
  return play({ ...state, isSecondTry, piece: isSecondTry ? state.piece : results.length });
}

const asker: Asker<DrumState, DrumAction> = {
  play,
  next,
  isOver,
  begin: (state) => (state.results.length === 0 ? introduced(ladder, play(state)) : play(state)),
};

function answer(state: DrumState, { kept, taps, errorsMs }: Result): Next {
  const results = state.isSecondTry ? state.results : [...state.results, { kept, taps, errorsMs }];
  return {
    state: { ...state, results, phase: 'answered', wasKept: kept, waitMs: VERDICT_MS },
    cues: kept ? [{ phrase: CHEER }, PRAISE] : [],
  };
}

const endEcho = (state: DrumState): Next =>
  answer(state, judgeEcho(pieceInHand(state), state.taps));

/** Whether a tap counts depends on its own time, and never on the phase in which it is handled. */
function tap(state: DrumState, time: number): Next {
  const [task, piece] = [taskOf(state.options), pieceInHand(state)];
  const at = Math.round(1000 * time) / 1000 + 0;
  const sounded = (step: Next): Next => ({ ...step, cues: [DRUM, ...step.cues] });
  const taps = [...state.taps, at];
  const since = at - (state.taps.at(-1) ?? NaN);
  if (state.phase === 'answered') return sounded(quietly(state));
  if (task.kind === 'bang') {
    const banged = { ...state, taps };
    if (taps.length < BANGS) return sounded(quietly(banged));
    return sounded(answer(banged, { kept: true, taps: BANGS, errorsMs: [] }));
  }
  // The phrase may not have begun, and until it does the clock is that of the one before.
  if (state.phase === 'ready')
    return task.kind === 'beat' ? sounded(quietly(state)) : quietly(state);
  if (since < SAME_TAP_SECONDS) return sounded(quietly(state));
  if (task.kind === 'beat') return sounded(quietly({ ...state, taps }));

  if (at < turnOpensAt(piece))
    return isDrumHushed(state) ? quietly(state) : sounded(quietly(state));
  if (since > patienceWith(piece, state.taps.length)) return sounded(quietly(state));
  if (taps.length >= piece.places.length + MOST_EXTRA_TAPS)
    return sounded(endEcho({ ...state, taps }));
  const waitMs = Math.round(1000 * (patienceWith(piece, taps.length) + STALL_SECONDS));
  return sounded({
    state: { ...state, phase: 'asking', taps, waitMs },
    cues: noteOf(piece, state.taps.length),
  });
}

export const rules: Rules<DrumOptions, DrumState, DrumAction, DrumLog> = {
  version: 1,
  schemas: { options: DrumOptionsSchema, state: DrumStateSchema, detail: DrumLogSchema },
  readOptions,
  nextOptions: (plays, chosen, learner) =>
    chosen?.mode === 'beat' || chosen?.mode === 'echo'
      ? inMode(chosen, chosen.mode, plays)
      : optionsOnLadder(ladder, plays, learner),
  voices: (options) =>
    taskOf(options).kind === 'beat'
      ? [...INSTRUMENTS, ...DRUMS]
      : [...FANFARE_VOICES, 'xylophone', 'roll'],
  needs: () => ({ sound: true }),

  start: (options, seed, learner) => ({
    options,
    // A link deals alike to every child, whichever songs they have learnt.
    pieces: deal(options, options.start ? learner.songs : [], new Random(seed)),
    results: [],
    piece: 0,
    isSecondTry: false,
    phase: 'ready',
    taps: [],
    strokes: 0,
    wasKept: false,
    waitMs: 0,
  }),

  step(state, action) {
    const { options, phase } = state;
    const task = taskOf(options);
    switch (action.type) {
      case 'tap':
        return tap(state, action.at);
      case 'listen':
        return quietly(phase === 'ready' ? { ...state, phase: 'playing' } : state);
      case 'stroke':
        return quietly({ ...state, strokes: state.strokes + 1 });
      case 'end':
        return task.kind === 'beat' && phase === 'asking'
          ? answer(state, judgeBeat(pieceInHand(state), task, state.taps, options.withinMs))
          : quietly(state);
      case 'tick':
        return phase === 'asking' ? countDown(state, endEcho) : stepAsking(asker, state, action);
      default:
        return stepAsking(asker, state, action);
    }
  },

  waitsOnTime: ({ waitMs }) => waitMs > 0,
  outcome,
  record,
};
