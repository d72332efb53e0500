import { msg, str } from '@lit/localize';
import book from 'icon:fluent-emoji-flat/open-book';
import map from 'icon:fluent-emoji-flat/world-map';
import { html, type TemplateResult } from 'lit';
import type { Choice, StartScreen } from '../../core/game-view.ts';
import type { Child, Learner } from '../../core/records.ts';
import '../../listening/map/ladder-map.ts';
import { ladderLook } from './ladder.ts';
import { barsPicture, lightsPicture, notesPicture } from './pictures.ts';
import type { CopyPlay } from './rules/log.ts';
import { COUNTS, onLadder, onSong, onStep, type CopyOptions } from './rules/options.ts';
import { nextSong, startOf } from './rules/progress.ts';
import { damped } from './rules/sounds.ts';
import { LIGHTS, stepIndex } from './rules/steps.ts';
import './song-book.ts';
import { lightsName } from './words.ts';

function modes(
  options: CopyOptions,
  plays: readonly CopyPlay[],
  { age }: Learner,
): Choice<CopyOptions> {
  return {
    label: msg('Way to play'),
    picks: [
      {
        label: msg('Tunes'),
        picture: map,
        selected: options.step !== null,
        options: onLadder(plays, age),
      },
      {
        label: msg('Songs'),
        picture: book,
        selected: options.song !== null,
        options: onSong(options.song ?? nextSong(plays), plays),
      },
    ],
  };
}

/** For a route that names its own bars, notes or lights. */
function freeChoices(options: CopyOptions): Choice<CopyOptions>[] {
  const row = <Key extends 'bars' | 'notes' | 'lights'>(
    label: string,
    key: Key,
    values: readonly CopyOptions[Key][],
    name: (value: CopyOptions[Key]) => string,
    picture: (value: CopyOptions[Key]) => TemplateResult,
  ): Choice<CopyOptions> => ({
    label,
    picks: values.map((value) => ({
      label: name(value),
      ...(typeof value === 'number' && { caption: String(value) }),
      picture: picture(value),
      selected: options[key] === value,
      options: { ...options, [key]: value },
    })),
  });
  return [
    row(msg('Bars'), 'bars', COUNTS, (count) => msg(str`Bars: ${count}`), barsPicture),
    row(
      msg('Notes in a tune'),
      'notes',
      COUNTS,
      (count) => msg(str`Notes: ${count}`),
      notesPicture,
    ),
    row(msg('Lights'), 'lights', LIGHTS, lightsName, lightsPicture),
  ];
}

function scene(
  options: CopyOptions,
  plays: readonly CopyPlay[],
  { animal }: Child,
  { age }: Learner,
): TemplateResult {
  if (options.song) {
    return html`<song-book .chosen=${options.song} .plays=${plays}></song-book>`;
  }
  return html`<ladder-map
    .ladder=${ladderLook(startOf(plays, age))}
    .plays=${plays}
    .chosen=${stepIndex(options.step)}
    .animal=${animal}
    .optionsFor=${(index: number) => onStep(index, plays)}
    .soundFor=${(index: number) => damped(index % 8)}
  ></ladder-map>`;
}

export function startScreen(
  options: CopyOptions,
  plays: readonly CopyPlay[],
  child: Child,
  learner: Learner,
): StartScreen<CopyOptions> {
  const screen = { modes: modes(options, plays, learner), choices: [] };
  return (options.song ?? options.step)
    ? { ...screen, scene: scene(options, plays, child, learner) }
    : { ...screen, choices: freeChoices(options) };
}
