import { msg, str } from '@lit/localize';
import { formatParts } from '../../platform/language/format.ts';
import { songTitle } from '../../listening/songs.ts';
import { roundName } from '../../listening/words.ts';
import { NEW_LEARNER } from '../../core/records.ts';
import { readOptions } from './rules/route.ts';
import {
  lengthOf,
  levelOnMap,
  STEPS,
  type CopyStep,
  type Level,
  type Lights,
} from './rules/steps.ts';

export const lightsName = (lights: Lights): string =>
  ({ all: msg('All lit'), first: msg('First note lit'), none: msg('By ear') })[lights];

const levelName = ({ notes, bars, lights }: Pick<Level, 'notes' | 'bars' | 'lights'>): string =>
  msg(str`${lightsName(lights)}: ${notes} notes on ${bars} bars`);

export function stepName(step: CopyStep): string {
  const level = levelOnMap(step);
  const novelty: Partial<Record<keyof Level, string>> = {
    closeness: msg('closer notes'),
    leap: msg('wider leaps'),
    tempo: msg('quicker'),
    lengths: msg('new rhythms'),
    starts: msg('new first notes'),
  };
  const asked = lengthOf(step)
    ? levelName(level)
    : msg(str`${lightsName(level.lights)}: tunes on ${level.bars} bars`);
  return formatParts([asked, novelty[step.harder]]);
}

/** A logged level id in words: a step, a round, a song or a free choice. */
export function describeLevel(id: string): string {
  const step = STEPS.find((each) => each.id === id);
  if (step) return stepName(step);
  if (id === 'round') return roundName();
  const [kind, first = '', notes = '', lights = ''] = id.split(':');
  const route = { song: kind === 'song' ? first : '', bars: first, notes, lights };
  const options = readOptions(route, [], NEW_LEARNER);
  return options.song ? songTitle(options.song) : levelName(options);
}
