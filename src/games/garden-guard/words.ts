import { msg, str } from '@lit/localize';
import { plural } from '../../platform/language/format.ts';
import type { LevelId } from './rules/levels.ts';
import type { PlantId } from './rules/plants.ts';
import type { Difficulty, Tool } from './rules/state.ts';
import type { ZombieId } from './rules/zombies.ts';

export const toolName = (tool: Tool): string =>
  ({
    'pea-shooter': msg('Pea shooter'),
    walnut: msg('Walnut'),
    buttercup: msg('Buttercup'),
    popcorn: msg('Popcorn'),
    snowdrop: msg('Snowdrop'),
    tomato: msg('Tomato'),
    bramble: msg('Bramble'),
    dandelion: msg('Dandelion'),
    triplets: msg('Triplets'),
    shovel: msg('Shovel'),
  })[tool];

export const plantJob = (plant: PlantId): string =>
  ({
    'pea-shooter': msg('Shoots peas.'),
    walnut: msg('Holds zombies up.'),
    buttercup: msg('Makes extra sun.'),
    popcorn: msg('Bursts over all the zombies around it.'),
    snowdrop: msg('Slows zombies with snowballs.'),
    tomato: msg('Throws over umbrellas.'),
    bramble: msg('Prickles the feet that walk over it.'),
    dandelion: msg('Pops balloons and blows zombies back.'),
    triplets: msg('Shoots three peas at once.'),
  })[plant];

export const zombieName = (zombie: ZombieId): string =>
  ({
    sleepy: msg('Sleepy zombie'),
    saucepan: msg('Saucepan zombie'),
    skater: msg('Skating zombie'),
    brolly: msg('Umbrella zombie'),
    balloon: msg('Balloon zombie'),
    giant: msg('Giant baby zombie'),
  })[zombie];

export const levelName = (level: LevelId): string =>
  level === 'endless' ? msg('Endless') : msg(str`Level ${level}`);

export const difficultyName = (difficulty: Difficulty): string =>
  ({ gentle: msg('Gentle'), normal: msg('Normal') })[difficulty];

export const scoreName = (zombies: number): string =>
  plural(zombies, msg(str`${zombies} zombie`), msg(str`${zombies} zombies`));
