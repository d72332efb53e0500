import { msg } from '@lit/localize';
import map from 'icon:fluent-emoji-flat/world-map';
import sliders from 'icon:material-symbols/tune-rounded';
import type { Choice, Pick } from '../../core/game-view.ts';
import {
  LEVELS,
  PAIR_COUNTS,
  SPACINGS,
  type Board,
  type PitchOptions,
  type PitchPlay,
} from '../../core/pitch-board.ts';
import { INSTRUMENTS } from '../../core/sound.ts';
import { boardPicture } from '../pairs/board-picture.ts';
import { INSTRUMENT_PICTURES, levelPicture, spacingPicture } from './pictures.ts';
import { choose, offPath, onPath } from './rules/options.ts';
import { instrumentName, levelName, pairsName, spacingName } from './words.ts';

const SAMPLE_PITCH = 67;

export function modeChoice(
  options: PitchOptions,
  plays: readonly PitchPlay[],
): Choice<PitchOptions> {
  const isFree = options.step === null;
  return {
    label: msg('Way to play'),
    picks: [
      {
        label: msg('Listening path'),
        caption: msg('Path'),
        picture: map,
        selected: !isFree,
        options: onPath(options, plays),
      },
      {
        label: msg('Free choice'),
        caption: msg('Free'),
        picture: sliders,
        selected: isFree,
        options: offPath(options),
      },
    ],
  };
}

/** The four rows of pictures from which a board is chosen freely. */
export function boardChoices(options: PitchOptions): Choice<PitchOptions>[] {
  const row = <Key extends keyof Board>(
    label: string,
    key: Key,
    values: readonly Board[Key][],
    look: (value: Board[Key]) => Omit<Pick, 'selected' | 'options'>,
  ): Choice<PitchOptions> => ({
    label,
    picks: values.map((value) => ({
      ...look(value),
      selected: options[key] === value,
      options: choose(options, { [key]: value }),
    })),
  });

  return [
    row(msg('Level'), 'level', LEVELS, (level) => ({
      label: levelName(level),
      picture: levelPicture(level),
    })),
    row(msg('Size'), 'pairs', PAIR_COUNTS, (pairs) => ({
      label: pairsName(pairs),
      caption: String(pairs),
      picture: boardPicture(pairs),
    })),
    row(msg('Spacing'), 'spacing', SPACINGS, (spacing) => ({
      label: spacingName(spacing),
      picture: spacingPicture(spacing),
    })),
    row(msg('Instrument'), 'instrument', INSTRUMENTS, (voice) => ({
      label: instrumentName(voice),
      picture: INSTRUMENT_PICTURES[voice],
      sound: { voice, pitch: SAMPLE_PITCH },
    })),
  ];
}
