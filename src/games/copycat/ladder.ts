import { msg } from '@lit/localize';
import { html } from 'lit';
import type { LadderLook } from '../../listening/map/ladder-look.ts';
import { stepPicture } from './pictures.ts';
import { places } from './places.ts';
import { STEPS } from './rules/steps.ts';
import { stepName } from './words.ts';

export const ladderLook = (start: number): LadderLook => ({
  label: msg('The cat’s journey'),
  steps: STEPS,
  start,
  places: places(),
  name: (index) => (STEPS[index] ? stepName(STEPS[index]) : ''),
  picture: (index) => (STEPS[index] ? stepPicture(STEPS[index]) : html``),
});
