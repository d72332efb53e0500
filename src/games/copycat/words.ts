import { msg, str } from '@lit/localize';
import { songTitle } from '../../listening/songs.ts';
import type { CopyOptions } from './rules/options.ts';
import { stepIndex, STEPS, type CopyStep, type Level, type Lights } from './rules/steps.ts';

export const lightsName = (lights: Lights): string =>
  ({ all: msg('All lit'), first: msg('First note lit'), none: msg('By ear') })[lights];

const levelName = ({ notes, bars, lights }: Pick<Level, 'notes' | 'bars' | 'lights'>): string =>
  msg(str`${lightsName(lights)}: ${notes} notes on ${bars} bars`);

export function stepName({ level, harder }: CopyStep): string {
  const novelty: Partial<Record<keyof Level, string>> = {
    closeness: msg('closer notes'),
    leap: msg('wider leaps'),
    tempo: msg('quicker'),
    lengths: msg('new rhythms'),
    starts: msg('new first notes'),
  };
  return [levelName(level), novelty[harder]].filter(Boolean).join(', ');
}

export function optionsName(options: CopyOptions): string {
  if (options.song) return songTitle(options.song);
  const step = STEPS[stepIndex(options.step)];
  return step ? stepName(step) : levelName(options);
}
