import { msg } from '@lit/localize';
import balloon from 'icon:fluent-emoji-flat/balloon';
import cactus from 'icon:fluent-emoji-flat/cactus';
import castle from 'icon:fluent-emoji-flat/castle';
import circus from 'icon:fluent-emoji-flat/circus-tent';
import tree from 'icon:fluent-emoji-flat/deciduous-tree';
import fir from 'icon:fluent-emoji-flat/evergreen-tree';
import star from 'icon:fluent-emoji-flat/glowing-star';
import house from 'icon:fluent-emoji-flat/house';
import mushroom from 'icon:fluent-emoji-flat/mushroom';
import palm from 'icon:fluent-emoji-flat/palm-tree';
import sailboat from 'icon:fluent-emoji-flat/sailboat';
import wheat from 'icon:fluent-emoji-flat/sheaf-of-rice';
import mountain from 'icon:fluent-emoji-flat/snow-capped-mountain';
import tent from 'icon:fluent-emoji-flat/tent';
import tractor from 'icon:fluent-emoji-flat/tractor';
import tulip from 'icon:fluent-emoji-flat/tulip';
import yarn from 'icon:fluent-emoji-flat/yarn';
import type { LadderLook } from '../../listening/ladder-view.ts';
import { stepPicture } from './pictures.ts';
import { ladder } from './rules/ladder.ts';
import type { CopyOptions } from './rules/options.ts';
import { damped } from './rules/sounds.ts';
import type { CopyStep } from './rules/steps.ts';
import { stepName } from './words.ts';

export const ladderLook: LadderLook<CopyOptions, CopyStep> = {
  ladder,
  label: () => msg('The cat’s journey'),
  // prettier-ignore
  places: () => [
    { from: 'two-notes-lit', name: msg('The cat’s house'), colour: 'peach', plants: [tulip, yarn], landmark: house },
    { from: 'two-notes', name: msg('The farm'), colour: 'grass', plants: [tree, wheat], landmark: tractor },
    { from: 'tempo-84', name: msg('The harbour'), colour: 'sky', plants: [palm], landmark: sailboat },
    { from: 'four-notes-first-lit', name: msg('The fair'), colour: 'pink', plants: [balloon], landmark: circus },
    { from: 'fa-first-lit', name: msg('The desert'), colour: 'honey', plants: [cactus], landmark: tent },
    { from: 'five-notes-first-lit', name: msg('The mountains'), colour: 'mint', plants: [fir, mushroom], landmark: mountain },
    { from: 'start-anywhere', name: msg('The castle'), colour: 'lilac', plants: [star], landmark: castle },
  ],
  name: stepName,
  picture: stepPicture,
  sound: (index) => damped(index % 8, 'shapes'),
};
