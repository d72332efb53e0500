import { FANFARE } from '../../../music/fanfare.ts';
import { quietly, TICK_MS, type Outcome, type Rules, type Step } from '../../../core/game-rules.ts';
import { hasReachedHouse, stepZombies } from './attack.ts';
import { loggedLevel, nextOptions, readOptions } from './campaign.ts';
import { HEDGEHOG_BED, stepHedgehogs, stepPlants, stepShots } from './defence.ts';
import { announce, draftOf } from './draft.ts';
import { STEP_MS } from './lawn.ts';
import { LEVELS } from './levels.ts';
import { makeMove } from './moves.ts';
import { soundsSince, VOICES } from './sounds.ts';
import {
  GardenOptionsSchema,
  GardenSchema,
  TallySchema,
  type Garden,
  type GardenAction,
  type GardenOptions,
  type Tally,
} from './state.ts';
import { stepSuns } from './suns.ts';
import { isEveryZombieDown, stepWaves } from './waves.ts';

/** Time to watch the last zombie fall, or the first ring the bell, before the result shows. */
const ENDING_MS = 1800;
/** The waves that must set out in the endless level for each star. */
const ENDLESS_STARS = [6, 11, 16];

function start(options: GardenOptions, seed: number): Garden {
  const { lanes, startingSun, hedgehogs } = LEVELS[options.level];
  return {
    options,
    random: seed,
    timeMs: 0,
    lagMs: 0,
    speed: 1,
    bank: startingSun,
    held: null,
    rechargedAt: {},
    sunsMade: 0,
    suns: [],
    plants: [],
    shots: [],
    zombies: [],
    coming: [],
    hedgehogs: Array.from({ length: hedgehogs ? lanes : 0 }, (_, lane) => ({
      lane,
      x: HEDGEHOG_BED,
      rolling: false,
    })),
    happenings: [],
    tally: { waves: 0, stopped: 0, suns: 0, rescues: 0, planted: {} },
    ending: null,
  };
}

function change(garden: Garden, edit: (draft: Garden) => void): Step<Garden> {
  const draft = draftOf(garden);
  const firstNew = draft.happenings.length;
  edit(draft);
  return { state: draft, cues: soundsSince(draft.happenings, firstNew) };
}

function end(draft: Garden, result: 'won' | 'lost'): void {
  draft.ending = { result, at: draft.timeMs };
  draft.held = null;
  draft.speed = 1;
  draft.suns = [];
  draft.shots = [];
  announce(draft, result);
}

function advance(draft: Garden): void {
  draft.timeMs += STEP_MS;
  // After a win a hedgehog rolls on out of sight. After a loss the score must stand.
  if (draft.ending?.result !== 'lost') stepHedgehogs(draft);
  if (draft.ending) return;
  stepSuns(draft);
  stepWaves(draft);
  stepPlants(draft);
  stepShots(draft);
  stepZombies(draft);
  if (draft.zombies.some(hasReachedHouse)) end(draft, 'lost');
  else if (isEveryZombieDown(draft)) end(draft, 'won');
}

const waitsOnTime = ({ ending, timeMs }: Garden): boolean =>
  !ending || timeMs < ending.at + ENDING_MS;

function tick(garden: Garden): Step<Garden> {
  if (!waitsOnTime(garden)) return quietly(garden);
  const lagMs = garden.lagMs + TICK_MS * garden.speed;
  if (lagMs < STEP_MS) return quietly({ ...garden, lagMs });
  const step = change({ ...garden, lagMs: lagMs - STEP_MS }, advance);
  const isCelebrated = !waitsOnTime(step.state) && outcome(step.state)?.stars;
  return isCelebrated ? { ...step, cues: [FANFARE] } : step;
}

const endlessOutcome = ({ waves, stopped }: Tally): Outcome => ({
  result: 'done',
  score: { value: stopped, better: 'higher' },
  stars: ENDLESS_STARS.filter((needed) => waves >= needed).length,
});

function outcome({ ending, options, tally }: Garden): Outcome | undefined {
  if (!ending) return undefined;
  if (options.level === 'endless') return endlessOutcome(tally);
  const stars = ending.result === 'won' ? Math.max(1, 3 - tally.rescues) : 0;
  return { result: ending.result, score: null, stars };
}

export const rules: Rules<GardenOptions, Garden, GardenAction, Tally> = {
  version: 1,
  schemas: { options: GardenOptionsSchema, state: GardenSchema, detail: TallySchema },
  readOptions,
  nextOptions,
  voices: () => VOICES,
  needs: () => ({}),
  start,

  step(garden, action) {
    if (action.type === 'tick') return tick(garden);
    if (action.type === 'resume' || garden.ending) return quietly(garden);
    return change(garden, (draft) => makeMove(draft, action));
  },

  waitsOnTime,
  outcome,

  record({ options, tally, ending }) {
    const hasMoved = tally.suns > 0 || Object.keys(tally.planted).length > 0;
    if (!hasMoved && !ending) return undefined;
    const hasScore = options.level === 'endless' && tally.stopped > 0;
    return {
      options,
      level: loggedLevel(options),
      detail: tally,
      ...(hasScore && { reached: endlessOutcome(tally) }),
    };
  },
};
