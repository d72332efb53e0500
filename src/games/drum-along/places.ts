import { msg } from '@lit/localize';
import balloon from 'icon:fluent-emoji-flat/balloon';
import banana from 'icon:fluent-emoji-flat/banana';
import blossom from 'icon:fluent-emoji-flat/blossom';
import canoe from 'icon:fluent-emoji-flat/canoe';
import castle from 'icon:fluent-emoji-flat/castle';
import circus from 'icon:fluent-emoji-flat/circus-tent';
import tree from 'icon:fluent-emoji-flat/deciduous-tree';
import wheel from 'icon:fluent-emoji-flat/ferris-wheel';
import flamingo from 'icon:fluent-emoji-flat/flamingo';
import hut from 'icon:fluent-emoji-flat/hut';
import palm from 'icon:fluent-emoji-flat/palm-tree';
import reeds from 'icon:fluent-emoji-flat/sheaf-of-rice';
import ship from 'icon:fluent-emoji-flat/ship';
import tulip from 'icon:fluent-emoji-flat/tulip';
import melon from 'icon:fluent-emoji-flat/watermelon';
import type { MapPlace } from '../../listening/map/ladder-look.ts';

/** The same places colour the map and the game. Each ends with a concert. */
// prettier-ignore
export const places = (): MapPlace[] => [
  { from: 'bang', name: msg('The jungle'), colour: 'grass', sky: 'mint', plants: [palm, banana], landmark: hut },
  { from: 'rests-6', name: msg('The river'), colour: 'mint', plants: [flamingo, reeds], landmark: canoe },
  { from: 'silence-60', name: msg('The beach'), colour: 'honey', plants: [palm, melon], landmark: ship },
  { from: 'rests-8', name: msg('The circus'), colour: 'peach', sky: 'gold', plants: [tree, balloon], landmark: circus },
  { from: 'dotted-5', name: msg('The castle'), colour: 'teal', sky: 'pink', plants: [tree, tulip], landmark: castle },
  { from: 'mixed-8', name: msg('The carnival'), colour: 'lilac', sky: 'peach', plants: [balloon, blossom], landmark: wheel },
];
