import { msg } from '@lit/localize';
import cactus from 'icon:fluent-emoji-flat/cactus';
import camel from 'icon:fluent-emoji-flat/camel';
import tree from 'icon:fluent-emoji-flat/evergreen-tree';
import gem from 'icon:fluent-emoji-flat/gem-stone';
import hut from 'icon:fluent-emoji-flat/hut';
import mushroom from 'icon:fluent-emoji-flat/mushroom';
import palm from 'icon:fluent-emoji-flat/palm-tree';
import rock from 'icon:fluent-emoji-flat/rock';
import rocket from 'icon:fluent-emoji-flat/rocket';
import sailboat from 'icon:fluent-emoji-flat/sailboat';
import snowman from 'icon:fluent-emoji-flat/snowman-without-snow';
import tent from 'icon:fluent-emoji-flat/tent';
import tulip from 'icon:fluent-emoji-flat/tulip';
import type { MapPlace } from '../../listening/map/ladder-look.ts';

/** The same places colour the map and the game. */
export interface Place extends MapPlace {
  readonly sky: string;
}

// prettier-ignore
export const places = (): [Place, ...Place[]] => [
  { from: 'glide-seen', name: msg('The pasture'), colour: 'grass', sky: 'sky', plants: [tulip, rock], landmark: hut },
  { from: 'two-900', name: msg('The pine wood'), colour: 'teal', sky: 'mint', plants: [tree, mushroom], landmark: tent },
  { from: 'level-500', name: msg('The canyon'), colour: 'peach', sky: 'gold', plants: [cactus, rock], landmark: camel },
  { from: 'two-300', name: msg('The dunes'), colour: 'honey', sky: 'sky', plants: [palm], landmark: sailboat },
  { from: 'four-400', name: msg('The glacier'), colour: 'sky', sky: 'pink', plants: [tree, gem], landmark: snowman },
  { from: 'quick-300', name: msg('The moon'), colour: 'lilac', sky: 'violet', plants: [rock, gem], landmark: rocket },
];
