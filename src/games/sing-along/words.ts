import { msg, str } from '@lit/localize';
import { CENTS_PER_SEMITONE } from '../../music/pitch.ts';
import { formatNumber, plural } from '../../platform/language/format.ts';
import type { NoteTask, Task } from './rules/steps.ts';

const TUNE_NAMES: Record<NoteTask['tune'], () => string> = {
  one: () => msg('One note'),
  long: () => msg('A long note'),
  cuckoo: () => msg('Two notes'),
  leap: () => msg('Two notes'),
  step: () => msg('Two close notes'),
  three: () => msg('Three notes'),
  four: () => msg('Four notes'),
  song: () => msg('Songs'),
};

/** What is to be sung, for the child. */
export function taskName(task: Task): string {
  if (task.kind === 'notes') return TUNE_NAMES[task.tune]();
  if (task.kind !== 'swoop') return task.kind === 'hold' ? msg('Hold a note') : msg('Make a sound');
  if (task.way === 'both') return msg('Swoop up and down');
  return task.way === 'up' ? msg('Swoop up') : msg('Swoop down');
}

/** What the guide says. */
export function taskLine(task: Task): string {
  if (task.kind === 'notes') return msg('Listen, then sing the same.');
  if (task.kind === 'swoop') return msg('Slide your voice like the bird.');
  return task.kind === 'hold' ? msg('Sing one long note.') : msg('Listen, then sing to the bird.');
}

export function stepName(task: Task): string {
  const kind = taskName(task);
  if (task.kind !== 'notes') return kind;
  if (!task.isByEar) return msg(str`${kind}, with the picture`);
  const count = task.cents / CENTS_PER_SEMITONE;
  const keys = formatNumber(count, 2);
  return plural(
    count,
    msg(str`${kind}, within ${keys} key`),
    msg(str`${kind}, within ${keys} keys`),
  );
}
