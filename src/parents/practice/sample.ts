// What a grown-up hears of an exercise: what its game plays before it waits for the child.
import {
  TICK_MS,
  type Action,
  type CuedBeat,
  type HostAction,
  type Rules,
} from '../../core/game-rules.ts';
import type { Learner } from '../../core/records.ts';
import type { Beat } from '../../core/sound.ts';
import { COURSES } from '../../games/courses.ts';
import { exerciseOf, splitPart } from '../../learning/practice.ts';
import type { LoadedGame } from '../games.ts';

const LONGEST_SECONDS = 20;
/** A child whose voice is known, so that no game sets out to find it. */
const LISTENER: Learner = { age: 8, songs: [], voiceRange: [60, 69] };
const QUIET_TICK: HostAction = { type: 'tick', reading: { pitch: null, decibels: -70 } };

function opening(rules: Rules, start: ReturnType<Rules['start']>): Beat[] {
  const heard: Beat[] = [];
  let [state, phrase] = [start, [] as CuedBeat<Action>[]];
  function act(action: Action, now: number): void {
    const step = rules.step(state, action);
    state = step.state;
    for (const cue of step.cues) {
      if ('voice' in cue) heard.push({ at: now, sound: cue });
      if ('phrase' in cue)
        phrase = cue.phrase
          .map((beat) => ({ ...beat, at: now + beat.at }))
          .sort((a, b) => a.at - b.at);
    }
  }
  act({ type: 'resume' }, 0);
  for (let now = 0; now < LONGEST_SECONDS; now += TICK_MS / 1000) {
    for (let beat = phrase[0]; beat && beat.at <= now; beat = phrase[0]) {
      phrase.shift();
      if (beat.sound) heard.push({ at: beat.at, sound: beat.sound });
      if (beat.action) act(beat.action, beat.at);
    }
    if (heard.length > 0 && rules.listens?.(state)) break;
    if (rules.waitsOnTime(state)) act(QUIET_TICK, now);
    else if (phrase.length === 0) break;
  }
  return heard.map((beat) => ({ ...beat, at: beat.at - (heard[0]?.at ?? 0) }));
}

export function sampleOf(part: string, games: readonly LoadedGame[]): readonly Beat[] {
  const rules = games.find(({ entry }) => entry.id === splitPart(part).game)?.rules;
  const options = exerciseOf(part, COURSES)?.([], LISTENER).options;
  if (!rules || !options) return [];
  const state = rules.start(options, 1, LISTENER);
  return rules.sample?.(state) ?? opening(rules, state);
}
