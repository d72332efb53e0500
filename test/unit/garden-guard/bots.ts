// Players for balancing the levels. Each sees only what is on the screen, and taps one thing at a time.
import { Random } from '../../../src/core/random.ts';
import { isFloating } from '../../../src/games/garden-guard/rules/harm.ts';
import { COLUMNS, middleOf, SQUARE } from '../../../src/games/garden-guard/rules/lawn.ts';
import { LEVELS } from '../../../src/games/garden-guard/rules/levels.ts';
import { canPlant, plantOn } from '../../../src/games/garden-guard/rules/moves.ts';
import { PLANTS, SHOTS } from '../../../src/games/garden-guard/rules/plants.ts';
import { rules } from '../../../src/games/garden-guard/rules/rules.ts';

/** A child's speed. Planting takes two taps. */
const TAP_EVERY_MS = 1000;
const BUTTERCUPS_WANTED = 6;

const sum = (values) => values.reduce((total, value) => total + value, 0);
const lanesOf = ({ options }) => [...Array(LEVELS[options.level].lanes).keys()];
const inLane = (things, lane) => things.filter((thing) => thing.lane === lane);
const toughness = (zombies) => sum(zombies.map(({ health, gear }) => health + gear));
const collect = ({ suns: [sun] }) => sun && { type: 'collect', id: sun.id };

const freeSquares = (garden) =>
  lanesOf(garden)
    .flatMap((lane) => Array.from({ length: COLUMNS }, (_, column) => ({ lane, column })))
    .filter((square) => !plantOn(garden, square));

function firepower({ kind }) {
  const { job, everyMs } = PLANTS[kind];
  return job.type === 'shoot' ? (SHOTS[job.shot].harm * job.volley * 3000) / everyMs : 0;
}

/** Sun first, a shooter for each zombie, the right answer to each kind, popcorn for a crowd. */
function plan(garden) {
  const { plants, zombies, options } = garden;
  const free = freeSquares(garden);
  const has = (kind) => options.plants.includes(kind);
  const grows = (kind, lane) => inLane(plants, lane).some((plant) => plant.kind === kind);
  const power = (lane) => sum(inLane(plants, lane).map(firepower));
  const front = (lane) => Math.min(...inLane(zombies, lane).map(({ x }) => x));
  const place = (kind, lane, columns) => {
    const square = columns
      .map((column) => free.find((each) => each.lane === lane && each.column === column))
      .find((each) => each && middleOf(each).x < front(lane));
    return has(kind) && square ? { kind, square } : undefined;
  };
  const shooter = (kind, lane) => place(kind, lane, [1, 2, 3, 4, 5, 0]);
  const cheapShooter = (lane) => shooter('pea-shooter', lane) ?? shooter('dandelion', lane);
  const danger = (lane) => toughness(inLane(zombies, lane)) / (power(lane) + 0.5);
  const lanes = lanesOf(garden).sort((a, b) => danger(b) - danger(a) || power(a) - power(b));
  const inFirstLane = (choose) => lanes.map(choose).find(Boolean);

  const blast = () => {
    if (!canPlant(garden, 'popcorn')) return undefined;
    const worth = (square) =>
      toughness(
        zombies.filter(
          ({ lane, x }) =>
            Math.abs(lane - square.lane) <= 1 && Math.abs(x - middleOf(square).x) < 1.4 * SQUARE,
        ),
      ) * (square.column < 3 ? 3 : 1);
    const [square] = free.toSorted((a, b) => worth(b) - worth(a));
    return square && worth(square) >= 36 ? { kind: 'popcorn', square } : undefined;
  };
  const firstShooter = (lane) => danger(lane) > 0 && power(lane) === 0 && cheapShooter(lane);
  const popBalloon = (lane) =>
    inLane(zombies, lane).some(isFloating) &&
    !grows('dandelion', lane) &&
    shooter('dandelion', lane);
  const wall = (lane) =>
    danger(lane) > 5 &&
    canPlant(garden, 'walnut') &&
    !grows('walnut', lane) &&
    place('walnut', lane, [6, 5, 4, 3, 2]);
  const buttercups = plants.filter(({ kind }) => kind === 'buttercup').length;
  const sun = (lane) =>
    buttercups < BUTTERCUPS_WANTED &&
    canPlant(garden, 'buttercup') &&
    place('buttercup', lane, [0, 1]);
  const strengthen = (lane) =>
    (power(lane) >= 2 && !grows('snowdrop', lane) && shooter('snowdrop', lane)) ||
    (grows('walnut', lane) && place('bramble', lane, [7])) ||
    (shooter('tomato', lane) ?? shooter('triplets', lane) ?? cheapShooter(lane));

  return (
    blast() ?? [firstShooter, popBalloon, wall, sun, strengthen].map(inFirstLane).find(Boolean)
  );
}

/** Each bot is made afresh for a game, and returns its next tap, if it has one. */
const BOTS = {
  sensible() {
    let square;
    return (garden) => {
      if (garden.held) return { type: 'use', ...square };
      const next = plan(garden);
      if (!next || !canPlant(garden, next.kind) || garden.suns.length > 3) return collect(garden);
      square = next.square;
      return { type: 'pick', tool: next.kind };
    };
  },

  /** Collects the suns, fancies any plant, saves up for it and puts it anywhere. */
  careless(seed) {
    const random = new Random(seed + 1_000_003);
    let fancied;
    return (garden) => {
      if (garden.held) {
        fancied = undefined;
        const square = random.pick(freeSquares(garden));
        return square && { type: 'use', ...square };
      }
      fancied ??= random.pick(garden.options.plants);
      if (canPlant(garden, fancied)) return { type: 'pick', tool: fancied };
      // It will save up, but not sit through a recharge.
      if (garden.bank >= PLANTS[fancied].price) fancied = undefined;
      return collect(garden);
    };
  },

  idle: () => () => undefined,
};

/** Plays until the result is decided or `untilMs`, and returns the garden as it then stands. */
export function playLevel(botName, options, seed, { untilMs = Infinity, onStep } = {}) {
  const nextTap = BOTS[botName](seed);
  let garden = rules.start(options, seed);
  const act = (action) => {
    const step = rules.step(garden, action);
    garden = step.state;
    onStep?.(step);
  };
  while (!garden.ending && garden.timeMs < untilMs) {
    act({ type: 'tick' });
    const tap = (garden.timeMs + garden.lagMs) % TAP_EVERY_MS === 0 && nextTap(garden);
    if (tap) act(tap);
  }
  return garden;
}
