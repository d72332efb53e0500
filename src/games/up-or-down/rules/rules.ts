import { FANFARE, FANFARE_VOICES } from '../../../music/fanfare.ts';
import { quietly, TICK_MS, type Rules, type Step } from '../../../core/game-rules.ts';
import { Random } from '../../../core/random.ts';
import { TuneLogSchema, type TuneLog } from './log.ts';
import { readOptions, taskOf, UpDownOptionsSchema, type UpDownOptions } from './options.ts';
import { cheer, demonstration, encore, PHRASE_VOICES, questionPhrase } from './phrases.ts';
import { optionsOnLadder } from './place.ts';
import { drawChoices, drawQuestion } from './questions.ts';
import { outcomeOf, recordOf } from './results.ts';
import type { Shape } from './shapes.ts';
import {
  isCheck,
  isFinished,
  isRight,
  UpDownStateSchema,
  type UpDownAction,
  type UpDownState,
} from './state.ts';

type UpDownStep = Step<UpDownState, UpDownAction>;

/** This many misses in a row suggest that the child has swapped the pictures. */
const MISSES_TO_TEACH_AGAIN = 4;

const AT_START = { example: null, notesHeard: 0, isPointing: false, waitMs: 0 };

const ask = (state: UpDownState): UpDownStep => ({
  state: { ...state, ...AT_START, phase: 'playing' },
  cues: [questionPhrase(state)],
});

const askAgain = (state: UpDownState): UpDownStep =>
  ask({ ...state, question: { ...state.question, repeats: state.question.repeats + 1 } });

const demonstrate = (state: UpDownState): UpDownStep => ({
  state: { ...state, ...AT_START, phase: 'demonstrating', example: state.choices[0] ?? null },
  cues: [demonstration(state)],
});

function moveOn(state: UpDownState): UpDownStep {
  if (isFinished(state)) return { state: { ...state, waitMs: 0 }, cues: [FANFARE] };
  const random = new Random(state.random);
  const next = { ...state, question: drawQuestion(state, random), random: random.position };
  return state.mixedUpAt.includes(state.answers.length) ? demonstrate(next) : ask(next);
}

/** On the ladder once is enough: more would only drag out a play that is going badly. */
function needsTeaching(state: UpDownState): boolean {
  if (!isCheck(state) && state.mixedUpAt.length > 0) return false;
  const latest = state.answers.slice(state.mixedUpAt.at(-1)).slice(-MISSES_TO_TEACH_AGAIN);
  return latest.length === MISSES_TO_TEACH_AGAIN && !latest.some(isRight);
}

function answer(before: UpDownState, chosen: Shape): UpDownStep {
  const given = { ...before.question, chosen };
  const state = { ...before, answers: [...before.answers, given] };
  const { cues, waitMs } = isRight(given) ? cheer(state) : encore(state);
  return {
    state: {
      ...state,
      phase: 'answered',
      mixedUpAt: [...state.mixedUpAt, ...(needsTeaching(state) ? [state.answers.length] : [])],
      notesHeard: isRight(given) && given.isSeen ? state.notesHeard : 0,
      waitMs,
    },
    cues,
  };
}

/** Whatever was cut short counts for nothing, and is played again from its start. */
function resume(state: UpDownState): UpDownStep {
  switch (state.phase) {
    case 'ready':
      return taskOf(state.options).demonstrates ? demonstrate(state) : ask(state);
    case 'demonstrating':
      return demonstrate(state);
    case 'answered':
      return isFinished(state) ? quietly(state) : moveOn(state);
    default:
      return askAgain(state);
  }
}

function passTime(state: UpDownState): UpDownStep {
  if (state.waitMs === 0) return quietly(state);
  return state.waitMs > TICK_MS
    ? quietly({ ...state, waitMs: state.waitMs - TICK_MS })
    : moveOn(state);
}

export const rules: Rules<UpDownOptions, UpDownState, UpDownAction, TuneLog> = {
  version: 1,
  schemas: { options: UpDownOptionsSchema, state: UpDownStateSchema, detail: TuneLogSchema },
  readOptions,
  // The ladder follows a check too, because only a day's first check counts.
  nextOptions: (plays, _chosen, learner) => optionsOnLadder(plays, learner),
  voices: () => [...PHRASE_VOICES, ...FANFARE_VOICES],
  needs: () => ({ sound: true }),

  start(options, seed) {
    const random = new Random(seed);
    const choices = drawChoices(taskOf(options), random);
    const progress = { options, choices, answers: [], mixedUpAt: [] };
    const question = drawQuestion(progress, random);
    return { ...progress, ...AT_START, question, random: random.position, phase: 'ready' };
  },

  step(state, action) {
    const isAsking = state.phase === 'asking';
    switch (action.type) {
      case 'answer':
        return isAsking && state.choices.includes(action.shape)
          ? answer(state, action.shape)
          : quietly(state);
      case 'hear-again':
        return isAsking ? askAgain(state) : quietly(state);
      case 'example':
        return quietly({ ...state, ...AT_START, example: action.shape });
      case 'note':
        return quietly({ ...state, notesHeard: action.count });
      case 'point':
        return quietly({ ...state, isPointing: true });
      case 'demonstrated':
        return state.phase === 'demonstrating' ? ask(state) : quietly(state);
      case 'ask':
        return quietly(state.phase === 'playing' ? { ...state, phase: 'asking' } : state);
      case 'resume':
        return resume(state);
      case 'tick':
        return passTime(state);
    }
  },

  waitsOnTime: ({ waitMs }) => waitMs > 0,
  outcome: outcomeOf,
  record: recordOf,
};
