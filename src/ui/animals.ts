import { msg } from '@lit/localize';
import { html, type TemplateResult } from 'lit';
import type { Animal, Child } from '../core/records.ts';

export const animalName = (animal: Animal): string =>
  ({
    fox: msg('Fox'),
    panda: msg('Panda'),
    frog: msg('Frog'),
    lion: msg('Lion'),
    rabbit: msg('Rabbit'),
    koala: msg('Koala'),
    penguin: msg('Penguin'),
    unicorn: msg('Unicorn'),
  })[animal];

/** A file and not part of the script, because the first screen shows only one of them. */
export const animalPicture = (animal: Animal): TemplateResult =>
  html`<img src="animals/${animal}.svg" alt="" draggable="false" />`;

export const childName = ({ name, animal }: Child): string => name || animalName(animal);

/** The name set apart from the sentence around it, which right-to-left letters would scramble. */
export const nameInSentence = (child: Child): string =>
  /[\u0590-\u08ff\u200f\u202a-\u202e\ufb1d-\ufefc]/.test(child.name)
    ? `\u2068${child.name}\u2069`
    : childName(child);
