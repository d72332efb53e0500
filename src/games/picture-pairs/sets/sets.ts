import type { SetId } from '../rules/options.ts';
import { animals } from './animals.ts';
import { food } from './food.ts';
import type { Picture, PictureSet } from './picture-set.ts';
import { symbols } from './symbols.ts';
import { vehicles } from './vehicles.ts';

export const PICTURE_SETS: Record<SetId, PictureSet> = { symbols, animals, food, vehicles };

export function pictureOf(set: SetId, face: number): Picture {
  const picture = PICTURE_SETS[set].pictures[face];
  if (!picture) throw new RangeError(`The set ${set} has no picture ${face}`);
  return picture;
}
