import { msg } from '@lit/localize';
import banana from 'icon:fluent-emoji-flat/banana';
import bread from 'icon:fluent-emoji-flat/bread';
import broccoli from 'icon:fluent-emoji-flat/broccoli';
import carrot from 'icon:fluent-emoji-flat/carrot';
import cheese from 'icon:fluent-emoji-flat/cheese-wedge';
import cherries from 'icon:fluent-emoji-flat/cherries';
import friedEgg from 'icon:fluent-emoji-flat/cooking';
import doughnut from 'icon:fluent-emoji-flat/doughnut';
import milk from 'icon:fluent-emoji-flat/glass-of-milk';
import grapes from 'icon:fluent-emoji-flat/grapes';
import burger from 'icon:fluent-emoji-flat/hamburger';
import pear from 'icon:fluent-emoji-flat/pear';
import pizza from 'icon:fluent-emoji-flat/pizza';
import apple from 'icon:fluent-emoji-flat/red-apple';
import iceCream from 'icon:fluent-emoji-flat/soft-ice-cream';
import strawberry from 'icon:fluent-emoji-flat/strawberry';
import orange from 'icon:fluent-emoji-flat/tangerine';
import watermelon from 'icon:fluent-emoji-flat/watermelon';
import emblem from 'icon:material-symbols/restaurant-rounded';
import type { PictureSet } from './picture-set.ts';

export const food: PictureSet = {
  name: () => msg('Food'),
  emblem,
  back: 'var(--note-a-sharp)',
  pictures: [
    { art: apple, colour: 'var(--note-f)', name: () => msg('apple') },
    { art: banana, colour: 'var(--note-g-sharp)', name: () => msg('banana') },
    { art: pizza, colour: 'var(--note-g)', name: () => msg('pizza') },
    { art: iceCream, colour: 'var(--note-a)', name: () => msg('ice cream') },
    { art: watermelon, colour: 'var(--note-e)', name: () => msg('watermelon') },
    { art: grapes, colour: 'var(--note-f)', name: () => msg('grapes') },
    { art: strawberry, colour: 'var(--note-g-sharp)', name: () => msg('strawberry') },
    { art: carrot, colour: 'var(--note-g)', name: () => msg('carrot') },
    { art: broccoli, colour: 'var(--note-d)', name: () => msg('broccoli') },
    { art: cheese, colour: 'var(--note-a)', name: () => msg('cheese') },
    { art: doughnut, colour: 'var(--note-b)', name: () => msg('doughnut') },
    { art: cherries, colour: 'var(--note-e)', name: () => msg('cherries') },
    { art: pear, colour: 'var(--note-b)', name: () => msg('pear') },
    { art: orange, colour: 'var(--note-g-sharp)', name: () => msg('orange') },
    { art: bread, colour: 'var(--note-f-sharp)', name: () => msg('bread') },
    { art: milk, colour: 'var(--note-a-sharp)', name: () => msg('milk') },
    { art: friedEgg, colour: 'var(--note-d)', name: () => msg('fried egg') },
    { art: burger, colour: 'var(--note-g-sharp)', name: () => msg('burger') },
  ],
};
