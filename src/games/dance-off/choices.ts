import { msg } from '@lit/localize';
import type { TemplateResult } from 'lit';
import { choiceOf, type Choice, type PictureOption } from '../../core/game-view.ts';
import { roleOf } from './looks.ts';
import * as pictures from './pictures.ts';
import {
  GROWTHS,
  HEAD_STARTS,
  MODES,
  MOVE_COUNTS,
  ROUND_COUNTS,
  STRENGTHS,
  SWITCH,
  type DanceOptions,
} from './rules/options.ts';
import * as words from './words.ts';

/** The start screen's lines of pictures: the modes, then whatever the chosen mode uses. */
export function choiceLines(options: DanceOptions): Choice<DanceOptions>[][] {
  const oneOf = <Key extends keyof DanceOptions>(
    label: string,
    key: Key,
    values: readonly DanceOptions[Key][],
    name: (value: DanceOptions[Key]) => string,
    draw: (value: DanceOptions[Key]) => TemplateResult,
  ): Choice<DanceOptions> =>
    choiceOf(options, label, key, values, (value) => ({
      label: name(value),
      picture: draw(value),
    }));

  const toggle = <Key extends keyof DanceOptions>(
    label: string,
    picture: TemplateResult,
    key: Key,
    [off, on]: readonly [DanceOptions[Key], DanceOptions[Key]],
  ): PictureOption<DanceOptions> => ({
    label,
    picture,
    selected: options[key] === on,
    options: { ...options, [key]: options[key] === on ? off : on },
  });

  const modes = oneOf(msg('Game'), 'mode', MODES, words.modeName, pictures.modePicture);
  const moves = oneOf(msg('Moves'), 'moves', MOVE_COUNTS, words.movesName, pictures.movesPicture);
  if (options.mode === 'solo') {
    const { curtainName } = words;
    const senses = oneOf(msg('Curtain'), 'curtain', SWITCH, curtainName, pictures.curtainPicture);
    return [[modes], [senses], [moves]];
  }

  const race = [
    [oneOf(msg('Rounds'), 'rounds', ROUND_COUNTS, words.roundsName, pictures.roundsPicture)],
    [oneOf(msg('Growth'), 'patterns', GROWTHS, words.growthName, pictures.growthPicture), moves],
  ];
  const extras = (...more: PictureOption<DanceOptions>[]): Choice<DanceOptions> => ({
    label: msg('Extras'),
    picks: [
      toggle(words.checkpointsName(), pictures.checkpointsPicture, 'checkpoints', ['off', 'on']),
      toggle(words.noNumbersName(), pictures.noNumbersPicture, 'numbers', ['on', 'off']),
      ...more,
    ],
  });
  const lanes = (player: DanceOptions['headstart']): TemplateResult =>
    pictures.headStartPicture(player, roleOf(options, 1));

  if (options.mode === 'robot') {
    const { strengthName } = words;
    return [
      [modes],
      [oneOf(msg('Strength'), 'strength', STRENGTHS, strengthName, pictures.strengthPicture)],
      ...race,
      [extras(toggle(msg('Head start'), lanes(1), 'headstart', [0, 1]))],
    ];
  }
  const starts = oneOf(msg('Head start'), 'headstart', HEAD_STARTS, words.headStartName, lanes);
  const captions = [words.headStartName(0), msg('Blue'), msg('Orange', { id: 'orange-dancer' })];
  const picks = starts.picks.map((pick) => ({
    ...pick,
    caption: captions[pick.options.headstart],
  }));
  return [[modes], [{ ...starts, picks }], ...race, [extras()]];
}
