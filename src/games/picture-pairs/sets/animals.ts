import { msg } from '@lit/localize';
import cat from 'icon:fluent-emoji-flat/cat-face';
import dog from 'icon:fluent-emoji-flat/dog-face';
import elephant from 'icon:fluent-emoji-flat/elephant';
import fish from 'icon:fluent-emoji-flat/fish';
import flamingo from 'icon:fluent-emoji-flat/flamingo';
import fox from 'icon:fluent-emoji-flat/fox';
import frog from 'icon:fluent-emoji-flat/frog';
import chick from 'icon:fluent-emoji-flat/front-facing-baby-chick';
import koala from 'icon:fluent-emoji-flat/koala';
import lion from 'icon:fluent-emoji-flat/lion';
import monkey from 'icon:fluent-emoji-flat/monkey-face';
import owl from 'icon:fluent-emoji-flat/owl';
import panda from 'icon:fluent-emoji-flat/panda';
import penguin from 'icon:fluent-emoji-flat/penguin';
import pig from 'icon:fluent-emoji-flat/pig-face';
import rabbit from 'icon:fluent-emoji-flat/rabbit-face';
import turtle from 'icon:fluent-emoji-flat/turtle';
import unicorn from 'icon:fluent-emoji-flat/unicorn';
import emblem from 'icon:material-symbols/pets';
import type { PictureSet } from './picture-set.ts';

export const animals: PictureSet = {
  name: () => msg('Animals'),
  emblem,
  back: 'var(--note-f-sharp)',
  pictures: [
    { art: dog, colour: 'var(--note-g-sharp)', name: () => msg('dog') },
    { art: cat, colour: 'var(--note-a)', name: () => msg('cat') },
    { art: frog, colour: 'var(--note-e)', name: () => msg('frog') },
    { art: pig, colour: 'var(--note-g)', name: () => msg('pig') },
    { art: fox, colour: 'var(--note-f)', name: () => msg('fox') },
    { art: panda, colour: 'var(--note-f-sharp)', name: () => msg('panda') },
    { art: lion, colour: 'var(--note-g-sharp)', name: () => msg('lion') },
    { art: monkey, colour: 'var(--note-e)', name: () => msg('monkey') },
    { art: rabbit, colour: 'var(--note-a-sharp)', name: () => msg('rabbit') },
    { art: penguin, colour: 'var(--note-g-sharp)', name: () => msg('penguin') },
    { art: koala, colour: 'var(--note-f)', name: () => msg('koala') },
    { art: chick, colour: 'var(--note-g)', name: () => msg('chick') },
    { art: fish, colour: 'var(--note-d)', name: () => msg('fish') },
    { art: turtle, colour: 'var(--note-b)', name: () => msg('turtle') },
    { art: elephant, colour: 'var(--note-d)', name: () => msg('elephant') },
    { art: flamingo, colour: 'var(--note-g-sharp)', name: () => msg('flamingo') },
    { art: owl, colour: 'var(--note-a)', name: () => msg('owl') },
    { art: unicorn, colour: 'var(--note-g)', name: () => msg('unicorn') },
  ],
};
