import { msg } from '@lit/localize';
import { html, type TemplateResult } from 'lit';
import type { Animal, Child } from '../core/records.ts';

const NAMES: Record<Animal, () => string> = {
  fox: () => msg('Fox'),
  panda: () => msg('Panda'),
  frog: () => msg('Frog'),
  lion: () => msg('Lion'),
  rabbit: () => msg('Rabbit'),
  koala: () => msg('Koala'),
  penguin: () => msg('Penguin'),
  unicorn: () => msg('Unicorn'),
  tiger: () => msg('Tiger'),
  monkey: () => msg('Monkey'),
  pig: () => msg('Pig'),
  cow: () => msg('Cow'),
  cat: () => msg('Cat'),
  dog: () => msg('Dog'),
  mouse: () => msg('Mouse'),
  bear: () => msg('Bear'),
  'polar-bear': () => msg('Polar bear'),
  wolf: () => msg('Wolf'),
  raccoon: () => msg('Raccoon'),
  hamster: () => msg('Hamster'),
  horse: () => msg('Horse'),
  zebra: () => msg('Zebra'),
  giraffe: () => msg('Giraffe'),
  elephant: () => msg('Elephant'),
  owl: () => msg('Owl'),
  chicken: () => msg('Chicken'),
  duck: () => msg('Duck'),
  parrot: () => msg('Parrot'),
  flamingo: () => msg('Flamingo'),
  peacock: () => msg('Peacock'),
  turtle: () => msg('Turtle'),
  snail: () => msg('Snail'),
  butterfly: () => msg('Butterfly'),
  ladybird: () => msg('Ladybird'),
  bee: () => msg('Bee'),
  octopus: () => msg('Octopus'),
  crab: () => msg('Crab'),
  dolphin: () => msg('Dolphin'),
  whale: () => msg('Whale'),
  hedgehog: () => msg('Hedgehog'),
};

export const animalName = (animal: Animal): string => NAMES[animal]();

/** A file and not part of the script, because the first screen shows only one of them. */
export const animalPicture = (
  animal: Animal,
  loading: 'eager' | 'lazy' = 'eager',
): TemplateResult =>
  html`<img loading=${loading} src="animals/${animal}.svg" alt="" draggable="false" />`;

type Named = Pick<Child, 'name' | 'animal'>;

export const childName = ({ name, animal }: Named): string => name || animalName(animal);

/** The name set apart from the sentence around it, which right-to-left letters would scramble. */
export const nameInSentence = (child: Named): string =>
  /[\u0590-\u08ff\u200f\u202a-\u202e\ufb1d-\ufefc]/.test(child.name)
    ? `\u2068${child.name}\u2069`
    : childName(child);
