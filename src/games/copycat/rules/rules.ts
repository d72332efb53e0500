import { PRAISE, quietly, type Outcome, type Rules, type Step } from '../../../core/game-rules.ts';
import type { Grade } from '../../../core/records.ts';
import { isWin } from '../../../learning/ladder.ts';
import { recordRound } from '../../../learning/round.ts';
import { stepAsking, type Asker } from '../../../listening/rules/asking.ts';
import { introduced } from '../../../listening/rules/ladder-game.ts';
import { FANFARE_VOICES } from '../../../music/fanfare.ts';
import { ACCOMPANIMENT_VOICES } from '../../../music/songs/accompaniment.ts';
import { melodyOf, songOf } from '../../../music/songs/songs.ts';
import { gradeOf, isFirstTry, longestTwice, tunesInPlay } from './grading.ts';
import { SCALE } from './ladder.ts';
import { asksStandard, logOf, standardAnswers, TuneLogSchema, type TuneLog } from './log.ts';
import { CopyOptionsSchema, isFree, levelId, levelOf, type CopyOptions } from './options.ts';
import { deal, exampleOf, hasLearnt, isFinished, isSettled, phrasesCopied } from './echoes.ts';
import { nextOptions, readOptions } from './route.ts';
import {
  bandAt,
  cheer,
  damped,
  exampleCue,
  overture,
  ringing,
  tourCue,
  TUNE_VOICES,
  tuneCue,
} from './sounds.ts';
import {
  CopyStateSchema,
  lightsOf,
  echoesOf,
  tunesCopied,
  type CopyAction,
  type CopyState,
} from './state.ts';
import { STEPS } from './steps.ts';
import { barsShown } from './tunes.ts';

type Move = Step<CopyState, CopyAction>;

/** Each outlasts its sounds, so that nothing rings into the next tune. */
const CHEER_MS = 1300;
/** A child who has note names is given time to read the stave. */
const READING_MS = 2000;
const MISS_MS = 800;
const BOW_MS = 2600;

/** The cat plays the tune from its start. A concert goes on from where it was. */
function catPlays(state: CopyState): Move {
  const { options, echo, isConcert, isExample, played } = state;
  const song = isConcert && options.song ? songOf(options.song) : undefined;
  return {
    state: { ...state, phase: 'playing', played: song ? played : 0, sounding: null, waitMs: 0 },
    cues: [song ? overture(song) : (isExample ? exampleCue : tuneCue)(echo, state.keys)],
  };
}

function moveOn(state: CopyState): Move {
  if (!isSettled(state)) return catPlays(state);
  const earlier = echoesOf(state);
  const next = deal(state.options, earlier, state.random);
  return catPlays({
    ...state,
    earlier,
    played: 0,
    ...next,
  });
}

/** Forgiving a double tap must not tell a guesser whether an unlit note is repeated. */
const forgivesDouble = (state: CopyState): boolean =>
  state.played > 0 && (lightsOf(state) === 'all' || state.echo.bars.length === 2);

function strike(before: CopyState, bar: number, isDouble: boolean): Move {
  const { options, isConcert, played, echo } = before;
  const isNewTry = echo.tries.length === 0 || (played === 0 && !isConcert);
  const tries = isNewTry
    ? [...echo.tries, [bar]]
    : [...echo.tries.slice(0, -1), [...(echo.tries.at(-1) ?? []), bar]];
  const state = { ...before, sounding: null, echo: { ...echo, tries } };
  const sound = isConcert ? ringing(bar, state.keys) : damped(bar, state.keys);

  if (bar !== echo.bars[played]) {
    if (isDouble && forgivesDouble(state)) return { state, cues: [sound] };
    const missed = { ...state, echo: { ...state.echo, misses: echo.misses + 1 } };
    // In a concert the band just waits.
    return {
      state: isConcert ? missed : { ...missed, phase: 'answered', waitMs: MISS_MS },
      cues: [sound],
    };
  }

  const band = isConcert && options.song ? bandAt(songOf(options.song), played) : [];
  const advanced = { ...state, played: played + 1 };
  if (advanced.played < echo.bars.length) return { state: advanced, cues: [sound, ...band] };
  return {
    state: {
      ...advanced,
      echo: { ...state.echo, isCopied: true },
      phase: 'answered',
      waitMs: isConcert ? BOW_MS : state.keys ? READING_MS : CHEER_MS,
    },
    cues: [sound, ...(isConcert ? band : cheer(state.earlier.length)), PRAISE],
  };
}

