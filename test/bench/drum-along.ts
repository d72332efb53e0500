// Measures how fair Drum Along is, on seeded drummers who play it through the real rules.
import { chanceOfAtLeast, mean } from '../../src/core/maths.ts';
import { Random } from '../../src/core/random.ts';
import { NEW_LEARNER } from '../../src/core/records.ts';
import { judgeEcho } from '../../src/games/drum-along/rules/judging.ts';
import { rules } from '../../src/games/drum-along/rules/rules.ts';
import { STEPS } from '../../src/games/drum-along/rules/steps.ts';
import { winsToPass } from '../../src/learning/ladder.ts';
import {
  atRandom,
  drum,
  hammering,
  ownTempo,
  steady,
  WRONG_RHYTHMS,
  wrongly,
} from '../support/drummers.ts';
import type { Row } from './table.ts';

const TRIES = 6;
const DEALS = 400;
const STALL_SECONDS = 0.2;

const isWon = (state) => rules.outcome(state).result === 'won';
const percent = (share) => `${(100 * share).toFixed(1)}%`;

/** `plays` is for each step and drummer. */
export function drumAlongRows(plays = 100, among = STEPS): Row[] {
  const judged = among.filter(({ task }) => task.kind !== 'bang');
  const songs = judged.filter(({ task }) => task.kind === 'beat');
  const echoes = judged.filter(({ task }) => task.kind === 'echo');
  const byEar = judged.filter(({ isLesson }) => !isLesson);
  const random = new Random(1);
  const played = ({ id }, drummer) =>
    Array.from({ length: plays }, () => drum({ step: id }, random.below(2 ** 32), drummer(random)));
  const winRate = (step, drummer) => mean(played(step, drummer).map((state) => +isWon(state)));

  /** The step that does worst is the one that is reported. */
  function row(measure, steps, shareAt, { least = 0, under = Infinity, n = plays }): Row {
    const shares = steps.map((step) => ({ id: step.id, share: shareAt(step) }));
    const [{ id, share }] = shares.sort((a, b) => (least ? a.share - b.share : b.share - a.share));
    return {
      measure: `${measure}, worst of ${steps.length} steps (n = ${n} each)`,
      target: least ? `${100 * least}% or more` : `under ${100 * under}%`,
      result: `${percent(share)} at ${id}`,
      met: share >= least && share < under,
    };
  }

  const steadily = (spread, delay) => (step) => winRate(step, steady(spread, delay));
  const passes = (drummer) => (step) =>
    chanceOfAtLeast(winsToPass(step), Array(TRIES).fill(winRate(step, drummer)));
  /** The judge is asked directly, since telling 3% from 5% takes thousands of rhythms. */
  const accepted =
    (change) =>
    ({ id }) => {
      const options = rules.readOptions({ step: id }, [], NEW_LEARNER);
      const deal = () => rules.start(options, random.below(2 ** 32), NEW_LEARNER).pieces;
      const echoOf = ({ places, beatSeconds }) =>
        wrongly(change)(random)(places.map((place) => place * beatSeconds));
      const pieces = Array.from({ length: DEALS }, deal).flat();
      return mean(pieces.map((piece) => +judgeEcho(piece, echoOf(piece)).kept));
    };

  /** One stall a phrase, often on its edge. The taps in it are handled before its timers, or after. */
  function isChangedByStall({ id }, seed) {
    const stalls = new Map();
    const side = random.pick([0, STALL_SECONDS]);
    function handledAt(at, phrase) {
      const edges = phrase.filter(({ action }) => action?.type === 'ask' || action?.type === 'end');
      if (!stalls.has(phrase))
        stalls.set(phrase, random.pick(edges).at + random.between(-1, 1) * random.pick([0.2, 5]));
      const from = stalls.get(phrase);
      return at >= from && at < from + STALL_SECONDS ? from + side : at;
    }
    // This drummer is on the border between grades, and in turn lags or echoes as soon as it may.
    const drummer = () => steady(0.08, seed % 2 ? -0.55 : 0.3)(new Random(seed));
    const [calm, stalled] = [
      drum({ step: id }, seed, drummer()),
      drum({ step: id }, seed, drummer(), handledAt),
    ];
    return JSON.stringify(calm.results) !== JSON.stringify(stalled.results);
  }
  const changed = judged.flatMap((step) =>
    Array.from({ length: plays }, (_, seed) => isChangedByStall(step, seed)),
  );

  const wins = { least: 0.95 };
  const rarely = { under: 0.05 };
  return [
    ...[0, 150, 300].map((ms) =>
      row(`Spread 30 ms, ${ms} ms late, wins a beat step`, songs, steadily(0.03, ms / 1000), wins),
    ),
    row('Spread 30 ms, 300 ms late, wins an echo step', echoes, steadily(0.03, 0.3), wins),
    row('Spread 70 ms wins the first steps by ear', byEar.slice(0, 3), steadily(0.07, 0.1), {
      least: 0.7,
    }),
    row('Random tapping passes in six tries', judged, passes(atRandom), rarely),
    row('Hammering passes in six tries', judged, passes(hammering), rarely),
    row('A tempo of one’s own passes in six tries', judged, passes(ownTempo), rarely),
    ...Object.entries(WRONG_RHYTHMS).map(([name, change]) =>
      row(
        `An echo of the right count, ${name}, is accepted`,
        echoes.filter(({ isLesson }) => !isLesson),
        accepted(change),
        { ...rarely, n: DEALS },
      ),
    ),
    {
      measure: `A 200 ms stall changes a piece’s result (n = ${changed.length} plays)`,
      target: 'never',
      result: `${changed.filter(Boolean).length}`,
      met: !changed.includes(true),
    },
  ];
}
