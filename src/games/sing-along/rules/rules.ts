import { FANFARE, FANFARE_VOICES } from '../../../music/fanfare.ts';
import {
  PRAISE,
  SAY_TASK,
  quietly,
  TICK_MS,
  type Reading,
  type Rules,
  type Step,
} from '../../../core/game-rules.ts';
import { CENTS_PER_SEMITONE } from '../../../music/pitch.ts';
import { Random } from '../../../core/random.ts';
import { countDown } from '../../../listening/rules/asking.ts';
import { introduced, optionsOnLadder } from '../../../listening/rules/ladder-game.ts';
import {
  asMatch,
  ladder,
  readOptions,
  SingOptionsSchema,
  taskOf,
  type SingOptions,
} from './options.ts';
import { FIRST_RANGE, singable } from './range.ts';
import { outcome, record } from './record.ts';
import { aboveRoom, hearRoom, NEW_ROOM } from './room.ts';
import { cheer, model, VOICES } from './sounds.ts';
import {
  hidesPerches,
  isComplete,
  isDoneWith,
  isFinished,
  SingLogSchema,
  SingStateSchema,
  tuneInHand,
  type SingAction,
  type SingLog,
  type SingState,
  type Try,
} from './state.ts';
import { dealTunes } from './tunes.ts';
import { hear, NEW_TURN, type Turn, type Verdict } from './turn.ts';
import { centsOff } from './voice.ts';

type Next = Step<SingState, SingAction>;

/**
 * The turn begins once the model has not been heard for a moment. A wireless loudspeaker and a
 * ringing room keep it going for about a second; what lasts longer than that is the child.
 */
const ECHO_MS = { quiet: 250, most: 1300 };
const ECHO_CENTS = 60;
/** Each outlasts its sound, so that nothing rings into the next model. */
const VERDICT_MS: Record<Verdict, number> = {
  matched: 1300,
  missed: 1600,
  unheard: 2200,
  noisy: 2200,
};

/** A turn that was cut short counts for nothing, and its model is played again. */
const playModel = (state: SingState): Next => ({
  state: { ...state, phase: 'model', sounding: null, turn: NEW_TURN, waitMs: 0 },
  cues: [model(tuneInHand(state), taskOf(state.options))],
});

function moveOn(state: SingState): Next {
  if (!isFinished(state)) return quietly({ ...state, phase: 'room', waitMs: 0 });
  const cues = state.phase !== 'over' && isComplete(state) ? [FANFARE] : [];
  return { state: { ...state, phase: 'over', waitMs: 0 }, cues };
}

function listenToRoom(state: SingState, reading: Reading): Next {
  const room = hearRoom(state.room, reading, taskOf(state.options));
  return room.ms > 0
    ? quietly({ ...state, room })
    : playModel({ ...state, room, tune: state.tune + Number(isDoneWith(state, state.tune)) });
}

function waitOutEcho(state: SingState, reading: Reading): Next {
  const { pitch } = aboveRoom(reading, state.room.floor);
  const isEcho =
    pitch !== null &&
    (taskOf(state.options).kind === 'swoop' ||
      tuneInHand(state).notes.some((note) => Math.abs(centsOff(pitch, note.pitch)) <= ECHO_CENTS));
  const waitMs = isEcho ? ECHO_MS.quiet : state.waitMs - TICK_MS;
  const ms = state.turn.ms + TICK_MS;
  return quietly(
    waitMs <= 0 || ms >= ECHO_MS.most
      ? { ...state, phase: 'turn', turn: NEW_TURN, waitMs: 0 }
      : { ...state, turn: { ...NEW_TURN, ms }, waitMs },
  );
}

// Adding zero turns -0, which JSON cannot hold, into 0.
const centsAbove = (pitch: number, other = 0): number =>
  Math.round((pitch - other) * CENTS_PER_SEMITONE) + 0;

