import { FANFARE, FANFARE_VOICES } from '../../../music/fanfare.ts';
import { quietly, TICK_MS, type Rules, type Step } from '../../../core/game-rules.ts';
import { DIFFERENCE_CHECK } from '../../../learning/checks.ts';
import { measureRun } from '../../../learning/measure.ts';
import { AnswerLogSchema, type AnswerLog, type Bird } from './log.ts';
import { drawQuestion } from './questions.ts';
import { cheer, CHEER_MS, encore, ENCORE_MS, FLOURISH, SONG_VOICES, trialSong } from './songs.ts';
import {
  CELEBRATION_MS,
  hasJustLeftWarmUp,
  isCelebrating,
  isComplete,
  isFinished,
  isWarmedUp,
  OddOptionsSchema,
  OddStateSchema,
  type Answer,
  type Answers,
  type OddAction,
  type OddOptions,
  type OddState,
} from './state.ts';

type OddStep = Step<OddState, OddAction>;

const singTrial = (state: OddState): OddStep => ({
  state: { ...state, phase: 'singing', singer: null, waitMs: 0 },
  cues: [trialSong(state)],
});

const singAgain = (state: OddState): OddStep =>
  singTrial({ ...state, question: { ...state.question, repeats: state.question.repeats + 1 } });

function moveOn(state: OddState): OddStep {
  if (isFinished(state)) return { state: { ...state, singer: null, waitMs: 0 }, cues: [FANFARE] };
  return singTrial({ ...state, ...drawQuestion(state, state.random) });
}

function answer(state: OddState, chosenBird: Bird): OddStep {
  const { question, warmUp, trials } = state;
  const right = chosenBird === question.oddBird;
  const given = { ...question, chosenBird, right };
  const logged = isWarmedUp(state)
    ? { trials: [...trials, given] }
    : { warmUp: [...warmUp, given] };
  const celebrationMs = hasJustLeftWarmUp({ ...state, ...logged }) ? CELEBRATION_MS : 0;
  const waitMs = (right ? CHEER_MS : ENCORE_MS) + celebrationMs;
  return {
    state: { ...state, ...logged, phase: 'answered', waitMs },
    cues: right ? cheer(warmUp.length + trials.length) : encore(state),
  };
}

/** A trial that was cut short counts for nothing, and is sung again from its start. */
function resume(state: OddState): OddStep {
  if (state.phase === 'ready') return singTrial(state);
  if (state.phase !== 'answered') return singAgain(state);
  return isFinished(state) ? quietly(state) : moveOn(state);
}

function passTime(state: OddState): OddStep {
  if (state.waitMs === 0) return quietly(state);
  if (state.waitMs <= TICK_MS) return moveOn(state);
  const later = { ...state, waitMs: state.waitMs - TICK_MS };
  return { state: later, cues: isCelebrating(later) && !isCelebrating(state) ? FLOURISH : [] };
}

function logOf({ warmUp, trials }: Answers): AnswerLog {
  const each = <Key extends keyof Answer>(key: Key): Answer[Key][] =>
    [...warmUp, ...trials].map((given) => given[key]);
  return {
    warmUp: warmUp.length,
    gapCents: each('gapCents'),
    commonPitch: each('commonPitch'),
    oddPitch: each('oddPitch'),
    oddBird: each('oddBird'),
    chosenBird: each('chosenBird'),
    repeats: each('repeats'),
  };
}

export const rules: Rules<OddOptions, OddState, OddAction, AnswerLog> = {
  version: 1,
  schemas: { options: OddOptionsSchema, state: OddStateSchema, detail: AnswerLogSchema },
  readOptions: () => ({}),
  nextOptions: () => ({}),
  voices: () => [...SONG_VOICES, ...FANFARE_VOICES],
  needs: () => ({ sound: true }),

  start(options, seed) {
    const log = { warmUp: [], trials: [] };
    return { options, ...log, ...drawQuestion(log, seed), phase: 'ready', singer: null, waitMs: 0 };
  },

  step(state, action) {
    const isAsking = state.phase === 'asking';
    switch (action.type) {
      case 'answer':
        return isAsking ? answer(state, action.bird) : quietly(state);
      case 'hear-again':
        return isAsking ? singAgain(state) : quietly(state);
      case 'singer':
        return quietly({ ...state, singer: action.bird });
      case 'ask':
        return quietly(state.phase === 'singing' ? { ...state, phase: 'asking' } : state);
      case 'resume':
        return resume(state);
      case 'tick':
        return passTime(state);
    }
  },

  waitsOnTime: ({ waitMs }) => waitMs > 0,

  // The stars are for finishing, whatever was heard.
  outcome: (state) =>
    isFinished(state)
      ? { result: 'done', score: null, stars: isComplete(state) ? 3 : 1 }
      : undefined,

  record: ({ options, warmUp, trials }) =>
    warmUp.length > 0
      ? {
          options,
          level: 'three-birds',
          detail: logOf({ warmUp, trials }),
          ...measureRun(DIFFERENCE_CHECK, trials),
        }
      : undefined,
};
