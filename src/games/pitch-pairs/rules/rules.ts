import { FANFARE, FANFARE_VOICES } from '../../../music/fanfare.ts';
import { quietly, TICK_MS, type Rules, type Step } from '../../../core/game-rules.ts';
import {
  boardId,
  FlipLogSchema,
  levelFits,
  LEVELS,
  perfectMemoryTurns,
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
  turnsTaken,
} from '../../pairs/rules/table.ts';
import { inEffect, nextOptions, readOptions } from './options.ts';
import { boardFaces, facesOf, partnerOf, soundsOf, stepOf } from './cards.ts';
import { gradeOf, resultNow } from './path.ts';
import { answerPhrase, questionPhrase, QUIZ_VOICES } from './quiz-sounds.ts';
import { drawQuestion, isOver, newQuiz, type Quiz, type QuizAction } from './quiz.ts';
import { PitchStateSchema, showsColour, type PitchAction, type PitchState } from './state.ts';

type PitchStep = Step<PitchState, PitchAction>;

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

const ask = (state: PitchState, quiz: Quiz): PitchStep => ({
  state: { ...state, quiz: { ...quiz, phase: 'playing', heard: 0, sounding: null, waitMs: 0 } },
  cues: [{ phrase: questionPhrase(state.options, quiz.question).beats }],
});

function answer(state: PitchState, quiz: Quiz, chosen: number): PitchStep {
  const { beats, seconds } = answerPhrase(state.options, quiz.question, chosen);
  const answers = [...quiz.answers, { ...quiz.question, chosen }];
  const waitMs = Math.round(seconds * 1000);
  return {
    state: { ...state, quiz: { ...quiz, answers, phase: 'answered', sounding: null, waitMs } },
    cues: [{ phrase: beats }],
  };
}

function stepQuiz(state: PitchState, action: QuizAction | { type: 'resume' }): PitchStep {
  const { quiz } = state;
  if (!quiz || quiz.phase === 'waiting') return quietly(state);
  const isOpen = quiz.phase !== 'answered';
  const changed = (change: Partial<Quiz>): PitchStep =>
    quietly({ ...state, quiz: { ...quiz, ...change } });
  switch (action.type) {
    case 'choose': {
      const wasHeard = action.card >= 0 && action.card < quiz.heard;
      return isOpen && wasHeard ? answer(state, quiz, action.card) : quietly(state);
    }
    case 'hear-again':
      return quiz.phase === 'asking' ? ask(state, quiz) : quietly(state);
    case 'sounding': {
      const { who } = action;
      const heard = isOpen && typeof who === 'number' ? who + 1 : quiz.heard;
      return changed({ sounding: who, heard });
    }
    case 'ask':
      return isOpen ? changed({ phase: 'asking' }) : quietly(state);
    case 'resume':
      // A question that was cut short is put again from its start.
      return isOpen ? ask(state, quiz) : changed({ sounding: null });
  }
}

function passTime(state: PitchState): PitchStep {
  const { quiz, options } = state;
  if (state.table.waitMs > 0) {
    const later = { ...state, table: tick(state.table) };
    if (later.table.waitMs > 0 || !isCleared(later.table)) return quietly(later);
    return quiz ? ask(later, quiz) : { state: later, cues: [FANFARE] };
  }
  if (!quiz || quiz.waitMs === 0) return quietly(state);
  if (quiz.waitMs > TICK_MS) {
    return quietly({ ...state, quiz: { ...quiz, waitMs: quiz.waitMs - TICK_MS } });
  }
  if (!isOver(quiz, options)) return ask(state, { ...quiz, ...drawQuestion(options, quiz.random) });
  return { state: { ...state, quiz: { ...quiz, sounding: null, waitMs: 0 } }, cues: [FANFARE] };
}

/** Where there are questions, three stars mean a win towards the step. Elsewhere the turns decide. */
function starsFor(state: PitchState): number {
  const { table, options, quiz } = state;
  if (quiz) return { flawless: 3, good: 3, fair: 2, struggle: 1 }[gradeOf(state) ?? 'struggle'];
  if (turnsTaken(table) <= perfectMemoryTurns(options.pairs)) return 3;
  return turnsTaken(table) <= 3 * options.pairs ? 2 : 1;
}

/** A board that free choice can also deal shares its best score. Any other step has its own. */
export function levelOf(options: PitchOptions): string {
  const step = stepOf(options);
  return step && (step.gap ?? step.tunes ?? step.blanks)
    ? `${options.level}:${step.id}`
    : boardId(options);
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
      case 'tick':
        return passTime(state);
      default:
        return stepQuiz(state, action);
    }
  },

  waitsOnTime: ({ table, quiz }) => table.waitMs > 0 || (quiz?.waitMs ?? 0) > 0,

  outcome(state) {
    const { table, quiz, options } = state;
    if (!isCleared(table) || (quiz && !isOver(quiz, options))) return undefined;
    return {
      result: 'won',
      score: { value: turnsTaken(table), better: 'lower' },
      stars: starsFor(state),
    };
  },

  record(state) {
    const { options, easiestLevel, table, colourShown, replays, quiz } = state;
    const { deck, flips } = table;
    if (flips.length === 0) return undefined;
    const counted = { ...options, level: easiestLevel };
    const answers = quiz && {
      sought: quiz.answers.map(({ cards, sought }) => cards[sought] ?? 0),
      chosen: quiz.answers.map(({ cards, chosen }) => cards[chosen] ?? 0),
    };
    return {
      options: counted,
      level: levelOf(counted),
      ...resultNow(state),
      detail: { deck, flips, colourShown, replays, ...answers },
    };
  },
};