function tryOf(state: SingState, { verdict, landed, strayed, first, reach }: Turn): Try {
  const isMatched = verdict === 'matched';
  const ends = (isMatched ? reach : null)?.map((end, index) => centsAbove(end, state.range[index]));
  return {
    tune: state.tune,
    isMatched,
    notes: landed.length,
    atOnce: landed.filter((perch) => !strayed.includes(perch)).length,
    centsOff:
      ends ?? (first === null ? [] : [centsAbove(first, tuneInHand(state).notes[0]?.pitch)]),
  };
}

function scoreOf(state: SingState, turn: Turn): Partial<SingState> {
  const { unheard, room, tries } = state;
  if (turn.verdict === 'unheard') return { unheard: unheard + 1 };
  // The noise may have been the child's own, so the room is heard afresh. Trying again helps less.
  if (turn.verdict === 'noisy') return { unheard: unheard + 2, room: { ...room, floor: null } };
  return { unheard: 0, tries: [...tries, tryOf(state, turn)] };
}

function listenToChild(state: SingState, reading: Reading): Next {
  const [task, tune] = [taskOf(state.options), tuneInHand(state)];
  const asked = task.kind === 'notes' ? { ...task, isByEar: hidesPerches(state) } : task;
  const turn = hear(state.turn, reading, state.room.floor, asked, tune);
  const { verdict } = turn;
  if (!verdict) return quietly({ ...state, turn });
  return {
    state: {
      ...state,
      ...scoreOf(state, turn),
      turn,
      phase: 'verdict',
      waitMs: VERDICT_MS[verdict],
    },
    cues:
      verdict === 'matched' ? [...cheer(tune), PRAISE] : verdict === 'unheard' ? [SAY_TASK] : [],
  };
}

function passTime(state: SingState, reading?: Reading): Next {
  if (state.phase === 'verdict') return countDown(state, moveOn);
  if (!reading || !listens(state)) return quietly(state);
  if (state.phase === 'room') return listenToRoom(state, reading);
  return state.phase === 'echo' ? waitOutEcho(state, reading) : listenToChild(state, reading);
}

const listens = ({ phase }: SingState): boolean => ['room', 'echo', 'turn'].includes(phase);

/** A turn is never resumed, so nothing that was heard needs to be stored. */
const atRest = (state: SingState): SingState =>
  state.phase === 'over'
    ? state
    : { ...state, phase: 'ready', sounding: null, room: NEW_ROOM, turn: NEW_TURN };

export const rules: Rules<SingOptions, SingState, SingAction, SingLog> = {
  version: 1,
  schemas: { options: SingOptionsSchema, state: SingStateSchema, detail: SingLogSchema },

  readOptions,
  nextOptions(plays, chosen, learner) {
    const options = optionsOnLadder(ladder, plays, learner);
    return chosen?.mode === 'match' ? asMatch(options) : options;
  },
  voices: () => [...VOICES, ...FANFARE_VOICES],
  needs: () => ({ sound: true, microphone: true }),

  start(options, seed, { voiceRange, songs }) {
    const range = singable(voiceRange ?? FIRST_RANGE);
    return {
      options,
      range,
      tunes: dealTunes(options, range, songs, new Random(seed)),
      tune: 0,
      tries: [],
      unheard: 0,
      phase: 'ready',
      sounding: null,
      room: NEW_ROOM,
      turn: NEW_TURN,
      waitMs: 0,
    };
  },

  step(state, action) {
    const isModel = state.phase === 'model';
    switch (action.type) {
      case 'hear-again':
        return state.phase === 'turn' ? playModel(state) : quietly(state);
      case 'sounding':
        return quietly(isModel ? { ...state, sounding: action.note } : state);
      case 'model-ended':
        return quietly(
          isModel ? { ...state, phase: 'echo', sounding: null, waitMs: ECHO_MS.quiet } : state,
        );
      case 'resume':
        return state.tries.length === 0
          ? introduced(ladder, moveOn(atRest(state)))
          : moveOn(atRest(state));
      case 'tick':
        return passTime(state, action.reading);
    }
  },

  waitsOnTime: (state) => listens(state) || state.phase === 'verdict',
  listens,
  toSave: atRest,
  outcome,
  record,
};
