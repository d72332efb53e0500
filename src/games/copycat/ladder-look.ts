import { msg } from '@lit/localize';
import type { LadderLook } from '../../listening/ladder-view.ts';
import { stepPicture } from './pictures.ts';
import { places } from './places.ts';
import { ladder } from './rules/ladder.ts';
import type { CopyOptions } from './rules/options.ts';
import { damped } from './rules/sounds.ts';
import type { CopyStep } from './rules/steps.ts';
import { stepName } from './words.ts';

export const ladderLook: LadderLook<CopyOptions, CopyStep> = {
  ladder,
  label: () => msg('The cat’s journey'),
  places,
  name: stepName,
  picture: stepPicture,
  sound: (index) => damped(index % 8),
};
