import { msg } from '@lit/localize';
import fox from 'icon:fluent-emoji-flat/fox';
import frog from 'icon:fluent-emoji-flat/frog';
import koala from 'icon:fluent-emoji-flat/koala';
import lion from 'icon:fluent-emoji-flat/lion';
import panda from 'icon:fluent-emoji-flat/panda';
import penguin from 'icon:fluent-emoji-flat/penguin';
import rabbit from 'icon:fluent-emoji-flat/rabbit-face';
import unicorn from 'icon:fluent-emoji-flat/unicorn';
import type { TemplateResult } from 'lit';
import type { Animal, Child } from '../core/records.ts';

export const ANIMAL_LOOKS: Record<Animal, { picture: TemplateResult; name: () => string }> = {
  fox: { picture: fox, name: () => msg('Fox') },
  panda: { picture: panda, name: () => msg('Panda') },
  frog: { picture: frog, name: () => msg('Frog') },
  lion: { picture: lion, name: () => msg('Lion') },
  rabbit: { picture: rabbit, name: () => msg('Rabbit') },
  koala: { picture: koala, name: () => msg('Koala') },
  penguin: { picture: penguin, name: () => msg('Penguin') },
  unicorn: { picture: unicorn, name: () => msg('Unicorn') },
};

export const childName = ({ name, animal }: Child): string => name || ANIMAL_LOOKS[animal].name();
