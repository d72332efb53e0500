// Takes a simulated child through months of Today, with the real plan, ladders and rules.
import { TICK_MS } from '../../../src/core/game-rules.ts';
import { markOf } from '../../../src/core/marks.ts';
import { newGame, playOf, withTime } from '../../../src/core/plays.ts';
import { Random } from '../../../src/core/random.ts';
import { addSummaries, learnerOf, summaryOf, summaryOfPlay } from '../../../src/core/summary.ts';
import { isWin } from '../../../src/learning/ladder.ts';
import { assignmentAt, lessonOn } from '../../../src/learning/lesson.ts';
import { addDays } from '../../../src/core/days.ts';
import { tickWith } from '../rules-bench.ts';
import { COURSES, RULES } from '../courses.ts';
import { Mind } from './children.ts';
import { PLAYERS } from './players.ts';

const MONDAY = '2025-01-06';
const TOY_MS = 60_000;
const QUITS_AFTER_MS = 20_000;
const LONGEST_PLAY_MS = 20 * 60_000;

/** Takes up to `most` off a silent countdown, and leaves its last tick to the rules. */
function hurry(state, most) {
  const key = ['table', 'quiz'].find((name) => state[name]?.waitMs > 0);
  const holder = key ? state[key] : state;
  const skipped = Math.max(0, Math.min((holder.waitMs ?? 0) - TICK_MS, most));
  const hurried = { ...holder, waitMs: holder.waitMs - skipped };
  return [skipped === 0 ? state : key ? { ...state, [key]: hurried } : hurried, skipped];
}

/** Hosts one play until it is decided, or until the child leaves. Time jumps while nothing ticks. */
function host(rules, first, player, mind, leavesAtMs) {
  const heard = { phrase: [], sounds: [] };
  let [state, ms, due] = [first, 0, []];
  function act(action) {
    const step = rules.step(state, action);
    state = step.state;
    if (step.cues.length === 0) return;
    heard.sounds = step.cues.filter(({ pitch }) => pitch);
    for (const { phrase } of step.cues.filter((cue) => cue.phrase)) {
      heard.phrase = phrase;
      const taps = player.taps?.(state, heard).map((at) => ({ at, action: { type: 'tap', at } }));
      due = [...phrase, ...(taps ?? [])]
        .flatMap((beat) => (beat.action ? { ms: ms + beat.at * 1000, action: beat.action } : []))
        .sort((a, b) => a.ms - b.ms);
    }
  }
  act({ type: 'resume' });
  while (ms < LONGEST_PLAY_MS) {
    if (due[0]?.ms <= ms) act(due.shift().action);
    else if (rules.waitsOnTime(state)) {
      const listens = rules.listens?.(state);
      const [hurried, skipped] = listens ? [state, 0] : hurry(state, (due[0]?.ms ?? Infinity) - ms);
      [state, ms] = [hurried, ms + skipped + TICK_MS];
      act(listens ? tickWith(player.sing(state, heard)) : { type: 'tick' });
    } else if (due.length > 0) ms = due[0].ms;
    else if (rules.outcome(state) || (ms >= leavesAtMs && rules.record(state)))
      return { state, ms: Math.round(ms) };
    else {
      ms += mind.secondsToAnswer * (state.played > 0 ? 500 : 1000);
      act(player.move(state, heard));
    }
  }
  throw new Error(`A play of ${JSON.stringify(state.options)} does not end`);
}

/** Yields at the end of each week, with that week's lessons and the log so far. */
export function* attend(
  pupil,
  {
    weeks,
    seed,
    daysAWeek = 5,
    hasMicrophone = false,
    knowsAge = true,
    limitMinutes = null,
    hidden = [],
  },
) {
  const random = new Random(seed);
  const birthYear = knowsAge ? Number(MONDAY.slice(0, 4)) - pupil.age : null;
  const child = { id: 'child', birthYear, dailyLimitMinutes: limitMinutes };
  const courses = new Map(
    [...COURSES].filter(
      ([game]) => !hidden.includes(game) && (hasMicrophone || game !== 'sing-along'),
    ),
  );
  const log = { marks: {}, summary: summaryOf([]), wholePlays: [] };
  let [minutes, lessonsTaken, stamp, hasJustLost] = [0, 0, 0, false];

  function play({ game, purpose, options, tag }, learner, mind) {
    const rules = RULES.get(game);
    const deal = {
      id: `${++stamp}`,
      childId: child.id,
      game,
      slot: game,
      lesson: tag,
      purpose,
      options,
      learner,
    };
    const moment = { startedAt: stamp, day: tag.day, utcOffsetMinutes: 0 };
    const dealt = newGame(rules, { ...deal, seed: random.below(2 ** 32) }, moment);
    const leavesAtMs = rules.isToy ? TOY_MS : mind.quits(hasJustLost) ? QUITS_AFTER_MS : Infinity;
    const { state, ms } = host(rules, dealt.state, PLAYERS[game](mind), mind, leavesAtMs);
    return playOf(rules, withTime({ ...dealt, state }, tag.day, ms));
  }

  function takeLesson(day) {
    const mind = new Mind(pupil, minutes, random, lessonsTaken++);
    const lesson = lessonOn(day, child, log, courses);
    const [plays, summaries] = [[], [log.summary]];
    while (plays.at(-1)?.outcome !== 'abandoned') {
      // `lesson.pupil.marks` is the log itself, so each round is chosen from the latest plays.
      const next = assignmentAt(lesson, plays.length);
      if (!next) break;
      const played = play(next, lesson.pupil.learner, mind);
      plays.push({ ...markOf(played), ms: played.playedMs });
      (log.marks[next.game] ??= []).push(markOf(played));
      log.wholePlays.push(played);
      summaries.push(summaryOfPlay(played));
      minutes += played.playedMs / 60_000;
      if (played.grade) hasJustLost = !isWin(played.grade);
    }
    log.summary = addSummaries(summaries);
    return plays;
  }

  for (let week = 0; week < weeks; week++) {
    const days = Array.from({ length: daysAWeek }, (_, day) => addDays(MONDAY, 7 * week + day));
    const lessons = days.map(takeLesson);
    const today = days.at(-1);
    yield { lessons, today, ...log, learner: learnerOf(child, log.summary, today) };
  }
}
