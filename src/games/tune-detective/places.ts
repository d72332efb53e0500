import { msg } from '@lit/localize';
import cat from 'icon:fluent-emoji-flat/black-cat';
import castle from 'icon:fluent-emoji-flat/castle';
import circus from 'icon:fluent-emoji-flat/circus-tent';
import oak from 'icon:fluent-emoji-flat/deciduous-tree';
import dog from 'icon:fluent-emoji-flat/dog';
import duck from 'icon:fluent-emoji-flat/duck';
import elephant from 'icon:fluent-emoji-flat/elephant';
import pine from 'icon:fluent-emoji-flat/evergreen-tree';
import ewe from 'icon:fluent-emoji-flat/ewe';
import wheel from 'icon:fluent-emoji-flat/ferris-wheel';
import flamingo from 'icon:fluent-emoji-flat/flamingo';
import goose from 'icon:fluent-emoji-flat/goose';
import cottage from 'icon:fluent-emoji-flat/house-with-garden';
import train from 'icon:fluent-emoji-flat/locomotive';
import mushroom from 'icon:fluent-emoji-flat/mushroom';
import palm from 'icon:fluent-emoji-flat/palm-tree';
import penguin from 'icon:fluent-emoji-flat/penguin';
import rabbit from 'icon:fluent-emoji-flat/rabbit';
import rock from 'icon:fluent-emoji-flat/rock';
import wheat from 'icon:fluent-emoji-flat/sheaf-of-rice';
import ship from 'icon:fluent-emoji-flat/ship';
import tractor from 'icon:fluent-emoji-flat/tractor';
import tulip from 'icon:fluent-emoji-flat/tulip';
import type { MapPlace } from '../../listening/map/ladder-look.ts';

// prettier-ignore
export const places = (): (MapPlace & { readonly sky: string })[] => [
  { from: 'loud-1', name: msg('The garden'), colour: 'grass', sky: 'lilac', plants: [tulip, oak], landmark: cottage },
  { from: 'mood-1', name: msg('The farm'), colour: 'honey', sky: 'sunrise', plants: [wheat, oak], landmark: tractor },
  { from: 'finish-1', name: msg('The station'), colour: 'mint', sky: 'ocean', plants: [pine, mushroom], landmark: train },
  { from: 'what-1', name: msg('The harbour'), colour: 'peach', sky: 'teal', plants: [palm, rock], landmark: ship },
  { from: 'faster-3', name: msg('The fair'), colour: 'pink', sky: 'violet', plants: [oak, tulip], landmark: wheel },
  { from: 'same-3', name: msg('The circus'), colour: 'teal', sky: 'pink', plants: [oak, mushroom], landmark: circus },
  { from: 'last-3', name: msg('The castle'), colour: 'lilac', sky: 'ocean', plants: [pine, rock], landmark: castle },
];

/** One of them has left its tracks in each play. */
export const SUSPECTS = [rabbit, duck, cat, elephant, goose, dog, penguin, ewe, flamingo];
