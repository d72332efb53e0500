import { FANFARE, FANFARE_VOICES } from '../../../core/fanfare.ts';
import { quietly, type Rules, type Step } from '../../../core/game-rules.ts';
import {
  boardId,
  boardNotes,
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
import { attemptAt } from './path.ts';
import {
  PitchStateSchema,
  showsColour,
  soundOf,
  type PitchAction,
  type PitchState,
} from './state.ts';

function start(chosen: PitchOptions, seed: number): PitchState {
  const options = inEffect(chosen);
  const random = new Random(seed);
  const notes = boardNotes(options, options.revisit);
  const table = deal(notes, random);
  // Notes to revisit come first: a colour would spare the child from listening to them.
  const revisited = (note: number): number => Number(options.revisit.includes(note));
  const blankOnMedium = random
    .shuffled(notes)
    .sort((a, b) => revisited(b) - revisited(a))
    .slice(0, Math.ceil(notes.length / 2));
  return {
    options,
    easiestLevel: options.level,
    table,
    blankOnMedium,
    colourShown: [],
    replays: [],
  };
}

function tap(state: PitchState, place: number): Step<PitchState> {
  const note = state.table.deck[place];
  // After the last match a stray tap would drown the note that is being left to ring.
  if (note === undefined || isCleared(state.table)) return quietly(state);
  const cues = [soundOf(state.options, note)];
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

function passTime(state: PitchState): Step<PitchState> {
  if (state.table.waitMs === 0) return quietly(state);
  const table = tick(state.table);
  return {
    state: { ...state, table },
    cues: table.waitMs === 0 && isCleared(table) ? [FANFARE] : [],
  };
}

function starsFor(turns: number, pairs: number): number {
  if (turns <= perfectMemoryTurns(pairs)) return 3;
  return turns <= 3 * pairs ? 2 : 1;
}

export const rules: Rules<PitchOptions, PitchState, PitchAction, FlipLog> = {
  version: 1,
  schemas: { options: PitchOptionsSchema, state: PitchStateSchema, detail: FlipLogSchema },
  readOptions,
  nextOptions,
  voices: (options) => [inEffect(options).instrument, ...FANFARE_VOICES],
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
      case 'resume':
        return quietly(state);
    }
  },

  waitsOnTime: ({ table }) => table.waitMs > 0,

  outcome({ table, options }) {
    if (!isCleared(table)) return undefined;
    const turns = turnsTaken(table);
    return {
      result: 'won',
      score: { value: turns, better: 'lower' },
      stars: starsFor(turns, options.pairs),
    };
  },

  record({ options, easiestLevel, table, colourShown, replays }) {
    const { deck, flips } = table;
    if (flips.length === 0) return undefined;
    const counted = { ...options, level: easiestLevel };
    return {
      options: counted,
      level: boardId(counted),
      ...attemptAt(counted, flips.length, isCleared(table)),
      detail: { deck, flips, colourShown, replays },
    };
  },
};
