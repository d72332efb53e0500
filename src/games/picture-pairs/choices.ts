import { msg } from '@lit/localize';
import { html } from 'lit';
import type { StartScreen } from '../../core/game-view.ts';
import { levelPicture, MODE_PICTURES, setPicture } from './pictures.ts';
import {
  levelId,
  LEVELS,
  MODE_OPTIONS,
  modeOf,
  MODES,
  SETS,
  type PictureOptions,
} from './rules/options.ts';
import { FLIP } from './rules/sounds.ts';
import './set-preview.ts';
import { PICTURE_SETS } from './sets/sets.ts';
import { boardName, levelName, modeName } from './words.ts';

export function startScreen(options: PictureOptions): StartScreen<PictureOptions> {
  const levels = LEVELS.map((level) => ({
    label: boardName(level),
    caption: levelName(level),
    picture: levelPicture(level, options.set),
    selected: level === options.level,
    options: { ...options, level },
    sound: FLIP,
  }));
  const sets = SETS.map((set) => ({
    label: PICTURE_SETS[set].name(),
    picture: setPicture(set),
    selected: set === options.set,
    options: { ...options, set },
    sound: FLIP,
  }));
  const modes = MODES.map((mode) => ({
    label: modeName(mode),
    picture: MODE_PICTURES[mode],
    selected: mode === modeOf(options),
    options: { ...options, ...MODE_OPTIONS[mode] },
    sound: FLIP,
  }));
  return {
    choices: [
      { label: msg('Pictures'), picks: sets },
      { label: msg('Level'), picks: levels },
      { label: msg('Kind of game'), picks: modes },
    ],
    level: levelId(options),
    preview: html`<set-preview .set=${options.set}></set-preview>`,
  };
}
