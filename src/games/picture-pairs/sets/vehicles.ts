import { msg } from '@lit/localize';
import cableCar from 'icon:fluent-emoji-flat/aerial-tramway';
import plane from 'icon:fluent-emoji-flat/airplane';
import ambulance from 'icon:fluent-emoji-flat/ambulance';
import car from 'icon:fluent-emoji-flat/automobile';
import bicycle from 'icon:fluent-emoji-flat/bicycle';
import bus from 'icon:fluent-emoji-flat/bus';
import canoe from 'icon:fluent-emoji-flat/canoe';
import lorry from 'icon:fluent-emoji-flat/delivery-truck';
import fireEngine from 'icon:fluent-emoji-flat/fire-engine';
import flyingSaucer from 'icon:fluent-emoji-flat/flying-saucer';
import helicopter from 'icon:fluent-emoji-flat/helicopter';
import scooter from 'icon:fluent-emoji-flat/kick-scooter';
import steamTrain from 'icon:fluent-emoji-flat/locomotive';
import rocket from 'icon:fluent-emoji-flat/rocket';
import rollerSkate from 'icon:fluent-emoji-flat/roller-skate';
import sailingBoat from 'icon:fluent-emoji-flat/sailboat';
import ship from 'icon:fluent-emoji-flat/ship';
import tractor from 'icon:fluent-emoji-flat/tractor';
import emblem from 'icon:material-symbols/traffic-rounded';
import type { PictureSet } from './picture-set.ts';

export const vehicles: PictureSet = {
  name: () => msg('Vehicles'),
  emblem,
  back: 'var(--note-g-sharp)',
  pictures: [
    { art: car, colour: 'var(--note-g-sharp)', name: () => msg('car') },
    { art: tractor, colour: 'var(--note-f)', name: () => msg('tractor') },
    { art: rocket, colour: 'var(--note-a)', name: () => msg('rocket') },
    { art: sailingBoat, colour: 'var(--note-g)', name: () => msg('sailing boat') },
    { art: steamTrain, colour: 'var(--note-e)', name: () => msg('steam train') },
    { art: fireEngine, colour: 'var(--note-d)', name: () => msg('fire engine') },
    { art: bus, colour: 'var(--note-b)', name: () => msg('bus') },
    { art: plane, colour: 'var(--note-e)', name: () => msg('plane') },
    { art: helicopter, colour: 'var(--note-g-sharp)', name: () => msg('helicopter') },
    { art: bicycle, colour: 'var(--note-f)', name: () => msg('bicycle') },
    { art: ambulance, colour: 'var(--note-f-sharp)', name: () => msg('ambulance') },
    { art: lorry, colour: 'var(--note-g)', name: () => msg('lorry') },
    { art: scooter, colour: 'var(--note-d)', name: () => msg('scooter') },
    { art: flyingSaucer, colour: 'var(--note-a-sharp)', name: () => msg('flying saucer') },
    { art: cableCar, colour: 'var(--note-g-sharp)', name: () => msg('cable car') },
    { art: ship, colour: 'var(--note-b)', name: () => msg('ship') },
    { art: rollerSkate, colour: 'var(--note-a)', name: () => msg('roller skate') },
    { art: canoe, colour: 'var(--note-e)', name: () => msg('canoe') },
  ],
};
