import { FANFARE, FANFARE_VOICES } from '../../../music/fanfare.ts';
import {
  PRAISE,
  SAY_TASK,
  quietly,
  type HostAction,
  type Rules,
  type Step,
} from '../../../core/game-rules.ts';
import { stepAsking, type Asker } from '../../../listening/rules/asking.ts';
import {
  FlipLogSchema,
  levelFits,
  LEVELS,
  PitchOptionsSchema,
  type FlipLog,
  type Level,
  type PitchOptions,
} from './board.ts';
import { Random } from '../../../core/random.ts';
import {
  deal,
  flip,
  holdMiss,
  isCleared,
  layOut,
  openPlaces,
  tick,
} from '../../pairs/rules/table.ts';
import { inEffect, nextOptions, readOptions } from './options.ts';
import { boardFaces, facesOf, partnerOf, soundsOf, stepOf } from './cards.ts';
import { answerPhrase, examplePhrase, questionPhrase, QUIZ_VOICES } from './quiz-sounds.ts';
import { drawQuestion, isExample, isOver, newQuiz, type Quiz, type QuizAction } from './quiz.ts';
import { outcomeOf, recordOf } from './results.ts';
import { PitchStateSchema, showsColour, type PitchAction, type PitchState } from './state.ts';

type PitchStep = Step<PitchState, PitchAction>;
type QuizStep = Step<Quiz, QuizAction>;

const SAMPLE_CARD_SECONDS = 1;

function start(chosen: PitchOptions, seed: number): PitchState {
  const options = inEffect(chosen);
  const random = new Random(seed);
  const step = stepOf(options);
  const notes = boardFaces(options);
  const table = deal(notes, random);
  // Notes to revisit come first: a colour would spare the child from listening to them.
  const revisited = (note: number): number => Number(options.revisit.includes(note));
  const blankOnMedium = random
    .shuffled(notes)
    .sort((a, b) => revisited(b) - revisited(a))
    .slice(0, step?.blanks ?? Math.ceil(notes.length / 2));
  const state = {
    options,
    easiestLevel: options.level,
    table,
    blankOnMedium,
    colourShown: [],
    replays: [],
  };
  if (!step?.recall) return state;
  // Settled now, so that switching the level for the board cannot colour the questions.
  const coloured = facesOf(options).filter((face) => showsColour(state, face));
  return { ...state, quiz: newQuiz(options, random.position, coloured) };
}

function tap(state: PitchState, place: number): Step<PitchState> {
  const note = state.table.deck[place];
  // After the last match a stray tap would drown the note that is being left to ring.
  if (note === undefined || isCleared(state.table)) return quietly(state);
  const cues = soundsOf(state.options, note, place !== state.table.deck.indexOf(note));
  const table = flip(state.table, place);
  if (table !== state.table) {
    const colourShown = [...state.colourShown, showsColour(state, note)];
    return { state: { ...state, table, colourShown }, cues };
  }
  const replays = [...state.replays, { place, afterFlips: table.flips.length }];
  const held = openPlaces(table).includes(place) ? holdMiss(table) : table;
  return { state: { ...state, table: held, replays }, cues };
}

function switchLevel(state: PitchState, level: Level): PitchState {
  const { table, options } = state;
  if (isCleared(table) || !levelFits(level, options.pairs)) return state;
  const isEasier = LEVELS.indexOf(level) < LEVELS.indexOf(state.easiestLevel);
  const switched = {
    ...state,
    options: { ...options, level },
    easiestLevel: isEasier || table.flips.length === 0 ? level : state.easiestLevel,
  };
  // Cards that are open right now show their colour too, and the log must say so.
  const firstOpenFlip = table.flips.length - openPlaces(table).length;
  const colourShown = table.flips.map(
    (place, index) =>
      state.colourShown[index] ||
      (index >= firstOpenFlip && showsColour(switched, table.deck[place] ?? 0)),
  );
  return { ...switched, colourShown };
}

