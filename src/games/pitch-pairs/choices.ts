import { msg } from '@lit/localize';
import palette from 'icon:fluent-emoji-flat/artist-palette';
import { choiceOf, type Choice, type PictureOption } from '../../core/game-view.ts';
import {
  BOARD_INSTRUMENTS,
  LEVELS,
  PAIR_COUNTS,
  SPACINGS,
  type PitchOptions,
} from './rules/board.ts';
import type { Sound } from '../../core/sound.ts';
import { boardPicture } from '../pairs/board-picture.ts';
import { INSTRUMENT_PICTURES, instrumentName } from '../../listening/instruments.ts';
import { levelPicture, spacingPicture } from './pictures.ts';
import { choose, inEffect, isFree, offPath } from './rules/options.ts';
import { boardFaces, soundsOf } from './rules/cards.ts';
import { levelName, pairsName, spacingName } from './words.ts';

/** How a board answers being picked: with its top note, so that bigger and wider sound higher. */
export function sampleOf(chosen: PitchOptions): Sound | undefined {
  const options = inEffect(chosen);
  return soundsOf(options, Math.max(...boardFaces(options)))[0];
}

/** What a tap leads to, and how that sounds. */
const leadingTo = (
  options: PitchOptions,
): Pick<PictureOption<PitchOptions>, 'options' | 'sound'> => ({
  options,
  sound: sampleOf(options),
});

export const freeChoice = (options: PitchOptions): PictureOption<PitchOptions> => ({
  label: msg('Free choice'),
  caption: msg('Free'),
  picture: palette,
  selected: isFree(options),
  ...leadingTo(offPath(options)),
});

/** The four rows of pictures from which a board is chosen freely. */
export const boardChoices = (options: PitchOptions): Choice<PitchOptions>[] => [
  choiceOf(options, msg('Level'), 'level', LEVELS, (level) => ({
    label: levelName(level),
    picture: levelPicture(level),
    ...leadingTo(choose(options, { level })),
  })),
  choiceOf(options, msg('Size'), 'pairs', PAIR_COUNTS, (pairs) => ({
    label: pairsName(pairs),
    caption: String(pairs),
    picture: boardPicture(pairs),
    ...leadingTo(choose(options, { pairs })),
  })),
  choiceOf(options, msg('Spacing'), 'spacing', SPACINGS, (spacing) => ({
    label: spacingName(spacing),
    picture: spacingPicture(spacing),
    ...leadingTo(choose(options, { spacing })),
  })),
  choiceOf(options, msg('Instrument'), 'instrument', BOARD_INSTRUMENTS, (instrument) => ({
    label: instrumentName(instrument),
    picture: INSTRUMENT_PICTURES[instrument],
    ...leadingTo(choose(options, { instrument })),
  })),
];
