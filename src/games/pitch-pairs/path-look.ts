import { msg, str } from '@lit/localize';
import cactus from 'icon:fluent-emoji-flat/cactus';
import castle from 'icon:fluent-emoji-flat/castle';
import circus from 'icon:fluent-emoji-flat/circus-tent';
import cloud from 'icon:fluent-emoji-flat/cloud';
import tree from 'icon:fluent-emoji-flat/deciduous-tree';
import fir from 'icon:fluent-emoji-flat/evergreen-tree';
import balloon from 'icon:fluent-emoji-flat/balloon';
import fish from 'icon:fluent-emoji-flat/fish';
import house from 'icon:fluent-emoji-flat/house-with-garden';
import hut from 'icon:fluent-emoji-flat/hut';
import mushroom from 'icon:fluent-emoji-flat/mushroom';
import palm from 'icon:fluent-emoji-flat/palm-tree';
import rainbow from 'icon:fluent-emoji-flat/rainbow';
import rocket from 'icon:fluent-emoji-flat/rocket';
import sailboat from 'icon:fluent-emoji-flat/sailboat';
import mountain from 'icon:fluent-emoji-flat/snow-capped-mountain';
import star from 'icon:fluent-emoji-flat/star';
import tent from 'icon:fluent-emoji-flat/tent';
import tulip from 'icon:fluent-emoji-flat/tulip';
import type { LadderLook } from '../../listening/ladder-view.ts';
import type { MapPlace } from '../../listening/map/ladder-look.ts';
import { sampleOf } from './choices.ts';
import type { PitchOptions } from './rules/board.ts';
import { path } from './rules/path.ts';
import type { PathStep } from './rules/steps.ts';
import { stepPicture } from './step-picture.ts';
import { stepName } from './words.ts';

// prettier-ignore
const places = (): MapPlace[] => [
  { from: 'two-coloured-trumpet', name: msg('Flower meadow'), colour: 'grass', plants: [tulip, tree], landmark: house },
  { from: 'two-sevenths-reminded', name: msg('Echo wood'), colour: 'mint', plants: [mushroom, fir, tree], landmark: tent },
  { from: 'fifths', name: msg('Sandy dunes'), colour: 'honey', plants: [cactus, palm], landmark: hut },
  { from: 'thirds', name: msg('Blue lake'), colour: 'sky', sky: 'sky-wash', plants: [fish], landmark: sailboat },
  { from: 'tones', name: msg('Castle hills'), colour: 'lilac', plants: [fir, tulip], landmark: castle },
  { from: 'tunes-leaping', name: msg('Tune circus'), colour: 'peach', sky: 'honey', plants: [balloon, tulip], landmark: circus },
  { from: 'duet-fifths', name: msg('Duet mountain'), colour: 'teal', plants: [fir], landmark: mountain },
  { from: 'octaves-thirds-reminded', name: msg('Cloud land'), colour: 'pink', sky: 'lilac', plants: [cloud, balloon], landmark: rainbow },
  { from: 'semitones-bird', name: msg('Starry sky'), colour: 'ocean', sky: 'ink', plants: [star], landmark: rocket },
];

export const pathLook: LadderLook<PitchOptions, PathStep> = {
  ladder: path,
  label: () => msg('Listening path'),
  places,
  name: (_step, index) => stepName(index),
  shortName: (index) => msg(str`Step ${index + 1}`),
  picture: stepPicture,
  sound: (_index, options) => sampleOf(options),
};