/** Two bars need no tour: the child has only to hear which is the higher. */
function begin(state: CopyState): Move {
  const level = levelOf(state.options);
  const isPlain = isFree(state.options) || level.lights !== 'none' || level.bars === 2;
  if (isPlain || state.isExample) return catPlays(state);
  return {
    state: { ...state, phase: 'touring', sounding: null },
    cues: [tourCue(barsShown(level), state.keys)],
  };
}

const afterExample = (state: CopyState): Move =>
  begin({ ...state, ...deal(state.options, [], state.random), isExample: false, played: 0 });

/** The standard question is never scored once it is cut short: another takes its place. */
function resume(state: CopyState): Move {
  const { options, echo, earlier, random } = state;
  const isUndecided = asksStandard(options) && echo.misses === 0 && !state.isExample;
  return catPlays(isUndecided ? { ...state, ...deal(options, earlier, random) } : state);
}

const asker: Asker<CopyState, CopyAction> = {
  begin: (state) => introduced({ steps: STEPS }, begin(state)),
  play: catPlays,
  resume,
  next: moveOn,
  isOver: isFinished,
};

function gradeNow(state: CopyState): Grade | undefined {
  if (!isFinished(state)) return undefined;
  if (state.options.song) return tunesCopied(state) === state.total ? 'good' : 'fair';
  return gradeOf(state.options, echoesOf(state), state.total);
}

function outcome(state: CopyState): Outcome | undefined {
  const grade = gradeNow(state);
  if (!grade) return undefined;
  // A round is made as hard as the child can bear, so finishing it earns every star.
  const stars = isWin(grade) || state.options.mode ? 3 : grade === 'fair' ? 2 : 1;
  return { result: isWin(grade) ? 'won' : 'done', score: null, stars };
}

export const rules: Rules<CopyOptions, CopyState, CopyAction, TuneLog> = {
  version: 1,
  schemas: { options: CopyOptionsSchema, state: CopyStateSchema, detail: TuneLogSchema },
  readOptions,
  nextOptions,
  voices: ({ song }) => [...TUNE_VOICES, ...FANFARE_VOICES, ...(song ? ACCOMPANIMENT_VOICES : [])],
  needs: () => ({ sound: true }),

  start: (options, seed, { keys }) => ({
    options,
    ...(keys && { keys }),
    total: options.song ? options.newPhrases : tunesInPlay(options),
    earlier: [],
    ...(options.hasExample
      ? { echo: exampleOf(options), random: seed, isConcert: false, isExample: true }
      : deal(options, [], seed)),
    phase: 'ready',
    played: 0,
    sounding: null,
    waitMs: 0,
  }),

  step(state, action) {
    const { phase, echo } = state;
    switch (action.type) {
      case 'strike': {
        const bar = barsShown(levelOf(state.options))[action.place];
        if (phase !== 'asking' || bar === undefined) return quietly(state);
        return strike(state, bar, action.isDouble ?? false);
      }
      case 'hear-again':
        if (phase !== 'asking' || state.isConcert) return quietly(state);
        return catPlays({ ...state, echo: { ...echo, replays: echo.replays + 1 } });
      case 'sounding':
        return quietly({ ...state, sounding: action.note });
      case 'shown':
        return quietly(state.isExample ? { ...state, played: state.played + 1 } : state);
      case 'ask':
        if (state.isExample) return afterExample(state);
        return phase === 'touring' ? catPlays(state) : stepAsking(asker, state, action);
      default:
        return stepAsking(asker, state, action);
    }
  },

  sample: ({ options: { song } }) => (song ? melodyOf(songOf(song).notes, 'xylophone') : undefined),
  waitsOnTime: ({ waitMs }) => waitMs > 0,
  outcome,

  record(state) {
    const [{ options }, echoes, grade] = [state, echoesOf(state), gradeNow(state)];
    const { song, step, mode, from = null } = options;
    if (echoes.every(({ tries }) => tries.length === 0)) return undefined;
    const record = { options, level: levelId(options), detail: logOf(echoes) };
    if (song) {
      const measure = { phrases: phrasesCopied(state) };
      return { ...record, measure, ...(hasLearnt(state) && { learnt: { songs: [song] } }) };
    }
    const measured = { ...record, ...recordRound(SCALE, from, standardAnswers(options, echoes)) };
    if (!grade) return { ...measured, ...(step && { step }) };
    const { notes, lights } = levelOf(options);
    const notesByEar = mode
      ? measured.measure && longestTwice(echoes)
      : lights === 'none' && isWin(grade) && notes;
    const measure = {
      ...measured.measure,
      tunes: echoes.length,
      firstTries: echoes.filter(isFirstTry).length,
      ...(notesByEar && { notesByEar }),
    };
    return { ...measured, measure, ...(step && { step, grade }) };
  },
};
