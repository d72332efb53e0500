import { msg, str } from '@lit/localize';
import { CENTS_PER_SEMITONE } from '../../music/pitch.ts';
import { formatParts, formatNumber, plural } from '../../platform/language/format.ts';
import { movesOf, type Move, type Shape } from './rules/shapes.ts';
import { STEPS, type GoatStep, type Task } from './rules/steps.ts';

const moveName = (move: Move): string =>
  move === 1
    ? msg('Up', { id: 'tune-goes-up' })
    : move === -1
      ? msg('Down', { id: 'tune-goes-down' })
      : msg('Same', { id: 'tune-stays' });

export const shapeName = (shape: Shape): string => formatParts(movesOf(shape).map(moveName));

function kindOf({ shapes, manner }: Task): string {
  if (manner === 'glide') return msg('Sliding notes');
  if (manner === 'loud') return msg('Loud and soft');
  if (manner === 'pause') return msg('A long wait');
  if (manner === 'quick') return msg('Four quick notes');
  if (shapes.includes('s')) return msg('Up, down or the same');
  if (shapes.includes('u')) return msg('Two notes');
  if (shapes.includes('us')) return msg('Three notes, two alike');
  if (shapes.includes('uu')) return shapes.includes('ud') ? msg('Three notes') : msg('Stairs');
  if (shapes.includes('ud')) return msg('Hill or valley');
  if (!shapes.includes('uuu')) return msg('Four notes, one turn');
  return shapes.includes('uud') ? msg('Any four notes') : msg('Four notes');
}

export function stepName(task: Task & Partial<GoatStep>): string {
  const kind = kindOf(task);
  if (task.picture === 'always') return msg(str`${kind}, with the picture`);
  if (task.picture === 'half') return msg(str`${kind}, sometimes with the picture`);
  // The first step of a kind is asked at whatever gap the child can hear.
  if (STEPS.find((step) => step.kind === task.kind) === task) return kind;
  const count = task.value / CENTS_PER_SEMITONE;
  const keys = formatNumber(count, 2);
  return plural(count, msg(str`${kind}, ${keys} key apart`), msg(str`${kind}, ${keys} keys apart`));
}
