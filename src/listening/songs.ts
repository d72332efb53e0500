import { msg } from '@lit/localize';
import anchor from 'icon:fluent-emoji-flat/anchor';
import banjo from 'icon:fluent-emoji-flat/banjo';
import bed from 'icon:fluent-emoji-flat/bed';
import bell from 'icon:fluent-emoji-flat/bell';
import bird from 'icon:fluent-emoji-flat/bird';
import cat from 'icon:fluent-emoji-flat/black-cat';
import blossom from 'icon:fluent-emoji-flat/blossom';
import bread from 'icon:fluent-emoji-flat/bread';
import candle from 'icon:fluent-emoji-flat/candle';
import canoe from 'icon:fluent-emoji-flat/canoe';
import berries from 'icon:fluent-emoji-flat/cherries';
import compass from 'icon:fluent-emoji-flat/compass';
import cow from 'icon:fluent-emoji-flat/cow-face';
import moon from 'icon:fluent-emoji-flat/crescent-moon';
import crown from 'icon:fluent-emoji-flat/crown';
import tree from 'icon:fluent-emoji-flat/deciduous-tree';
import dog from 'icon:fluent-emoji-flat/dog';
import drum from 'icon:fluent-emoji-flat/drum';
import duck from 'icon:fluent-emoji-flat/duck';
import ewe from 'icon:fluent-emoji-flat/ewe';
import feather from 'icon:fluent-emoji-flat/feather';
import frog from 'icon:fluent-emoji-flat/frog';
import star from 'icon:fluent-emoji-flat/glowing-star';
import goose from 'icon:fluent-emoji-flat/goose';
import guard from 'icon:fluent-emoji-flat/guard';
import shoe from 'icon:fluent-emoji-flat/high-heeled-shoe';
import boot from 'icon:fluent-emoji-flat/hiking-boot';
import piano from 'icon:fluent-emoji-flat/musical-keyboard';
import parcel from 'icon:fluent-emoji-flat/package';
import parrot from 'icon:fluent-emoji-flat/parrot';
import popper from 'icon:fluent-emoji-flat/party-popper';
import rainbow from 'icon:fluent-emoji-flat/rainbow';
import sailboat from 'icon:fluent-emoji-flat/sailboat';
import sled from 'icon:fluent-emoji-flat/sled';
import mountain from 'icon:fluent-emoji-flat/snow-capped-mountain';
import sunrise from 'icon:fluent-emoji-flat/sunrise';
import tractor from 'icon:fluent-emoji-flat/tractor';
import trumpet from 'icon:fluent-emoji-flat/trumpet';
import type { TemplateResult } from 'lit';
import type { SongId } from '../music/songs/songs.ts';

type Label = readonly [picture: TemplateResult, title: string, origin: string];

/** A title outside `msg()` is the one that the song is known by everywhere. */
const labels = (): Record<SongId, Label> => ({
  'hot-cross-buns': [bread, 'Hot Cross Buns', msg('England')],
  'little-lamb': [ewe, msg('Mary Had a Little Lamb'), msg('United States')],
  ducklings: [duck, msg('All My Ducklings'), msg('Germany')],
  shepherds: [dog, msg('The Shepherds'), msg('Czechia')],
  kitten: [cat, msg('The Kitten on the Fence'), msg('Poland')],
  twinkle: [star, msg('Twinkle, Twinkle, Little Star'), msg('France')],
  'frog-song': [frog, msg('The Frog Song'), msg('Germany and Japan')],
  cuckoo: [bird, msg('Cuckoo, Cuckoo'), msg('Austria')],
  'london-bridge': [guard, msg('London Bridge'), msg('England')],
  'spotted-calf': [cow, msg('The Spotted Calf'), msg('Hungary')],
  moonlight: [moon, 'Au clair de la lune', msg('France')],
  'old-man-noah': [rainbow, msg('Old Man Noah'), msg('Sweden')],
  'merry-geese': [goose, msg('Two Merry Geese'), msg('Ukraine')],
  'little-hans': [boot, msg('Little Hans'), msg('Germany')],
  alouette: [feather, 'Alouette', msg('Canada')],
  'paper-hat': [drum, msg('March, Soldier'), msg('Brazil')],
  'old-macdonald': [tractor, msg('Old MacDonald'), msg('United States')],
  'row-your-boat': [canoe, msg('Row, Row, Row Your Boat'), msg('United States')],
  'birch-tree': [tree, msg('The Birch Tree'), msg('Russia')],
  'lavenders-blue': [crown, 'Lavender’s Blue', msg('England')],
  saints: [trumpet, 'When the Saints', msg('United States')],
  cockatoo: [parrot, msg('The Cockatoo'), msg('Indonesia')],
  'skye-boat': [sailboat, msg('The Skye Boat Song'), msg('Scotland')],
  arirang: [mountain, 'Arirang', msg('Korea')],
  'ode-to-joy': [popper, msg('Ode to Joy'), msg('Beethoven')],
  'carol-of-the-bells': [bell, msg('Carol of the Bells'), msg('Ukraine')],
  'jingle-bells': [sled, 'Jingle Bells', msg('United States')],
  'new-world': [compass, msg('From the New World'), msg('Dvořák')],
  kalinka: [berries, msg('Kalinka'), msg('Russia')],
  susanna: [banjo, 'Oh! Susanna', msg('United States')],
  'volga-boatmen': [anchor, msg('The Volga Boatmen'), msg('Russia')],
  'amazing-grace': [candle, 'Amazing Grace', msg('United States')],
  pedlars: [parcel, msg('Korobeiniki'), msg('Russia')],
  jasmine: [blossom, msg('Jasmine Flower'), msg('China')],
  morning: [sunrise, msg('Morning Mood'), msg('Grieg')],
  lullaby: [bed, msg('Lullaby'), msg('Brahms')],
  sonata: [piano, msg('Piano Sonata No. 11'), msg('Mozart')],
  'can-can': [shoe, msg('Can-can'), msg('Offenbach')],
});

export const songPicture = (id: SongId): TemplateResult => labels()[id][0];
export const songTitle = (id: SongId): string => labels()[id][1];
/** The melody's composer, or the country that it comes from. */
export const songOrigin = (id: SongId): string => labels()[id][2];
