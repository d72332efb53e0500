import { msg } from '@lit/localize';
import cactus from 'icon:fluent-emoji-flat/cactus';
import castle from 'icon:fluent-emoji-flat/castle';
import tree from 'icon:fluent-emoji-flat/deciduous-tree';
import island from 'icon:fluent-emoji-flat/desert-island';
import fir from 'icon:fluent-emoji-flat/evergreen-tree';
import mushroom from 'icon:fluent-emoji-flat/mushroom';
import palm from 'icon:fluent-emoji-flat/palm-tree';
import snowflake from 'icon:fluent-emoji-flat/snowflake';
import tulip from 'icon:fluent-emoji-flat/tulip';
import house from 'icon:fluent-emoji-flat/house-with-garden';
import type { LadderLook } from '../../ui/ladder-look.ts';
import { PATH_STEPS, stepAt } from './rules/steps.ts';
import { stepPicture } from './step-picture.ts';
import { stepName } from './words.ts';

/** The meadow has the colours, the dunes the first blank cards, and the hills the big boards. */
export const pathLook = (): LadderLook => ({
  label: msg('Listening path'),
  steps: PATH_STEPS,
  places: [
    {
      from: 'two-coloured-trumpet',
      name: msg('Flower meadow'),
      colour: 'grass',
      plants: [tulip, tree, mushroom],
      landmark: house,
    },
    {
      from: 'four-blank-harp',
      name: msg('Sandy dunes'),
      colour: 'peach',
      plants: [cactus, palm],
      landmark: island,
    },
    {
      from: 'six-steps-harp',
      name: msg('Castle hills'),
      colour: 'lilac',
      plants: [fir, snowflake],
      landmark: castle,
    },
  ],
  name: stepName,
  picture: (index) => stepPicture(stepAt(index).board),
});
