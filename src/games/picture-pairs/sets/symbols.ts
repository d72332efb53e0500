import { msg } from '@lit/localize';
import anchor from 'icon:material-symbols/anchor';
import moon from 'icon:material-symbols/bedtime';
import cake from 'icon:material-symbols/cake';
import castle from 'icon:material-symbols/castle';
import parasol from 'icon:material-symbols/deck';
import teacup from 'icon:material-symbols/emoji-food-beverage';
import beeAndFlower from 'icon:material-symbols/emoji-nature';
import signs from 'icon:material-symbols/emoji-symbols';
import heart from 'icon:material-symbols/favorite';
import hotTub from 'icon:material-symbols/hot-tub';
import key from 'icon:material-symbols/key';
import barbecue from 'icon:material-symbols/outdoor-grill';
import tree from 'icon:material-symbols/park';
import paw from 'icon:material-symbols/pets';
import piano from 'icon:material-symbols/piano';
import rocket from 'icon:material-symbols/rocket-launch';
import robot from 'icon:material-symbols/smart-toy';
import emblem from 'icon:material-symbols/star-rounded';
import motorbike from 'icon:material-symbols/two-wheeler';
import type { PictureSet } from './picture-set.ts';

/** The first eight are Classic's. */
export const symbols: PictureSet = {
  name: () => msg('Symbols'),
  emblem,
  back: 'var(--peach-edge)',
  pictures: [
    { art: beeAndFlower, colour: '#c98200', name: () => msg('bee and flower') },
    { art: signs, colour: '#9247d6', name: () => msg('signs') },
    { art: barbecue, colour: 'var(--note-c)', name: () => msg('barbecue') },
    { art: parasol, colour: 'var(--note-g)', name: () => msg('parasol') },
    { art: cake, colour: '#e0409a', name: () => msg('cake') },
    { art: teacup, colour: '#3d9a1e', name: () => msg('teacup') },
    { art: hotTub, colour: 'var(--note-g-sharp)', name: () => msg('hot tub') },
    { art: motorbike, colour: 'var(--ink)', name: () => msg('motorbike') },
    { art: castle, colour: '#6b7280', name: () => msg('castle') },
    { art: paw, colour: 'var(--wood-edge)', name: () => msg('paw') },
    { art: rocket, colour: 'var(--note-c-sharp)', name: () => msg('rocket') },
    { art: anchor, colour: '#1b3fa0', name: () => msg('anchor') },
    { art: piano, colour: '#7a1f5c', name: () => msg('piano') },
    { art: robot, colour: '#0b9cc4', name: () => msg('robot') },
    { art: tree, colour: 'var(--green-edge)', name: () => msg('tree') },
    { art: heart, colour: '#a3122e', name: () => msg('heart') },
    { art: key, colour: '#858a00', name: () => msg('key') },
    { art: moon, colour: 'var(--violet-light)', name: () => msg('moon') },
  ],
};