function askerFor(options: PitchOptions): Asker<Quiz, QuizAction> {
  const play = (quiz: Quiz): QuizStep => ({
    state: { ...quiz, phase: 'playing', heard: 0, sounding: null, waitMs: 0 },
    cues: [{ phrase: questionPhrase(options, quiz.question).beats }],
  });
  const next = (quiz: Quiz): QuizStep => play({ ...quiz, ...drawQuestion(options, quiz) });
  const demonstrate = (quiz: Quiz): QuizStep => ({
    state: { ...quiz, phase: 'demonstrating', heard: 0, sounding: null },
    cues: [SAY_TASK, { phrase: examplePhrase(options).beats }],
  });
  const begin = options.demonstrates === false ? play : demonstrate;
  // A question that was cut short is never scored: another takes its place.
  return { begin, play, next, resume: next, isOver: (quiz) => isOver(quiz, options) };
}

function answer(options: PitchOptions, quiz: Quiz, chosen: number): QuizStep {
  const { beats, seconds } = answerPhrase(options, quiz.question, chosen);
  const answers = [...quiz.answers, { ...quiz.question, chosen }];
  const waitMs = Math.round(seconds * 1000);
  return {
    state: { ...quiz, answers, phase: 'answered', sounding: null, waitMs },
    cues: [{ phrase: beats }, ...(chosen === quiz.question.sought ? [PRAISE] : [])],
  };
}

function stepQuiz(options: PitchOptions, quiz: Quiz, action: QuizAction | HostAction): QuizStep {
  const isOpen = quiz.phase === 'playing' || quiz.phase === 'asking';
  switch (action.type) {
    case 'choose': {
      const wasHeard = action.card >= 0 && action.card < quiz.heard;
      return isOpen && wasHeard ? answer(options, quiz, action.card) : quietly(quiz);
    }
    case 'sounding': {
      const { who } = action;
      const heard =
        (isOpen || quiz.phase === 'demonstrating') && typeof who === 'number'
          ? who + 1
          : quiz.heard;
      return quietly({ ...quiz, sounding: who, heard });
    }
    case 'point':
      return quietly(isExample(quiz) ? { ...quiz, phase: 'pointing' } : quiz);
    case 'demonstrated':
      return isExample(quiz) ? askerFor(options).play(quiz, false) : quietly(quiz);
    default:
      return stepAsking(askerFor(options), quiz, action);
  }
}

/** The questions wait until the board is cleared, and its last note has rung. */
function goOn(state: PitchState, action: QuizAction | HostAction): PitchStep {
  const { options, table, quiz } = state;
  if (action.type === 'tick' && table.waitMs > 0) {
    const later = { ...state, table: tick(table) };
    if (later.table.waitMs > 0 || !isCleared(table)) return quietly(later);
    return quiz ? goOn(later, { type: 'resume' }) : { state: later, cues: [FANFARE] };
  }
  if (!quiz || !isCleared(table) || table.waitMs > 0) return quietly(state);
  const { state: asked, cues } = stepQuiz(options, quiz, action);
  return { state: { ...state, quiz: asked }, cues };
}

export const rules: Rules<PitchOptions, PitchState, PitchAction, FlipLog> = {
  version: 1,
  schemas: { options: PitchOptionsSchema, state: PitchStateSchema, detail: FlipLogSchema },
  readOptions,
  nextOptions,
  voices(options) {
    const { instrument } = inEffect(options);
    const step = stepOf(options);
    return [
      instrument,
      ...(step?.hasTwoInstruments ? [partnerOf(instrument)] : []),
      ...(step?.recall ? QUIZ_VOICES : []),
      ...FANFARE_VOICES,
    ];
  },
  needs: () => ({ sound: true }),
  start,

  step(state, action) {
    switch (action.type) {
      case 'tap':
        return tap(state, action.place);
      case 'lay-out':
        return quietly({ ...state, table: layOut(state.table, action.columns) });
      case 'switch-level':
        return quietly(switchLevel(state, action.level));
      default:
        return goOn(state, action);
    }
  },

  sample: ({ options }) =>
    boardFaces(options)
      .flatMap((face) => [false, true].map((isMate) => soundsOf(options, face, isMate)))
      .flatMap((card, place) => card.map((sound) => ({ at: place * SAMPLE_CARD_SECONDS, sound }))),
  waitsOnTime: ({ table, quiz }) => table.waitMs > 0 || (quiz?.waitMs ?? 0) > 0,
  outcome: outcomeOf,
  record: recordOf,
};
