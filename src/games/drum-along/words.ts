import { msg } from '@lit/localize';
import { PLAYERS } from '../../music/players.ts';
import type { DrumState } from './rules/state.ts';
import { paceOf, type BeatTask, type DrumStep, type EchoTask, type Task } from './rules/steps.ts';

export const beatName = (): string => msg('Keep the beat');
export const echoName = (): string => msg('Echo a rhythm');

function songsName(task: BeatTask): string {
  const { band, pattern, partner, silence } = task;
  if (band && pattern) return msg('A pattern with the band');
  if (band)
    return band.players < PLAYERS.length ? msg('Drum with the band') : msg('The whole band');
  if (partner) return partner < 1 ? msg('Go on alone') : msg('Drum together');
  if (pattern)
    return pattern.beats === 3 ? msg('Strong beats in three') : msg('Strong beats in two');
  if (silence) return msg('Drum through the silence');
  return {
    walking: beatName(),
    slow: msg('Slow songs'),
    quick: msg('Quick songs'),
    any: msg('Slow and quick songs'),
  }[paceOf(task)];
}

function rhythmsName({ figures, isSeen }: EchoTask): string {
  const [figure] = figures;
  if (isSeen) return figure === 'even' ? msg('Echo the taps') : msg('Echo with the picture');
  if (figures.length > 1) return echoName();
  if (figure === 'rest') return msg('Rhythms with rests');
  if (figure === 'halves') return msg('Rhythms with quick notes');
  if (figure === 'dotted') return msg('Dotted rhythms');
  return figure ? msg('Rhythms off the beat') : msg('The rhythm of a song');
}

/** What the guide says. */
export function taskLine(task: Task): string {
  if (task.kind === 'bang') return msg('Bang the drum');
  if (task.kind === 'echo') return msg('Listen, then drum it back.');
  if (task.pattern) return msg('Watch the pattern, and keep it going.');
  return task.silence
    ? msg('Keep drumming when the music stops.')
    : msg('Drum along with the music.');
}

export function stepName({ task }: DrumStep): string {
  if (task.kind === 'bang') return msg('Bang the drum');
  return task.kind === 'beat' ? songsName(task) : rhythmsName(task);
}

export const verdictOf = ({ wasKept }: DrumState): string =>
  wasKept ? msg('Yes!') : msg('Nice try!');
