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
import type { TemplateResult } from 'lit';
import type { MapPlace } from '../../listening/map/ladder-look.ts';

const place = (
  from: string,
  name: string,
  colour: string,
  landmark: TemplateResult,
  ...plants: TemplateResult[]
): MapPlace => ({ from, name, colour, landmark, plants });

/** The cat's journey, in its box. */
export const places = (): MapPlace[] => [
  place('two-notes-lit', msg('The cat’s house'), 'peach', house, tulip, yarn),
  place('two-notes', msg('The farm'), 'grass', tractor, tree, wheat),
  place('tempo-84', msg('The harbour'), 'sky', sailboat, palm),
  place('four-notes-first-lit', msg('The fair'), 'pink', circus, balloon),
  place('fa-first-lit', msg('The desert'), 'honey', tent, cactus),
  place('five-notes-first-lit', msg('The mountains'), 'mint', mountain, fir, mushroom),
  place('start-anywhere', msg('The castle'), 'lilac', castle, star),
];
