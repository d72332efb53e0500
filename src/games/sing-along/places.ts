import { msg } from '@lit/localize';
import castle from 'icon:fluent-emoji-flat/castle';
import blossom from 'icon:fluent-emoji-flat/cherry-blossom';
import tree from 'icon:fluent-emoji-flat/evergreen-tree';
import wheel from 'icon:fluent-emoji-flat/ferris-wheel';
import gem from 'icon:fluent-emoji-flat/gem-stone';
import hut from 'icon:fluent-emoji-flat/hut';
import mushroom from 'icon:fluent-emoji-flat/mushroom';
import palm from 'icon:fluent-emoji-flat/palm-tree';
import rock from 'icon:fluent-emoji-flat/rock';
import sailboat from 'icon:fluent-emoji-flat/sailboat';
import snowman from 'icon:fluent-emoji-flat/snowman-without-snow';
import tent from 'icon:fluent-emoji-flat/tent';
import tulip from 'icon:fluent-emoji-flat/tulip';
import type { MapPlace } from '../../listening/map/ladder-look.ts';

/** The same places colour the map and the game. */
interface Place extends MapPlace {
  readonly sky: string;
}

// prettier-ignore
export const places = (): Place[] => [
  { from: 'any-sound', name: msg('The nest'), colour: 'grass', sky: 'sky', plants: [tulip, mushroom], landmark: hut },
  { from: 'one-150', name: msg('The pine wood'), colour: 'teal', sky: 'mint', plants: [tree, mushroom], landmark: tent },
  { from: 'one-100', name: msg('The dunes'), colour: 'honey', sky: 'sky', plants: [palm, rock], landmark: sailboat },
  { from: 'one-80', name: msg('The fairground'), colour: 'mint', sky: 'pink', plants: [blossom, tulip], landmark: wheel },
  { from: 'one-70', name: msg('The glacier'), colour: 'sky', sky: 'lilac', plants: [tree, gem], landmark: snowman },
  { from: 'four-60', name: msg('The castle'), colour: 'lilac', sky: 'peach', plants: [tulip, gem], landmark: castle },
];
