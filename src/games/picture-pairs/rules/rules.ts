import { FANFARE } from '../../../music/fanfare.ts';
import {
  quietly,
  type Cue,
  type Outcome,
  type Rules,
  type Step,
} from '../../../core/game-rules.ts';
import { Random } from '../../../core/random.ts';
import {
  deal,
  flip,
  isCleared,
  justMatched,
  layOut,
  openPlaces,
  pairsFound,
  tick,
  type Table,
  type TableAction,
} from '../../pairs/rules/table.ts';
import { secondsLeft, tickClock, startClock, type Clock } from './clock.ts';
import { duelOf, leader } from './duel.ts';
import {
  BOARDS,
  facePool,
  levelId,
  optionsForAge,
  OptionsSchema,
  readOptions,
  type PictureOptions,
} from './options.ts';
import { COUNTDOWN, FLIP, matchChime, TIME_UP, VOICES } from './sounds.ts';
import {
  DetailSchema,
  isClockRunning,
  isTimeUp,
  StateSchema,
  type PictureDetail,
  type PictureState,
} from './state.ts';

const COUNTDOWN_SECONDS = 5;

function start(options: PictureOptions, seed: number): PictureState {
  const { pairs, seconds } = BOARDS[options.level];
  const random = new Random(seed);
  const faces = random.shuffled(facePool(options)).slice(0, pairs);
  return {
    options,
    table: deal(faces, random),
    clock: options.clock === 'on' ? startClock(seconds) : null,
    ...(options.players === 2 && { firstSeat: seed % 2 === 1 ? 0 : 1 }),
  };
}

/** A tap on a card of a missed pair begins the next turn with that card. */
function flipAny(table: Table, place: number): Table {
  const open = openPlaces(table);
  return flip(open.length === 2 && open.includes(place) ? { ...table, waitMs: 0 } : table, place);
}

function tap(state: PictureState, place: number): Step<PictureState> {
  const table = isTimeUp(state) ? state.table : flipAny(state.table, place);
  if (table === state.table) return quietly(state);
  const chime = justMatched(table) ? matchChime(pairsFound(table), table.deck.length / 2) : [];
  return { state: { ...state, table }, cues: [FLIP, ...chime] };
}

function clockCues(before: Clock, after: Clock): Cue[] {
  const seconds = secondsLeft(after);
  if (seconds === secondsLeft(before) || seconds > COUNTDOWN_SECONDS) return [];
  return seconds === 0 ? TIME_UP : [COUNTDOWN];
}

function passTime(state: PictureState): Step<PictureState> {
  if (isTimeUp(state)) return quietly(state);
  // A table at rest stays the same object, so that a running clock does not redraw the cards.
  const table = state.table.waitMs > 0 ? tick(state.table) : state.table;
  if (state.clock && isClockRunning(state)) {
    const clock = tickClock(state.clock);
    return { state: { ...state, table, clock }, cues: clockCues(state.clock, clock) };
  }
  const showsWin = table !== state.table && table.waitMs === 0 && isCleared(table);
  return { state: { ...state, table }, cues: showsWin ? [FANFARE] : [] };
}

function outcome(state: PictureState): Outcome | undefined {
  const { options, table } = state;
  // Without a score, the few flips of a lost game cannot become a best.
  if (isTimeUp(state)) return { result: 'lost', score: null, stars: 0 };
  if (!isCleared(table)) return undefined;
  const flips = table.flips.length;
  const stars = 1 + BOARDS[options.level].starFlips.filter((most) => flips <= most).length;
  if (options.players === 1)
    return { result: 'won', score: { value: flips, better: 'lower' }, stars };
  // Two players earn their stars together, so that both have something to cheer.
  const winner = leader(duelOf(state));
  if (winner === undefined) return { result: 'draw', score: null, stars };
  return { result: winner === 0 ? 'won' : 'lost', score: null, stars };
}

export const rules: Rules<PictureOptions, PictureState, TableAction, PictureDetail> = {
  version: 1,
  schemas: { options: OptionsSchema, state: StateSchema, detail: DetailSchema },
  readOptions,
  nextOptions: (_plays, chosen, { age }) => chosen ?? optionsForAge(age),
  voices: () => VOICES,
  needs: () => ({}),
  start,

  step(state, action) {
    switch (action.type) {
      case 'tap':
        // A bounce of the finger must not cost a flip, or make the other child's.
        return action.isDouble ? quietly(state) : tap(state, action.place);
      case 'lay-out':
        return quietly({ ...state, table: layOut(state.table, action.columns) });
      case 'tick':
        return passTime(state);
      case 'resume':
        return quietly(state);
    }
  },

  waitsOnTime: (state) => !isTimeUp(state) && (state.table.waitMs > 0 || isClockRunning(state)),
  outcome,

  record(state) {
    const { options, table, clock, firstSeat } = state;
    if (table.flips.length === 0 && !isTimeUp(state)) return undefined;
    return {
      options,
      level: levelId(options),
      detail: {
        deck: table.deck,
        flips: table.flips,
        leftMs: clock?.leftMs ?? null,
        ...(firstSeat !== undefined && { firstSeat }),
      },
      ...(options.players === 2 && { rival: 'guest' }),
    };
  },
};
